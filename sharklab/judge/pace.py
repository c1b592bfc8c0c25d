"""How a program's time compares with the contest's limit, whatever computer it is run on."""

from collections.abc import Callable
from typing import Generic, Literal, NamedTuple

from sharklab.boards.board import B
from sharklab.problem import Problem
from solvers.grid import MAX_N

FINE, CLOSE = 0.5, 1.25  # shares of the limit; the estimate is no more exact than that
# A run is stopped after so many of the reference computer's seconds on the biggest board.
MOST_SECONDS = 16
LEAST_SECONDS = 4.0  # of this computer's, on any board
# The contest multiplied its limit for a slower language, and then added some seconds.
ALLOWANCES = {"c": (1, 0), "cpp": (1, 0), "java": (2, 1), "py": (3, 2), "js": (3, 2)}
NAMES = {"c": "C", "cpp": "C++", "java": "Java", "py": "Python", "js": "JavaScript"}

Yardstick = Callable[[], float]  # measures how many times slower than the reference programs run


class Pace(NamedTuple, Generic[B]):
    board: B  # the one that took longest, among the biggest
    seconds: float  # as the reference computer would take
    limit: int

    @property
    def kind(self) -> Literal["fine", "close", "slow"]:
        if self.seconds < self.limit * FINE:
            return "fine"
        return "close" if self.seconds < self.limit * CLOSE else "slow"


def contest_limit(problem: Problem[B], language: str) -> int:
    """Give the seconds that the contest allowed. A language that is not known gets Python's."""
    factor, extra = ALLOWANCES.get(language, ALLOWANCES["py"])
    return problem.seconds * factor + extra


def seconds_to_wait(side: int, slowness: float) -> float:
    """Give the time after which a run on a board of this side is stopped."""
    return max(LEAST_SECONDS, MOST_SECONDS * (side / MAX_N) ** 2 * slowness)
