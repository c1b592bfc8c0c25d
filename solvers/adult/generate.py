"""Random Adult Shark boards."""

from random import Random

from solvers.adult.board import MIN_SHARKS, AdultBoard
from solvers.grid import Direction, exits, grid_of


def random_board(rng: Random, n: int, m: int, k: int) -> AdultBoard:
    """Up to `m` sharks, all on one colour of a chessboard.

    Every shark changes colour every second, so sharks on different colours can never meet.
    One colour also leaves every shark the empty neighbour that the input promises.
    """
    colour = rng.randrange(2)
    cells = [cell for cell in exits(n) if sum(cell) % 2 == colour]
    starts = rng.sample(cells, max(MIN_SHARKS, min(m, len(cells))))
    return AdultBoard(
        grid_of(n, {cell: shark for shark, cell in enumerate(starts, 1)}),
        k,
        [rng.choice(list(Direction)) for _ in starts],
        [[rng.sample(list(Direction), 4) for _ in Direction] for _ in starts],
    )
