"""Where a program may keep the baby shark: its cell, size, count of meals and the time."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, product

from sharklab.problem.guide import Glimpse, Part, State
from sharklab.problem.variables import Place, Scope
from solvers.baby.board import BabyBoard
from solvers.grid import Cell

LOCAL_COST = 100  # more than any two names can differ
MOST_GUESSES = 6  # for a row, and for a column

Runs = Sequence[Sequence[Glimpse[BabyBoard]]]


@dataclass(frozen=True)
class CellReader:
    row: Place
    column: Place
    counts_from: int

    @property
    def places(self) -> Sequence[Place]:
        return self.row, self.column

    @property
    def quality(self) -> int:
        """Prefer a global to a search's copy of it, and `sx, sy` to `sx, ny`."""
        row, column = self.row.spelt(), self.column.spelt()
        unlike = abs(len(row) - len(column)) + sum(map(str.__ne__, row, column))
        return -unlike - LOCAL_COST * bool(self.row.variable.function)

    def read(self, board: BabyBoard, step: int, scope: Scope, known: State) -> Cell | None:
        row, column = scope.number(self.row), scope.number(self.column)
        if row is None or column is None:
            return None
        return row - self.counts_from, column - self.counts_from

    def spelt(self, key: None) -> str:
        return f"{self.row.spelt()}, {self.column.spelt()}"


@dataclass(frozen=True)
class NumberReader:
    place: Place
    counts_from = quality = 0

    @property
    def places(self) -> Sequence[Place]:
        return (self.place,)

    def read(self, board: BabyBoard, step: int, scope: Scope, known: State) -> int | None:
        return scope.number(self.place)

    def spelt(self, key: None) -> str:
        return self.place.spelt()


def _holders(
    glimpses: Sequence[Glimpse[BabyBoard]], wanted: Callable[[State], int], least: float
) -> list[Place]:
    """List the places that hold the wanted number at least so often, the most often first."""
    held = (each.scope.holders.get(wanted(each.right), ()) for each in glimpses)
    votes = Counter(chain.from_iterable(held))
    return [place for place, count in votes.most_common() if count >= least]


def _coordinate(axis: int, counts_from: int, state: State) -> int:
    return int(state["cell"][axis] + counts_from)


def _number(name: str, error: int, state: State) -> int:
    return int(state[name] + error)


def cell_guesses(runs: Runs) -> Iterator[CellReader]:
    """Guess from each run's first two steps, which even a wrong program often has right."""
    early = [glimpse for run in runs for glimpse in run[:2]]
    return _cell_holders(early, len(early) / 2)


def origin_guesses(runs: Runs) -> Iterator[CellReader]:
    """Guess from the start alone, since a program may then fail to move its shark."""
    starts = [run[0] for run in runs if run[0].step == 0]
    return _cell_holders(starts, len(runs))


def _cell_holders(early: Sequence[Glimpse[BabyBoard]], least: float) -> Iterator[CellReader]:
    for counts_from in (0, 1):
        rows, columns = (
            _holders(early, partial(_coordinate, axis, counts_from), least)[:MOST_GUESSES]
            for axis in (0, 1)
        )
        for row, column in product(rows, columns):
            is_pair = row.variable.function == column.variable.function
            if row != column and is_pair and len(row.path) == len(column.path):
                yield CellReader(row, column, counts_from)


def number_guesses(name: str, runs: Runs) -> Iterator[NumberReader]:
    """Guess from each run's first step. The bug may be that the number starts one off."""
    firsts = [run[0] for run in runs]
    least = (
        len(runs) / 2 if name == "second" else len(runs)
    )  # the printed answer vouches for a time
    for error in (0, 1, -1):
        yield from map(NumberReader, _holders(firsts, partial(_number, name, error), least))


PARTS: Sequence[Part[BabyBoard]] = (
    Part("cell", cell_guesses),
    Part("size", partial(number_guesses, "size"), tells_mistakes=True),
    Part("eaten", partial(number_guesses, "eaten")),
    Part("second", partial(number_guesses, "second"), tells_mistakes=True, is_printed=True),
    Part("origin", origin_guesses),
)
