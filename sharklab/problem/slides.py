"""Frames that are made whole in Python, for figures that are no run of the rules.

The player shows them as they are. The browser's types are in `player/web/kinds.js`.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from sharklab.problem.replay import Record
from solvers.grid import Cell

Tone = Literal["right", "wrong", "focus", "ink"]
Scene = Record  # one picture of a board
LONGEST_LABEL = 3  # characters that fit in a cell's corner


def record(slides: Sequence[Record], legend: Sequence[tuple[str, str]] = ()) -> Record:
    return {"kind": "slides", "n": slides[0]["scene"]["n"], "slides": slides, "legend": legend}


def place(cell: Cell, n: int) -> int:
    """Number a cell as the browser does."""
    return cell[0] * n + cell[1]


def rings(cells: Iterable[Cell], n: int, tone: Tone) -> list[Record]:
    """Ring those of the cells that are on the board."""
    return [{"cell": place(cell, n), "tone": tone} for cell in cells if is_on_board(cell, n)]


def is_on_board(cell: Cell, n: int) -> bool:
    return min(cell) >= 0 and max(cell) < n


def label(number: int) -> str:
    """Write a number that a program printed, which may be far too long for a cell."""
    return str(number) if len(str(number)) <= LONGEST_LABEL else "…"
