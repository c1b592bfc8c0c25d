"""Adult Shark boards to text, and in `scan` from it."""

from sharklab.boards.board import rows_text
from solvers.adult.board import AdultBoard


def to_text(board: AdultBoard) -> str:
    lines = [line for table in board.preferences for line in table]
    return rows_text([(board.n, board.m, board.k), *board.cells, board.facings, *lines])
