"""The boards that a check tries, and those that are handed out."""

from collections.abc import Iterator
from functools import cache
from random import Random

from sharklab.boards.board import B
from sharklab.problem import Problem

SEED = 1
BOARDS = 340
MIDDLE_SIDES = (2, 4, 5, 5, 6, 6, 7, 8, 10)
SMALL_BOARDS = 95


def showcase(problem: Problem[B], mistake: str) -> B:
    """Give the smallest board found that shows the mistake."""
    return problem.stored(mistake)[0]


def handouts(problem: Problem[B]) -> list[B]:
    """List the boards to hand out. Together they catch every known mistake and tell them apart."""
    return [*problem.stored("handouts"), *problem.trials.handouts()]


@cache
def trial_boards(problem: Problem[B]) -> list[B]:
    """List the boards of a check, which are the same every time."""
    boards: dict[B, None] = {}
    candidates = _candidates(problem)
    while len(boards) < BOARDS:
        boards[next(candidates)] = None
    return list(boards)


def _candidates(problem: Problem[B]) -> Iterator[B]:
    """Yield boards endlessly. Small ones come first, to save shrinking.

    The catchers were chosen to catch the wrong programs that random boards let pass.
    """
    trials, rng = problem.trials, Random(SEED)
    for name in problem.rulebook.mistakes:
        yield showcase(problem, name)
    for name in problem.rulebook.mistakes:
        yield from problem.stored(name)
    yield from trials.small_limits()
    yield from problem.stored("small-catchers")
    for _ in range(SMALL_BOARDS):
        yield trials.random_board(rng, rng.choice(trials.SMALL_SIDES))
    yield from problem.stored("wide-catchers")
    while True:
        yield trials.random_board(rng, rng.choice(MIDDLE_SIDES))
