"""The facts of the dx/dy lesson, all worked out from the rules."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from solvers.baby.board import SHARK, BabyBoard
from solvers.baby.mistakes import FirstFound
from solvers.baby.rules import BabyRules
from solvers.grid import STEPS, Cell, Order, grid_of, spread

FIRST_QUESTION = BabyBoard(
    ((9, 0, 2), (3, 0, 0), (1, 0, 1))
)  # the smallest that ↑ ← → ↓ gets wrong
RING_SIDE, RING_CENTRE = 5, (2, 2)
FIRST_TRY = BabyBoard(grid_of(RING_SIDE, {RING_CENTRE: SHARK, (0, 2): 1}))
BREAKS_EVERY_ORDER = BabyBoard(((1, 0, 0, 0), (0, 0, 9, 0), (0, 1, 0, 1), (1, 0, 0, 0)))


class Outcome(NamedTuple):
    """The rule's run of one board against first-found's."""

    right: int
    wrong: int
    meal: int | None  # the first that differs, from 0
    right_cell: Cell | None  # what each eats there, or at the first meal if none differs
    wrong_cell: Cell | None

    @property
    def kind(self) -> str:
        if self.meal is None:
            return "same"
        return "same_total" if self.right == self.wrong else "wrong_total"


@lru_cache(maxsize=256)
def outcome(board: BabyBoard, order: Order) -> Outcome:
    right, wrong = BabyRules(board), FirstFound(board, order)
    right_cells = [meal.cell for meal in right.meals()]
    wrong_cells = [meal.cell for meal in wrong.meals()]
    pairs = list(zip_longest(right_cells, wrong_cells))
    meal = next((at for at, (one, other) in enumerate(pairs) if one != other), None)
    cells = pairs[meal or 0] if pairs else (None, None)
    return Outcome(right.second, wrong.second, meal, cells[0], cells[1])


def ring(order: Order) -> list[Cell]:
    """List the cells two steps from a shark in open water, in queue order."""
    _, second_wave, *_ = spread(RING_SIDE, RING_CENTRE, (), order)
    return list(second_wave)


def misplaced(order: Order) -> set[Cell]:
    cells = ring(order)
    return {queued for queued, ruled in zip(cells, sorted(cells), strict=True) if queued != ruled}


def swapped_pair(order: Order) -> tuple[Cell, Cell]:
    """Find two misplaced cells: the rule prefers the first, but the queue has the other sooner."""
    cells = [cell for cell in ring(order) if cell in misplaced(order)]
    return next((later, sooner) for sooner, later in pairwise(cells) if later < sooner)


def swapped_sea(order: Order) -> BabyBoard:
    """Give open water with food on those two cells."""
    return BabyBoard(
        grid_of(RING_SIDE, {RING_CENTRE: SHARK} | dict.fromkeys(swapped_pair(order), 1))
    )


def steps_of(order: Order) -> list[tuple[int, ...]]:
    """Give an order's four steps along the rows, and its four along the columns."""
    return list(zip(*(STEPS[direction] for direction in order), strict=True))


def order_of(row_steps: Sequence[int], column_steps: Sequence[int]) -> Order | None:
    """Give the order that these steps make, or None unless they go each way once."""
    directions = {step: direction for direction, step in STEPS.items()}
    steps = list(zip(row_steps, column_steps, strict=True))
    return tuple(map(directions.__getitem__, steps)) if set(steps) == set(directions) else None
