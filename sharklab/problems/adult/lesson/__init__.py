"""The facts of the smell-timing lesson, all worked out from the rules."""

from functools import cache
from typing import NamedTuple

from sharklab.problems.adult.programs import timekeeping
from solvers.adult.board import AdultBoard
from solvers.adult.mistakes import MISTAKES
from solvers.adult.rules import AdultRules
from solvers.grid import Cell

CLOCKS = ("fade_last", "fade_first", "mixed")  # in `programs/timekeeping.py`


class Fork(NamedTuple):
    """The first move that a mistake gets wrong."""

    second: int  # the last one before that move
    shark: int
    choices: list[Cell]
    right: Cell
    wrong: Cell


@cache
def fork(board: AdultBoard, mistake: str) -> Fork:
    right, wrong = AdultRules(board), MISTAKES[mistake](board)
    while len(right.sharks) > 1 and right.second < right.time_limit:
        second, sharks = right.second, right.sharks
        right_moves, wrong_moves = right.tick().moves, wrong.tick().moves
        for cell, shark in sharks.items():
            if right_moves[shark] != wrong_moves[shark]:
                exits = right.exits[cell]
                right_cell, wrong_cell = exits[right_moves[shark]], exits[wrong_moves[shark]]
                return Fork(second, shark, list(exits.values()), right_cell, wrong_cell)
    raise ValueError(f"{mistake} makes no wrong move on this board")


def timers_seen(clock: str, k: int) -> list[int | None]:
    """List a start cell's timer as the sharks see it on choosing, from second 1. None is clear."""
    seen: list[int | None] = []
    smell = {(0, 0): k}

    def look(smell: timekeeping.Smell) -> list[Cell]:
        seen.append(smell.get((0, 0)))
        return []

    for _ in range(k + 1):
        getattr(timekeeping, clock)(smell, k, look)
    return seen
