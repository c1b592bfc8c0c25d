"""A program's values as plain data: a text, and for a grid or some cells, what to draw."""

import ast
from collections import deque
from collections.abc import Collection, Iterable
from types import CodeType
from typing import NamedTuple, TypeGuard

LONGEST_TEXT, LONGEST_LABEL = 300, 5
MOST_ITEMS = 500
DEEPEST = 3
PADDING = 2  # rows and columns that a grid may have round the board
CONTAINERS = (list, tuple, deque, set, frozenset, dict)
# Working these out a second time changes nothing.
HARMLESS = (ast.Name, ast.Constant, ast.Attribute, ast.BinOp, ast.UnaryOp, ast.Tuple)


def text_of(value: object, depth: int = 0) -> str:
    """Write a value as `repr` does, but with the fields of the program's own objects."""
    kind = type(value).__name__
    if isinstance(value, CONTAINERS) and len(value) > MOST_ITEMS:
        return f"{kind}(…) × {len(value)}"
    try:
        text = repr(value)
    except Exception:  # the program's own `__repr__`, or a number of thousands of digits
        return f"{kind}(…)"
    if " at 0x" not in text:
        return text
    if depth < DEEPEST and isinstance(value, dict):
        return "{" + ", ".join(f"{k!r}: {text_of(v, depth + 1)}" for k, v in value.items()) + "}"
    if depth < DEEPEST and isinstance(value, CONTAINERS):
        return "[" + ", ".join(text_of(each, depth + 1) for each in value) + "]"
    fields = _fields(value).items() if depth < DEEPEST else ()
    return f"{kind}({', '.join(f'{k}={text_of(v, depth + 1)}' for k, v in fields) or '…'})"


def described(value: object, text: str, side: int, others: Iterable[object]) -> dict[str, object]:
    """Give the `Value` of `workbench/web/trace.js`. `others` are the values in sight."""
    plain: dict[str, object] = {"text": _shortened(text, LONGEST_TEXT)}
    if not isinstance(value, CONTAINERS) or not 0 < len(value) <= MOST_ITEMS:
        return plain
    grids = (each for each in others if is_grid(each, side))
    if any(row is value for grid in grids for row in grid):
        return plain  # a row of pairs is neither a grid nor a list of cells
    if is_grid(value, side):
        most = side + PADDING
        return plain | {"grid": [list(map(_label, row[:most])) for row in value[:most]]}
    if not isinstance(value, dict):
        is_set = isinstance(value, set | frozenset)
        items = [("•" if is_set else str(at), _numbers(each)) for at, each in enumerate(value)]
    elif all(map(_numbers, value)):
        items = [(_label(each), _numbers(key)) for key, each in value.items()]
    else:
        items = [(_label(key), _numbers(each)) for key, each in value.items()]
    cells = [(label, numbers) for label, numbers in items if numbers]
    return plain | {"items": cells} if len(cells) * 2 >= len(items) else plain


def is_grid(rows: object, side: int) -> TypeGuard[list[list[object]]]:
    """Tell whether the rows are a square over the board. Row 0 may be short, to count from 1."""
    if not isinstance(rows, list):
        return False
    widths = [len(row) if isinstance(row, list) else -1 for row in rows]
    is_square = all(abs(width - len(rows)) <= 1 and width >= side for width in widths[1:])
    return len(rows) >= side and min(widths) >= 0 and is_square


def _fields(value: object) -> dict[str, object]:
    return getattr(value, "__dict__", {}) if type(value).__module__ == "__main__" else {}


def _numbers(item: object) -> list[int]:
    """List the numbers of an item that may hold a cell, such as `(row, column, distance)`."""
    parts = item if isinstance(item, tuple | list) else _fields(item).values()
    numbers = [int(part) for part in parts if isinstance(part, int) and abs(part) < 10**15]
    return numbers if len(numbers) >= 2 else []


def _label(value: object) -> str:
    if isinstance(value, bool):
        return "T" if value else "F"
    parts: Collection[object] = value if isinstance(value, list | tuple) else [value]
    text = ",".join(map(text_of, _fields(value).values() or parts))
    return _shortened(text, LONGEST_LABEL)


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


class Index(NamedTuple):
    """A `grid[row][column]` in the source."""

    grid: str
    cell: CodeType
    is_written: bool


def indexed_cells(source: str) -> dict[int, list[Index]]:
    """Find the indexes that each line names."""
    found: dict[int, list[Index]] = {}
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Subscript(ast.Subscript(ast.Name(name), row), column):
                cell = ast.copy_location(ast.Tuple([row, column], ast.Load()), node)
                parts = (each for each in ast.walk(cell) if isinstance(each, ast.expr))
                if all(isinstance(each, HARMLESS) for each in parts):
                    code = compile(ast.Expression(cell), "<cell>", "eval")
                    found.setdefault(node.lineno, []).append(
                        Index(name, code, isinstance(node.ctx, ast.Store))
                    )
    return found
