"""The two shapes in which programs keep a number for each shark, or for each cell."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from sharklab.problem.guide import Glimpse
from sharklab.problem.variables import Contents, Place, Scope
from solvers.adult.board import AdultBoard
from solvers.grid import Cell, exits

Runs = Sequence[Sequence[Glimpse[AdultBoard]]]
REMEMBERED = 4096  # tables, since many guesses look at the same ones
FIRST_NUMBERS = (1, 0)  # a program may count sharks and directions from either


class Column(NamedTuple):
    """A number for each shark: `sharks[i][0]`, `rows[i]` or `sharks[i].row`."""

    place: Place
    first_shark: int
    numbers: Place | None = None  # the column of the sharks' numbers, if the index is not that

    def by_shark(self, scope: Scope, m: int) -> Mapping[int, int]:
        contents = scope.get(self.place.variable)
        return _by_shark(self, contents, m) if contents else {}


@lru_cache(maxsize=REMEMBERED)
def _by_shark(column: Column, contents: Contents, m: int) -> dict[int, int]:
    values, shift = contents.columns.get(column.place.path, {}), 1 - column.first_shark
    if column.numbers:
        numbers = contents.columns.get(column.numbers.path, {}).items()
        values = {number: values[index] for index, number in numbers if index in values}
    return {number + shift: value for number, value in values.items() if 0 < number + shift <= m}


def columns(scope: Scope, sharks: Sequence[int]) -> Iterator[Column]:
    """Yield every column that has an entry for each of these sharks."""
    long_enough = [(place, each) for place, each in scope.columns() if len(each) >= len(sharks)]
    for first in FIRST_NUMBERS:
        wanted = {shark - 1 + first for shark in sharks}
        for place, column in long_enough:
            if wanted <= column.keys():
                yield Column(place, first)
            if wanted <= set(column.values()):
                beside = (other for other, _ in long_enough if other.variable == place.variable)
                yield from (Column(other, first, place) for other in beside if other != place)


class Grid(NamedTuple):
    """A number for each cell: `board[r][c]`, `smell[r][c][1]` or `marks[r, c]`."""

    place: Place
    first_cell: int

    def by_cell(self, scope: Scope, n: int) -> Mapping[Cell, int]:
        contents = scope.get(self.place.variable)
        return _by_cell(self, contents, n) if contents else {}

    def spelt(self, cell: Cell) -> str:
        return self.place.spelt(cell[0] + self.first_cell, cell[1] + self.first_cell)


@lru_cache(maxsize=REMEMBERED)
def _by_cell(grid: Grid, contents: Contents, n: int) -> dict[Cell, int]:
    values, first = contents.grids.get(grid.place.path, {}), grid.first_cell
    held = {(row, column): values.get((row + first, column + first)) for row, column in exits(n)}
    return {cell: value for cell, value in held.items() if value is not None}


def numbers_at(scope: Scope, cells: Sequence[Cell]) -> Iterator[tuple[Grid, Cell, int]]:
    """Yield what every grid holds at each of these cells."""
    for place, values in scope.grids():
        for first in (0, 1):
            for row, column in cells:
                if (value := values.get((row + first, column + first))) is not None:
                    yield Grid(place, first), (row, column), value
