"""Boards while they are being edited. A draft may break any rule; `board()` says which."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from sharklab.boards.writer import baby_heading, rows_text
from solvers.adult.board import AdultBoard
from solvers.baby.board import SHARK, START_SIZE, BabyBoard
from solvers.grid import Cell, Direction

Entry = int | float | None  # what a table's cell can hold
Entries = tuple[tuple[Entry, ...], ...]


@dataclass(frozen=True)
class Draft:
    cells: Entries

    @property
    def n(self) -> int:
        return len(self.cells)

    def board(self) -> BabyBoard | AdultBoard:
        raise NotImplementedError

    def text(self) -> str:
        raise NotImplementedError

    def cleared(self) -> Self:
        """As little as a valid board of this size can hold."""
        raise NotImplementedError

    def with_cells(self, changes: Mapping[Cell, Entry]) -> Self:
        rows = (
            tuple(changes.get((r, c), entry) for c, entry in enumerate(row))
            for r, row in enumerate(self.cells)
        )
        return replace(self, cells=tuple(rows))

    def resized(self, n: int) -> Self:
        """Keeps the cells that still fit."""
        return self.with_only(n, self.entries())

    def with_only(self, n: int, entries: Mapping[Cell, Entry]) -> Self:
        return replace(self, cells=((0,) * n,) * n).with_cells(entries)

    def cells_of(self, wanted: Entry) -> list[Cell]:
        return [cell for cell, entry in self.entries().items() if entry == wanted]

    def entries(self) -> dict[Cell, Entry]:
        return {(r, c): entry for r, row in enumerate(self.cells) for c, entry in enumerate(row)}


@dataclass(frozen=True)
class BabyDraft(Draft):
    size: int
    eaten: int

    def board(self) -> BabyBoard:
        return BabyBoard(self.cells, self.size, self.eaten)

    def text(self) -> str:
        return baby_heading(self.n, self.size, self.eaten) + rows_text(self.cells)

    def cleared(self) -> Self:
        start = next(iter(self.cells_of(SHARK)), (0, 0))
        return replace(self.with_only(self.n, {start: SHARK}), size=START_SIZE, eaten=0)


class Habits(NamedTuple):
    """One shark's facing and its four preference lines."""

    facing: Entry = Direction.UP
    lines: Entries = (tuple(Direction),) * 4


@dataclass(frozen=True)
class AdultDraft(Draft):
    k: int
    habits: Mapping[int, Habits]  # by number, also for sharks that are off the board

    @property
    def sharks(self) -> list[int]:
        return sorted(
            {entry for row in self.cells for entry in row if isinstance(entry, int) and entry > 0}
        )

    def habits_of(self, shark: int) -> Habits:
        return self.habits.get(shark, Habits())

    def with_habits(self, changes: Mapping[int, Habits]) -> Self:
        return replace(self, habits={**self.habits, **changes})

    def board(self) -> AdultBoard:
        habits = [self.habits_of(shark) for shark in self.sharks]
        return AdultBoard(self.cells, self.k, [h.facing for h in habits], [h.lines for h in habits])

    def text(self) -> str:
        habits = [self.habits_of(shark) for shark in self.sharks]
        lines = [line for each in habits for line in each.lines]
        heading, facings = (self.n, len(habits), self.k), [each.facing for each in habits]
        return rows_text([heading, *self.cells, facings, *lines])

    def cleared(self) -> Self:
        corners = {(0, 0): 1, (self.n - 1, self.n - 1): 2}
        return replace(self.with_only(self.n, corners), habits={})

    def renumbered(self) -> Self:
        """Closes the gaps. Sharks keep their order, and take their habits with them."""
        new = {shark: number for number, shark in enumerate(self.sharks, 1)}
        cells = {cell: new[e] for cell, e in self.entries().items() if isinstance(e, int) and e > 0}
        habits = {number: self.habits_of(shark) for shark, number in new.items()}
        return replace(self.with_cells(cells), habits=habits)


def draft_of(board: BabyBoard | AdultBoard) -> BabyDraft | AdultDraft:
    if isinstance(board, BabyBoard):
        return BabyDraft(board.cells, board.size, board.eaten)
    habits = map(Habits, board.facings, board.preferences)
    return AdultDraft(board.cells, board.k, dict(enumerate(habits, 1)))
