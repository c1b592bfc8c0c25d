"""Makes a program fail as it would before Python 3.14, which few judges have."""

import ast

VERSION = (3, 13)  # the newest whose grammar is accepted


def evaluate_annotations(tree: ast.Module) -> None:
    """Evaluate each annotation where it stands, as older Pythons do. 3.14 waits until asked."""
    imports = [node for node in tree.body if isinstance(node, ast.ImportFrom)]
    if any(alias.name == "annotations" for node in imports for alias in node.names):
        return  # from __future__
    _add_evaluations(tree, is_in_function=False)


def _add_evaluations(node: ast.AST, is_in_function: bool) -> None:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        if getattr(node, "type_params", None):
            return  # its annotations have a scope of their own
        is_in_function = isinstance(node, ast.FunctionDef)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            _add_evaluations(child, is_in_function)
    for name in ("body", "orelse", "finalbody"):
        if block := getattr(node, name, None):
            block[:] = [each for old in block for each in (*_evaluations(old, is_in_function), old)]


def _evaluations(statement: ast.stmt, is_in_function: bool) -> list[ast.stmt]:
    annotations: list[ast.expr | None] = []
    if isinstance(statement, ast.AnnAssign) and not is_in_function:  # a local's never is
        annotations = [statement.annotation]
    if isinstance(statement, ast.FunctionDef) and not getattr(statement, "type_params", None):
        arguments = (each for each in ast.walk(statement.args) if isinstance(each, ast.arg))
        annotations = [*(each.annotation for each in arguments), statement.returns]
    plain = (each for each in annotations if each and not isinstance(each, ast.Starred))
    return [ast.copy_location(ast.Expr(each), each) for each in plain]
