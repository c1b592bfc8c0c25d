"""Finds the boards in each `boards.json`, in minutes: `python -m tests.trials.search`."""

import json
from functools import cache
from importlib import import_module
from random import Random

from sharklab.problem import FILE
from sharklab.problems import PROBLEMS
from tests.trials.families import further_catchers
from tests.trials.mistake_boards import mistake_boards

SMALL_SIDE = 10
HEAVY = 1_000_000  # the work of a board that is too slow to try every member on


def catchers(problem, sources, families):
    """Give boards that catch every family with no help from random ones, the lightest first."""
    boards, work = sources.extremes(Random(problem.name)), cache(sources.work)
    for family, draw in sources.PROPOSALS.items():
        light = sorted((board for board in boards if work(board) < HEAVY), key=work)
        boards += further_catchers(problem, Random(family), light, families[family], draw)
    boards.sort(key=lambda board: (board not in sources.FIRST_WIDE, work(board)))
    return {
        "small-catchers": [board for board in boards if board.n <= SMALL_SIDE],
        "wide-catchers": [board for board in boards if board.n > SMALL_SIDE],
    }


def search(problem):
    sources = import_module(f"tests.trials.{problem.name}.boards")
    families = import_module(f"tests.trials.{problem.name}.wrong_rules").FAMILIES
    found = mistake_boards(problem, sources) | catchers(problem, sources, families)
    return {purpose: list(map(problem.to_code, boards)) for purpose, boards in found.items()}


if __name__ == "__main__":
    for each in PROBLEMS.values():
        (each.folder / FILE).write_text(json.dumps(search(each), indent=1) + "\n", encoding="utf-8")
