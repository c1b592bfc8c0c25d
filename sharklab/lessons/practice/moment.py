"""One question about a run."""

from typing import NamedTuple

from solvers.grid import Cell


class Moment(NamedTuple):
    turn: int  # the meals or seconds that have passed
    kind: str
    answer: Cell
    shark: int = 0  # in Adult Shark, the one asked about
    rival: int = 0  # the one that drives it out
