"""Where a program may keep the way that each shark faces."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from sharklab.problem.guide import Glimpse, State
from sharklab.problem.variables import Place, Scope
from sharklab.problems.adult.own_run.tables import Column, Grid, Runs, columns, numbers_at
from solvers.adult.board import AdultBoard
from solvers.grid import Direction

BOARDS_TO_GUESS_FROM = 4

Facings = dict[int, int]  # by shark


@dataclass(frozen=True)
class FacingReader:
    table: Column | Grid
    first_direction: int
    counts_from = quality = 0

    @property
    def places(self) -> Sequence[Place]:
        return (self.table.place,)

    def read(self, board: AdultBoard, step: int, scope: Scope, known: State) -> Facings | None:
        if isinstance(self.table, Grid):
            by_cell = self.table.by_cell(scope, board.n)
            numbers = {shark: by_cell.get(cell, -1) for shark, cell in known["cell"].items()}
        else:
            by_shark = self.table.by_shark(scope, board.m)
            numbers = {shark: by_shark.get(shark, -1) for shark in known["cell"]}
        codes = {shark: number + 1 - self.first_direction for shark, number in numbers.items()}
        return codes if all(1 <= code <= len(Direction) for code in codes.values()) else None

    def spelt(self, key: int) -> str:
        return self.table.place.container


def guesses(runs: Runs) -> Iterator[FacingReader]:
    firsts = [run[0] for run in runs[:BOARDS_TO_GUESS_FROM]]
    votes = Counter(reader for glimpse in firsts for reader in _right_in(glimpse))
    return (reader for reader, count in votes.items() if count * 2 > len(firsts))


def _right_in(glimpse: Glimpse[AdultBoard]) -> Iterator[FacingReader]:
    board, step, right, scope = glimpse
    grids = dict.fromkeys(grid for grid, _, _ in numbers_at(scope, [min(right["cell"].values())]))
    tables: list[Column | Grid] = [*columns(scope, list(right["cell"])), *grids]
    for table in tables:
        for first in (0, 1):
            reader = FacingReader(table, first)
            if reader.read(board, step, scope, right) == right["facing"]:
                yield reader


def differences(own: Facings, right: Facings) -> Sequence[Hashable]:
    return [shark for shark in sorted(own.keys() & right.keys()) if own[shark] != right[shark]]
