"""A Baby Shark run as one state a meal: the shark's cell, size and count, and the second."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from sharklab.problem.guide import State
from sharklab.problem.rulebook import Mistake
from sharklab.problems.baby.mistakes import RULEBOOK
from solvers.baby import generate
from solvers.baby.board import BabyBoard
from solvers.baby.rules import BabyRules, Shark
from solvers.grid import exits

MEALS = (3, 4, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13)  # of each learning board
SIDES = (4, 5, 6)


@cache
def learning_boards() -> list[BabyBoard]:
    rng, boards = Random(1), list[BabyBoard]()
    while len(boards) < len(MEALS):
        n, meals = SIDES[len(boards) % len(SIDES)], MEALS[len(boards)]
        board = generate.random_board(rng, n, (meals + 2) / n**2)
        if sum(1 for _ in BabyRules(board).meals()) == meals:
            boards.append(board)
    return boards


def _state(shark: Shark, second: int) -> State:
    """`cell` is where the shark ate, and `origin` where it searches from. Only a bug parts them."""
    cells = {"cell": shark.cell, "origin": shark.cell}
    return {**cells, "size": shark.size, "eaten": shark.eaten, "second": second}


def states(board: BabyBoard) -> Iterator[State]:
    return _states(BabyRules(board))


def wrong_runs(board: BabyBoard, mistake: Mistake) -> list[Iterator[State]]:
    return [_states(RULEBOOK.start(board, mistake))]


def _states(run: BabyRules) -> Iterator[State]:
    yield _state(run.shark, 0)
    for meal in run.meals():
        yield _state(meal.shark, meal.second)


def resumed(board: BabyBoard, so_far: Sequence[State]) -> BabyRules:
    """Set up the run that has come through these states."""
    run, last = BabyRules(board), so_far[-1]
    for state in so_far:
        run.fish.pop(state["cell"], None)
    origin = last["origin"] if len(so_far) > 1 else last["cell"]
    run.shark, run.second = Shark(origin, last["size"], last["eaten"]), last["second"]
    run.walls = run.find_walls()
    return run


def next_state(board: BabyBoard, states: Sequence[State]) -> State | None:
    run = resumed(board, states)
    meal = next(run.meals(), None) if run.shark.cell in exits(board.n) else None
    return _state(meal.shark, meal.second) if meal else None


def is_plausible(board: BabyBoard, states: Sequence[State]) -> bool:
    """Tell whether the last meal is elsewhere, where the board has a fish or the 9."""
    row, column = cell = states[-1]["cell"]
    return states[-2]["cell"] != cell and cell in exits(board.n) and board.cells[row][column] > 0
