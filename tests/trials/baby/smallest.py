"""Finds each neighbour order's smallest boards: `python -m tests.trials.baby.smallest`."""

import json
from collections.abc import Iterator
from itertools import combinations, count, product

from sharklab.problem.rulebook import ORDERS
from sharklab.problems.baby import formats
from sharklab.problems.baby.lesson import STORE
from solvers.baby.board import BIGGEST_FISH, SHARK, BabyBoard
from solvers.baby.mistakes import FirstFound
from solvers.baby.rules import BabyRules
from solvers.grid import MIN_N, exits, grid_of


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


if __name__ == "__main__":
    STORE.write_text(json.dumps(search(), indent=1) + "\n", encoding="utf-8")
