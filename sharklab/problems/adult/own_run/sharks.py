"""Where a program may keep each shark's cell: on a grid, or in a table of sharks."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from sharklab.problem.guide import Glimpse, State
from sharklab.problem.variables import Place, Scope
from sharklab.problems.adult.own_run.tables import Column, Grid, Runs, columns, numbers_at
from solvers.adult.board import AdultBoard
from solvers.grid import Cell

BOARDS_TO_GUESS_FROM = 4
MOST_SIGNS = 3

Cells = dict[int, Cell]  # by shark


@dataclass(frozen=True)
class GridOfSharks:
    grid: Grid
    first_shark: int
    quality = 0

    @property
    def places(self) -> Sequence[Place]:
        return (self.grid.place,)

    @property
    def counts_from(self) -> int:
        return self.grid.first_cell

    def read(self, board: AdultBoard, step: int, scope: Scope, known: State) -> Cells | None:
        cells: Cells = {}
        for cell, number in self.grid.by_cell(scope, board.n).items():
            shark = number + 1 - self.first_shark
            if 0 < shark <= board.m and cells.setdefault(shark, cell) != cell:
                return None
        return cells or None

    def spelt(self, key: int) -> str:
        return self.grid.place.container


class Flag(NamedTuple):
    """A value in a column, which shows that a shark is gone."""

    column: Column
    value: int | None  # None for an entry that is missing

    def gone(self, scope: Scope, m: int) -> set[int]:
        values = self.column.by_shark(scope, m)
        return {shark for shark in range(1, m + 1) if values.get(shark) == self.value}


class Roll(NamedTuple):
    """A list of the sharks that are gone, or of those that are not."""

    column: Column
    lists_the_gone: bool

    def gone(self, scope: Scope, m: int) -> set[int]:
        shift = 1 - self.column.first_shark
        listed = {number + shift for number in scope.column(self.column.place).values()}
        return {shark for shark in range(1, m + 1) if (shark in listed) == self.lists_the_gone}


Sign = Flag | Roll


@dataclass(frozen=True)
class TableOfSharks:
    rows: Column
    columns: Column
    counts_from: int
    sign: Sign | None = None
    quality = 0

    @property
    def places(self) -> Sequence[Place]:
        return [
            self.rows.place,
            self.columns.place,
            *([self.sign.column.place] if self.sign else []),
        ]

    def read(self, board: AdultBoard, step: int, scope: Scope, known: State) -> Cells | None:
        rows, columns = self.rows.by_shark(scope, board.m), self.columns.by_shark(scope, board.m)
        gone = self.sign.gone(scope, board.m) if self.sign else set()
        cells = {}
        for shark in rows.keys() & columns.keys() - gone:
            cell = rows[shark] - self.counts_from, columns[shark] - self.counts_from
            if 0 <= cell[0] < board.n or 0 <= cell[1] < board.n:  # (-1, -1) is a way to say "gone"
                cells[shark] = cell
        return cells or None

    def spelt(self, key: int) -> str:
        return ", ".join(dict.fromkeys((self.rows.place.container, self.columns.place.container)))


def cell_guesses(runs: Runs) -> Iterator[GridOfSharks | TableOfSharks]:
    """Guess from the first steps, which even a wrong program often has right."""
    early = [glimpse for run in runs[:BOARDS_TO_GUESS_FROM] for glimpse in run[:2]]
    least = min(2, len(early))
    grids = Counter(grid for glimpse in early for grid in _grids(glimpse))
    yield from (grid for grid, votes in grids.items() if votes >= least)
    tables = Counter(table for glimpse in early for table in _tables(glimpse))
    for table in (table for table, votes in tables.items() if votes >= least):
        yield table
        yield from (replace(table, sign=sign) for sign in _signs(table, runs)[:MOST_SIGNS])


def _grids(glimpse: Glimpse[AdultBoard]) -> list[GridOfSharks]:
    sharks = {cell: shark for shark, cell in glimpse.right["cell"].items()}
    held = numbers_at(glimpse.scope, list(sharks))
    votes = Counter((grid, number + 1 - sharks[cell]) for grid, cell, number in held)
    whole = [guess for guess, count in votes.items() if count == len(sharks)]
    return [GridOfSharks(grid, first) for grid, first in whole if first in (0, 1)]


def _tables(glimpse: Glimpse[AdultBoard]) -> Iterator[TableOfSharks]:
    cells: Cells = glimpse.right["cell"]
    holding: dict[tuple[int, ...], list[Column]] = {}
    for column in columns(glimpse.scope, list(cells)):
        values = column.by_shark(glimpse.scope, glimpse.board.m)
        holding.setdefault(tuple(values.get(shark, -1) for shark in cells), []).append(column)
    for first in (0, 1):
        wanted = (tuple(cell[axis] + first for cell in cells.values()) for axis in (0, 1))
        for rows, across in product(*(holding.get(numbers, []) for numbers in wanted)):
            is_one_table = (rows.numbers, rows.first_shark) == (across.numbers, across.first_shark)
            if rows != across and is_one_table:
                yield TableOfSharks(rows, across, first)


def _signs(table: TableOfSharks, runs: Runs) -> list[Sign]:
    """Find what marks the sharks that are gone, if the table still has them on the board."""
    stale = []
    for run in runs:
        for glimpse in run:
            cells = table.read(glimpse.board, glimpse.step, glimpse.scope, {}) or {}
            if not cells.items() >= glimpse.right["cell"].items():
                break
            if len(cells) > len(glimpse.right["cell"]):
                stale.append(glimpse)
                break
    votes = Counter(sign for glimpse in stale for sign in _signs_in(glimpse, table))
    return [sign for sign, count in votes.most_common() if count * 2 > len(stale)]


def _signs_in(glimpse: Glimpse[AdultBoard], table: TableOfSharks) -> Iterator[Sign]:
    scope, m = glimpse.scope, glimpse.board.m
    gone = set(range(1, m + 1)) - glimpse.right["cell"].keys()
    signs: list[Sign] = [
        Flag(column, column.by_shark(scope, m).get(min(gone)))
        for column in columns(scope, list(glimpse.right["cell"]))
        if column.numbers in (None, table.rows.numbers)
    ]
    for (place, _), first, of_gone in product(scope.columns(), (0, 1), (False, True)):
        if len(place.path) == 1:
            signs.append(Roll(Column(place, first), of_gone))
    return (sign for sign in signs if sign.gone(scope, m) == gone)


def cell_differences(own: Cells, right: Cells) -> Sequence[Hashable]:
    """List the sharks that differ. One that is elsewhere comes before one that is only gone."""
    if own == right:
        return []
    sharks = sorted(each for each in own.keys() | right.keys() if own.get(each) != right.get(each))
    return sorted(sharks, key=lambda shark: (shark not in own, shark not in right))
