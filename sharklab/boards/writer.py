"""Boards as text."""

from collections.abc import Iterable

from solvers.adult.board import AdultBoard
from solvers.baby.board import BabyBoard


def rows_text(rows: Iterable[Iterable[object]]) -> str:
    """Exact judge format: one space between numbers, no blank line, no trailing space."""
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def baby_heading(n: int, size: int, eaten: int, is_judge_input: bool) -> str:
    """A position from the middle of a run has no judge format, so it gets a caption instead."""
    return f"{n}\n" if is_judge_input else f"# size {size}, eaten {eaten}\n"


def baby_text(board: BabyBoard) -> str:
    heading = baby_heading(board.n, board.size, board.eaten, board.is_judge_input)
    return heading + rows_text(board.cells)


def adult_text(board: AdultBoard) -> str:
    lines = [line for table in board.preferences for line in table]
    return rows_text([(board.n, board.m, board.k), *board.cells, board.facings, *lines])
