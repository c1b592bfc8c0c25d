"""Makes a program fail as it would before Python 3.14, which few judges have."""

import ast
from collections.abc import Callable

VERSION = (3, 13)  # the newest whose grammar is accepted


def evaluate_annotations(tree: ast.Module) -> None:
    """Evaluate each annotation where it stands, as older Pythons do. 3.14 waits until asked."""
    imports = [node for node in tree.body if isinstance(node, ast.ImportFrom)]
    if any(alias.name == "annotations" for node in imports for alias in node.names):
        return  # from __future__
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    # A local variable's is never evaluated, and a generic's has a scope of its own.
    generics = [node for node in ast.walk(tree) if getattr(node, "type_params", None)]
    inner = (part for node in functions for part in ast.walk(node))
    skipped = {part for part in inner if isinstance(part, ast.AnnAssign)}.union(
        *map(ast.walk, generics)
    )
    insert_before(tree, lambda statement: [] if statement in skipped else _evaluations(statement))


def _evaluations(statement: ast.stmt) -> list[ast.stmt]:
    annotations: list[ast.expr | None] = []
    if isinstance(statement, ast.AnnAssign):
        annotations = [statement.annotation]
    if isinstance(statement, ast.FunctionDef):
        arguments = (each for each in ast.walk(statement.args) if isinstance(each, ast.arg))
        annotations = [*(each.annotation for each in arguments), statement.returns]
    plain = (each for each in annotations if each and not isinstance(each, ast.Starred))
    return [ast.copy_location(ast.Expr(each), each) for each in plain]


def insert_before(tree: ast.Module, additions: Callable[[ast.stmt], list[ast.stmt]]) -> None:
    """Put before each statement those that `additions` gives for it."""
    for node in list(ast.walk(tree)):
        for name in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, name, None), list):
                block[:] = [each for old in block for each in (*additions(old), old)]
