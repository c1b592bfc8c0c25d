"""Random Adult Shark boards."""

from itertools import count
from random import Random

from solvers.adult.board import MIN_SHARKS, AdultBoard
from solvers.adult.rules import NEVER, TIME_LIMIT, AdultRules
from solvers.grid import DOWN, LEFT, RIGHT, UP, Direction, exits, grid_of

LONGEST_SMELL = 6
FREE_TRIES = 200  # divided by the number of sharks, since a crowd almost never ends by chance


def random_board(rng: Random, n: int, m: int, k: int, drift: float = 0) -> AdultBoard:
    """Up to `m` sharks. `drift` is the share of preference lines that head for one corner.

    Every shark changes colour on a chessboard every second, so only sharks of one colour can meet.
    One colour also leaves every shark the empty neighbour that the input promises.
    """
    colour = rng.randrange(2)
    cells = [cell for cell in exits(n) if sum(cell) % 2 == colour]
    starts = rng.sample(cells, max(MIN_SHARKS, min(m, len(cells))))
    corner = rng.choice((UP, DOWN)), rng.choice((LEFT, RIGHT))

    def line() -> list[Direction]:
        ways = rng.sample(list(Direction), len(Direction))
        return sorted(ways, key=lambda way: way not in corner) if rng.random() < drift else ways

    return AdultBoard(
        grid_of(n, {cell: shark for shark, cell in enumerate(starts, 1)}),
        k,
        [rng.choice(list(Direction)) for _ in starts],
        [[line() for _ in Direction] for _ in starts],
    )


def ending_board(rng: Random, n: int, m: int, within: int = TIME_LIMIT) -> AdultBoard:
    """Most random boards never end. Drift and short smells bring the sharks together."""
    free_tries = FREE_TRIES // max(m, n)
    for attempt in count():
        drift = 0 if attempt < free_tries else min(1, 0.7 + 0.05 * (attempt - free_tries))
        tank = AdultRules(random_board(rng, n, m, rng.randint(2, LONGEST_SMELL), drift))
        tank.time_limit = within
        if tank.answer() != NEVER:
            break
    return tank.board
