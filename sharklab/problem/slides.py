"""Frames that are listed in Python: a course's figures, and a learner's own run.

The browser's types are in `player/web/kinds.js`.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from sharklab.problem.replay import Record
from solvers.grid import Cell, exits

Tone = Literal["right", "wrong", "focus", "ink"]
Picture = Record  # what is on a board, from a problem's `replay.picture`


def record(slides: Sequence[Record]) -> Record:
    return {"kind": "slides", "n": slides[0]["picture"]["n"], "slides": slides}


def stats(numbers: Mapping[str, object], printed: int | None) -> list[tuple[str, ...]]:
    """List the numbers above a program's own run. None is one that was not read."""
    read = [(name, "?" if number is None else str(number)) for name, number in numbers.items()]
    return [*read, ("answer", "–" if printed is None else str(printed), "printed")]


def place(cell: Cell, n: int) -> int:
    """Number a cell as the browser does."""
    return cell[0] * n + cell[1]


def rings(cells: Iterable[Cell], n: int, tone: Tone) -> list[Record]:
    """Ring those of the cells that are on the board."""
    return [{"cell": place(cell, n), "tone": tone} for cell in cells if cell in exits(n)]
