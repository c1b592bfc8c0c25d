"""Where a program may keep the smells: a grid of owners, and one of timers or time stamps."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sharklab.problem.guide import Glimpse, State
from sharklab.problem.variables import Place, Scope
from sharklab.problems.adult.own_run.states import Smell
from sharklab.problems.adult.own_run.tables import Grid, Runs, numbers_at
from solvers.adult.board import AdultBoard
from solvers.grid import Cell

BOARDS_TO_GUESS_FROM = 4
MOST_CLOCKS = 3
MOST_SHIFT = 2
LEAST_SHARE = 0.4  # of the right smells, that a grid must hold
# The ways to keep time: from the number held, k and the second, to the seconds left or near it.
CLOCKS: dict[str, Callable[[int, int, int], int]] = {
    "countdown": lambda held, k, second: held,
    "age": lambda held, k, second: k - held,
    "marked at": lambda held, k, second: k - (second - held),
    "lasts until": lambda held, k, second: held - second,
}

Smells = dict[Cell, Smell]


class Timers(NamedTuple):
    grid: Grid
    clock: str
    shift: int  # added to the clock's result
    lowest: int = 1  # the fewest seconds left at which the program still sees a smell
    is_fitted: bool = True  # the shift is one that fits the right run


@dataclass(frozen=True)
class SmellReader:
    owners: Grid
    first_shark: int
    timers: Timers | None
    marks_on_leaving: bool  # a shark's own cell is not in the grid yet

    @property
    def places(self) -> Sequence[Place]:
        return [self.owners.place, *([self.timers.grid.place] if self.timers else [])]

    @property
    def counts_from(self) -> int:
        return self.owners.first_cell

    @property
    def quality(self) -> int:
        counts_true = bool(self.timers and self.timers.is_fitted and self.timers.lowest == 1)
        return 4 * bool(self.timers) + 2 * (not self.marks_on_leaving) + counts_true

    def read(self, board: AdultBoard, step: int, scope: Scope, known: State) -> Smells | None:
        if any(place.variable not in scope for place in self.places):
            return None
        held = self.timers.grid.by_cell(scope, board.n) if self.timers else {}
        smells: Smells = {}
        for cell, number in self.owners.by_cell(scope, board.n).items():
            owner = number + 1 - self.first_shark
            if not 0 < owner <= board.m:
                continue
            if not self.timers:
                smells[cell] = Smell(owner, None)
            elif cell in held:
                left = CLOCKS[self.timers.clock](held[cell], board.k, step) + self.timers.shift
                if left >= self.timers.lowest:
                    smells[cell] = Smell(owner, left)
        if self.marks_on_leaving:
            smells |= {cell: Smell(shark, board.k) for shark, cell in known["cell"].items()}
        return smells

    def spelt(self, key: Cell) -> str:
        return self.owners.spelt(key)


def guesses(runs: Runs) -> Iterator[SmellReader]:
    """Guess from the seconds in which there are trails, and not only the sharks' own cells."""
    early = [each for run in runs[:BOARDS_TO_GUESS_FROM] for each in run if 0 < each.step <= 2]
    held = [
        (glimpse, grid, cell, number)
        for glimpse in early
        for grid, cell, number in numbers_at(glimpse.scope, list(glimpse.right["smell"]))
    ]
    least = max(1, LEAST_SHARE * sum(len(glimpse.right["smell"]) for glimpse in early))
    owners = Counter(
        (grid, number + 1 - glimpse.right["smell"][cell].owner)
        for glimpse, grid, cell, number in held
    )
    likely = [guess for guess, votes in owners.items() if guess[1] in (0, 1) and votes >= least]
    if not likely:
        return
    timers = Counter(
        Timers(grid, name, right["smell"][cell].left - clock(number, board.k, step))
        for (board, step, right, _), grid, cell, number in held
        for name, clock in CLOCKS.items()
        if number  # any empty grid would fit some clock
    )
    # Small numbers match by chance, so a grid counts as timers only if it fits them best.
    fitting = [
        each
        for each, votes in timers.most_common(MOST_CLOCKS)
        if votes >= least and votes > max(owners[each.grid, 0], owners[each.grid, 1])
    ]
    # If only some smells are a second off, either they or the others may be the right ones.
    shifted = (each._replace(shift=each.shift + by) for each in fitting for by in (0, -1, 1))
    clocks = [each for each in dict.fromkeys(shifted) if timers[each] * 2 >= least]
    for grid, first in likely:
        yield from _readers(grid, first, clocks, early)


def _readers(
    owners: Grid, first_shark: int, clocks: Sequence[Timers], early: Sequence[Glimpse[AdultBoard]]
) -> Iterator[SmellReader]:
    fitting = [each for each in clocks if each.grid.first_cell == owners.first_cell]
    as_written = [
        each._replace(shift=0, is_fitted=False)
        for each in fitting
        if each.clock == "countdown" and each._replace(shift=0) not in fitting
    ]
    timers = [
        each._replace(lowest=lowest)
        for each in dict.fromkeys(fitting + as_written)
        for lowest in (1, 2, 0)
        if abs(each.shift) <= MOST_SHIFT
    ]
    for each in [*timers, None]:
        reader = SmellReader(owners, first_shark, each, marks_on_leaving=False)
        unmarked = sum(not _has_own_cells(reader, glimpse) for glimpse in early)
        yield SmellReader(owners, first_shark, each, unmarked * 2 > len(early))


def _has_own_cells(reader: SmellReader, glimpse: Glimpse[AdultBoard]) -> bool:
    smells = reader.read(glimpse.board, glimpse.step, glimpse.scope, glimpse.right) or {}
    return all(cell in smells for cell in glimpse.right["cell"].values())


def differences(own: Smells, right: Smells) -> Sequence[Hashable]:
    """List the cells whose owner differs, or if there is none, those whose timer does."""
    if own == right:
        return []
    nobody = Smell(0, None)
    cells = sorted(own.keys() | right.keys())
    by_owner = [c for c in cells if own.get(c, nobody).owner != right.get(c, nobody).owner]
    return by_owner or [cell for cell in cells if own[cell].left not in (None, right[cell].left)]
