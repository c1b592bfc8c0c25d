"""Sees a Python program write outside the board, which a negative index does with no error."""

import ast

from sharklab.judge.in_process import Solution
from sharklab.judge.in_process.older_python import insert_before
from solvers.messages import Message, message

SECONDS = 0.3
_LOOK = "try: _sharklab_write({line}, {name!r}, {name}, {row}, {column})\nexcept Exception: pass"


def first_write_outside(source: str, text: str, side: int) -> list[Message]:
    """Run the program, and tell of its first write at a negative index of a board-sized grid."""
    seen: list[Message] = []

    def look(line: int, name: str, grid: list[list[object]], row: int, column: int) -> None:
        if not seen and min(row, column) < 0 and len(grid) == len(grid[0]) == side:
            seen.append(message("own_run.writes_outside", line=line, name=name, cell=(row, column)))

    program = Solution(source, lambda tree: insert_before(tree, _looks_before))
    program.run(text, SECONDS, {"_sharklab_write": look})
    return seen


def _looks_before(statement: ast.stmt) -> list[ast.stmt]:
    match statement:
        case ast.Assign([ast.Subscript(ast.Subscript(ast.Name(name), row), column)]):
            if isinstance(row, ast.Name) and isinstance(column, ast.Name):
                facts = {"line": statement.lineno, "row": row.id, "column": column.id}
                return ast.parse(_LOOK.format(name=name, **facts)).body
    return []
