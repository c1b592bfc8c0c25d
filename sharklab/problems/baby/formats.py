"""A Baby Shark board as text, and as a link code. See docs/reference.md; never change those."""

import re
from math import isqrt

from sharklab.boards.board import rows_text
from sharklab.boards.links import seal, unseal
from solvers.baby.board import START_SIZE, BabyBoard
from solvers.messages import BoardError

_BODY = re.compile(r"([0-9]+)(?:-([0-9]{1,2})-([0-9]{1,2}))?")


def heading(n: int, size: int, eaten: int) -> str:
    """Write the N line. The middle of a run has no judge format, so it gets a caption instead."""
    return f"{n}\n" if (size, eaten) == (START_SIZE, 0) else f"# size {size}, eaten {eaten}\n"


def to_text(board: BabyBoard) -> str:
    return heading(board.n, board.size, board.eaten) + rows_text(board.cells)


def with_start(board: BabyBoard, size: int | None, eaten: int | None) -> BabyBoard:
    """Replace whichever is given of the shark's starting size and meals."""
    size = board.size if size is None else size
    return BabyBoard(board.cells, size, board.eaten if eaten is None else eaten)


def to_code(board: BabyBoard) -> str:
    cells = "".join(str(value) for row in board.cells for value in row)
    return seal(cells if board.is_judge_input else f"{cells}-{board.size}-{board.eaten}")


def from_code(code: str) -> BabyBoard:
    cells, size, eaten = unseal(code, _BODY).groups()
    n = isqrt(len(cells))
    if n * n != len(cells):
        raise BoardError("link.damaged")
    rows = [[int(digit) for digit in cells[r * n : (r + 1) * n]] for r in range(n)]
    return BabyBoard(rows, int(size or START_SIZE), int(eaten or 0))
