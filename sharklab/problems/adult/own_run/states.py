"""An Adult Shark run as one state a second: each shark's cell and facing, and the smells."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from sharklab.problem.guide import State
from sharklab.problem.rulebook import Mistake
from sharklab.problems.adult.mistakes import RULEBOOK
from solvers.adult import generate
from solvers.adult.board import AdultBoard
from solvers.adult.rules import AdultRules
from solvers.adult.variants import VARIANTS
from solvers.grid import STEPS, Cell, Direction

SHAPES = ((4, 4, 3), (4, 3, 2), (5, 4, 4), (4, 5, 3), (3, 3, 5), (5, 5, 2)) * 2  # N, M and k
SECONDS = range(6, 15)  # that a learning board takes
DRIFT = 0.6


class Smell(NamedTuple):
    owner: int
    left: int | None  # seconds; None if the program's timers were not found


@cache
def learning_boards() -> list[AdultBoard]:
    rng, boards = Random(1), list[AdultBoard]()
    while len(boards) < len(SHAPES):
        board = generate.random_board(rng, *SHAPES[len(boards)], DRIFT)
        run = AdultRules(board)
        run.time_limit = SECONDS[-1]
        gone = [sorted(second.driven_out) for second in run.seconds() if second.driven_out]
        # A shark's place in a list is its number only until a lower number leaves.
        if run.answer() in SECONDS and board.m not in gone[0]:
            boards.append(board)
    return boards


def _state(run: AdultRules) -> State:
    cells = dict(sorted((shark, cell) for cell, shark in run.sharks.items()))
    return {
        "cell": cells,
        "facing": {shark: run.facing[shark] for shark in cells},
        "smell": {cell: Smell(owner, run.timer(cell)) for cell, owner in run.owner.items()},
        "second": run.second,
    }


def states(board: AdultBoard) -> Iterator[State]:
    return _states(AdultRules(board))


def wrong_runs(board: AdultBoard, mistake: Mistake) -> list[Iterator[State]]:
    runs = [RULEBOOK.start(board, mistake)]
    if variant := VARIANTS.get(mistake.name):
        runs.append(variant(board))
    return list(map(_states, runs))


def _states(run: AdultRules) -> Iterator[State]:
    yield _state(run)
    for _ in run.seconds():
        yield _state(run)


def resumed(board: AdultBoard, state: State) -> AdultRules:
    """Set up a run in this state, as far as its next moves depend on it."""
    run = AdultRules(board)
    run.second = state["second"]
    run.sharks = {cell: shark for shark, cell in state["cell"].items()}
    run.facing |= {shark: Direction(code) for shark, code in state["facing"].items()}
    smells: dict[Cell, Smell] = state["smell"]
    run.owner = {cell: smell.owner for cell, smell in smells.items()}
    for cell in smells:
        run.marked_at[cell] = run.second
    run.trail = {}
    return run


def next_state(board: AdultBoard, states: Sequence[State]) -> State | None:
    run = resumed(board, states[-1])
    return _state(run) if next(run.seconds(), None) else None


def is_plausible(board: AdultBoard, states: Sequence[State]) -> bool:
    """Tell whether, in the last second, each shark that is left swam to a neighbouring cell.

    Usual bugs count too: two may share the cell, or it may be off the board, which a negative
    index turns into the far side.
    """
    before, after = states[-2]["cell"], states[-1]["cell"]
    return bool(after) and all(
        shark in before and _is_one_move(board.n, before[shark], cell)
        for shark, cell in after.items()
    )


def _is_one_move(n: int, start: Cell, end: Cell) -> bool:
    beside = ((start[0] + down, start[1] + right) for down, right in STEPS.values())
    return any((row % n, column % n) == (end[0] % n, end[1] % n) for row, column in beside)
