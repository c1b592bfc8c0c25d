"""Smaller versions of a grid, for both problems."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import TypeVar

from solvers.grid import MIN_N, Cell, Grid, occupied

T = TypeVar("T")
BIGGEST_FULLY_CUT = 5


def crops(grid: Grid) -> Iterator[tuple[int, dict[Cell, int]]]:
    """Yield each smaller side with what is left: windows, then the grid less a row and column."""
    n, filled = len(grid), occupied(grid)
    sides = sorted({side for side in (n // 2, 3 * n // 4, n - 1) if MIN_N <= side < n})
    for side in sides:
        starts = sorted({0, (n - side) // 2, n - side})
        for top, left in product(starts, starts):
            moved = {(r - top, c - left): value for (r, c), value in filled.items()}
            yield side, {cell: v for cell, v in moved.items() if 0 <= min(cell) <= max(cell) < side}
    if n > MIN_N:
        cuts = product(range(n), range(n)) if n <= BIGGEST_FULLY_CUT else _emptiest(n, filled)
        for row, column in cuts:
            yield n - 1, _without(filled, row, column)


def _without(filled: dict[Cell, int], row: int, column: int) -> dict[Cell, int]:
    """Take out a row and a column, and close the gaps."""
    return {
        (r if r < row else r - 1, c if c < column else c - 1): value
        for (r, c), value in filled.items()
        if r != row and c != column
    }


def _emptiest(n: int, filled: dict[Cell, int]) -> Iterator[Cell]:
    rows = sorted(range(n), key=lambda row: sum(r == row for r, _ in filled))
    columns = sorted(range(n), key=lambda column: sum(c == column for _, c in filled))
    return product(rows[:2], columns[:2])


def chunks(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """Yield what to try leaving out: halves, then quarters, down to single items."""
    size = len(items)
    while size:
        size //= 2
        step = max(size, 1)
        yield from (items[at : at + step] for at in range(0, len(items), step))
