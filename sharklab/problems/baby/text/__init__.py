"""Baby Shark boards to text, and in `scan` from it."""

from sharklab.boards.board import rows_text
from solvers.baby.board import START_SIZE, BabyBoard


def heading(n: int, size: int, eaten: int) -> str:
    """Write the N line. The middle of a run has no judge format, so it gets a caption instead."""
    return f"{n}\n" if (size, eaten) == (START_SIZE, 0) else f"# size {size}, eaten {eaten}\n"


def to_text(board: BabyBoard) -> str:
    return heading(board.n, board.size, board.eaten) + rows_text(board.cells)


def with_start(board: BabyBoard, size: int | None, eaten: int | None) -> BabyBoard:
    """Replace whichever is given of the shark's starting size and meals."""
    size = board.size if size is None else size
    return BabyBoard(board.cells, size, board.eaten if eaten is None else eaten)
