"""The facts of the dx/dy lesson, all worked out from the rules."""

import json
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, count, pairwise, product, zip_longest
from pathlib import Path
from typing import NamedTuple

from sharklab.problem.rulebook import ORDERS
from sharklab.problems.baby import formats
from solvers.baby.board import BIGGEST_FISH, SHARK, BabyBoard
from solvers.baby.mistakes import FirstFound
from solvers.baby.rules import BabyRules
from solvers.grid import MIN_N, STEPS, Cell, Order, exits, grid_of, spread

CLASSIC_CELLS = (
    (5, 4, 9, 0, 2, 4),
    (4, 2, 0, 3, 4, 5),
    (3, 2, 0, 5, 6, 6),
    (2, 1, 2, 3, 4, 5),
    (3, 2, 1, 6, 5, 4),
    (6, 6, 6, 6, 6, 6),
)
CLASSIC_SIZE = 4
RING_SIDE, RING_CENTRE = 5, (2, 2)
FIRST_TRY = BabyBoard(grid_of(RING_SIDE, {RING_CENTRE: SHARK, (0, 2): 1}))
BREAKS_EVERY_ORDER = BabyBoard(((1, 0, 0, 0), (0, 0, 9, 0), (0, 1, 0, 1), (1, 0, 0, 0)))
CURES = ("collect_all", "finish_wave", "heap")  # in `programs/`, beside `first_found`

STORE = Path(__file__).with_suffix(".json")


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


def classic(size: int = CLASSIC_SIZE) -> BabyBoard:
    return BabyBoard(CLASSIC_CELLS, size)


def is_mirrored(order: Order) -> bool:
    """Tell whether this order gets the classic first meal right, and so needs the mirror image."""
    return outcome(classic(), order).meal != 0


def telling_board(order: Order, size: int = CLASSIC_SIZE) -> BabyBoard:
    """Give the classic board, turned so that this order gets its first meal wrong at size 4."""
    if is_mirrored(order):
        return BabyBoard(tuple(row[::-1] for row in CLASSIC_CELLS), size)
    return classic(size)


def swapped_pair(order: Order) -> tuple[Cell, Cell]:
    """Find two ring cells: the rule prefers the first, but the queue reaches the other sooner."""
    return next((later, sooner) for sooner, later in pairwise(ring(order)) if later < sooner)


def steps_of(order: Order) -> list[tuple[int, ...]]:
    """Give an order's four steps along the rows, and its four along the columns."""
    return list(zip(*(STEPS[direction] for direction in order), strict=True))


def order_of(row_steps: Sequence[int], column_steps: Sequence[int]) -> Order | None:
    """Give the order that these steps make, or None unless they go each way once."""
    directions = {step: direction for direction, step in STEPS.items()}
    steps = list(zip(row_steps, column_steps, strict=True))
    return tuple(map(directions.__getitem__, steps)) if set(steps) == set(directions) else None


def lists_of(order: Order) -> str:
    dx, dy = steps_of(order)
    return f"dx = {list(dx)}\ndy = {list(dy)}"


def boards_by_size() -> Iterator[BabyBoard]:
    """Yield boards by side, then by fish count. Sizes stop at one that the shark never passes."""
    for n in count(MIN_N):
        for fish in range(2, n * n):
            sizes = range(1, min(fish + 1, BIGGEST_FISH) + 1)
            for shark in exits(n):
                water = [cell for cell in exits(n) if cell != shark]
                for cells, stock in product(combinations(water, fish), product(sizes, repeat=fish)):
                    placed = dict(zip(cells, stock, strict=True))
                    yield BabyBoard(grid_of(n, {shark: SHARK, **placed}))


def search() -> dict[str, dict[str, str]]:
    """Map each order, then `meal` or `total`, to the code of the first board where it differs."""
    found: dict[str, dict[str, str]] = {name: {} for name in ORDERS}
    boards = boards_by_size()
    while unsettled := [name for name in ORDERS if len(found[name]) < 2]:
        board = next(boards)
        right = list(BabyRules(board).meals())
        if len(right) < 2:
            continue
        for name in unsettled:
            wrong = list(FirstFound(board, ORDERS[name]).meals())
            if wrong[0].cell != right[0].cell:
                found[name].setdefault("meal", formats.to_code(board))
            if wrong[-1].second != right[-1].second:
                found[name].setdefault("total", formats.to_code(board))
    return found


@cache
def smallest(order: str, differs: str) -> BabyBoard:
    return formats.from_code(json.loads(STORE.read_text(encoding="utf-8"))[order][differs])


if __name__ == "__main__":
    STORE.write_text(json.dumps(search(), indent=1) + "\n", encoding="utf-8")
