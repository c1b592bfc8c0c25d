"""Frames that are made whole in Python, for figures that are no run of the rules.

The player shows them as they are. The browser's types are in `player/web/kinds.js`.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NotRequired, TypedDict

from sharklab.problem.replay import Record
from solvers.grid import Cell
from solvers.messages import Message

Tone = Literal["right", "wrong", "focus", "ink"]
LONGEST_LABEL = 3  # characters that fit in a cell's corner


class Piece(TypedDict):
    cell: int
    shape: str
    label: str
    facing: NotRequired[int]


class Ring(TypedDict):
    cell: int
    tone: Tone


class Route(TypedDict):
    cells: list[int]
    tone: Tone
    arrow: bool


class Scene(TypedDict):
    """One picture of a board. Each list that is by cell is in reading order."""

    n: int
    heat: list[int | None]
    hottest: NotRequired[int]
    corners: list[str]
    unit: NotRequired[Message]  # what follows each of those numbers
    pieces: list[Piece]
    rings: list[Ring]
    routes: list[Route]
    tips: list[list[Message]]  # what a hover over each cell says


class Chip(TypedDict):
    text: str
    under: Message
    lit: bool


class Strip(TypedDict):
    title: Message
    chips: list[Chip]


class Row(TypedDict):
    cells: list[str]


class Table(TypedDict):
    title: Message
    head: list[str]
    rows: list[Row]


class Slide(TypedDict):
    scene: Scene
    sentence: list[Message]
    strips: NotRequired[list[Strip]]
    tables: NotRequired[list[Table]]


class Slides(Record):
    slides: Sequence[Slide]
    legend: Sequence[tuple[str, str]]  # a shape, and the key of what it means


def record(slides: Sequence[Slide], legend: Sequence[tuple[str, str]] = ()) -> Slides:
    return {"kind": "slides", "n": slides[0]["scene"]["n"], "slides": slides, "legend": legend}


def place(cell: Cell, n: int) -> int:
    """Number a cell as the browser does."""
    return cell[0] * n + cell[1]


def rings(cells: Iterable[Cell], n: int, tone: Tone) -> list[Ring]:
    """Ring those of the cells that are on the board."""
    return [{"cell": place(cell, n), "tone": tone} for cell in cells if is_on_board(cell, n)]


def is_on_board(cell: Cell, n: int) -> bool:
    return min(cell) >= 0 and max(cell) < n


def label(number: int) -> str:
    """Write a number that a program printed, which may be far too long for a cell."""
    return str(number) if len(str(number)) <= LONGEST_LABEL else "…"
