"""Boards as text."""

from collections.abc import Iterable

from solvers.adult.board import AdultBoard
from solvers.baby.board import START_SIZE, BabyBoard


def rows_text(rows: Iterable[Iterable[object]]) -> str:
    """Exact judge format: one space between numbers, no blank line, no trailing space."""
    return "".join(" ".join("?" if e is None else str(e) for e in row) + "\n" for row in rows)


def baby_heading(n: int, size: int, eaten: int) -> str:
    """A position from the middle of a run has no judge format, so it gets a caption instead."""
    return f"{n}\n" if (size, eaten) == (START_SIZE, 0) else f"# size {size}, eaten {eaten}\n"


def baby_text(board: BabyBoard) -> str:
    return baby_heading(board.n, board.size, board.eaten) + rows_text(board.cells)


def adult_text(board: AdultBoard) -> str:
    lines = [line for table in board.preferences for line in table]
    return rows_text([(board.n, board.m, board.k), *board.cells, board.facings, *lines])
