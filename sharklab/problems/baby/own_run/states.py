"""A Baby Shark run as one state a meal: by the rules, or from a program's `@meal` marks."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from random import Random

from sharklab.problem.guide import WAYS_TO_COUNT, Ending, State, Steps, marked_numbers
from sharklab.problem.rulebook import Mistake
from sharklab.problems.baby.mistakes import RULEBOOK
from solvers.baby import generate
from solvers.baby.board import BabyBoard
from solvers.baby.rules import BabyRules, Shark
from solvers.grid import exits
from solvers.messages import BoardError

MEALS = (3, 4, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13)  # of each learning board
SIDES = (4, 5, 6)

PRINT_LINES: Mapping[str, str] = {
    "py": 'print("@meal", row, col, seconds, size, flush=True)',
    **dict.fromkeys(
        ["c", "cpp"], 'printf("@meal %d %d %d %d\\n", row, col, seconds, size); fflush(stdout);'
    ),
    "java": 'System.out.println("@meal " + row + " " + col + " " + seconds + " " + size);',
    "js": 'console.log("@meal", row, col, seconds, size);',
}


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


def marked_states(board: BabyBoard, output: str, ending: Ending) -> Steps:
    marks, right = marked_numbers(output, "@meal", least=2), list(states(board))
    runs = [_run(board, marks, *way) for way in WAYS_TO_COUNT]
    possible = [run for run in runs if _possible_meals(board, run)]
    if not possible:
        raise BoardError("own_run.other_board")

    def fit(run: list[State]) -> int:
        return _possible_meals(board, run)

    # A column before its row is believed only if nothing else fits as well.
    best = max(possible, key=lambda run: (fit(run), run in runs[:2], _right_meals(run, right)))
    _drop_what_is_out_of_step(best, right)
    return Steps(best, ending, counts_from=WAYS_TO_COUNT[runs.index(best)][0])


def _run(board: BabyBoard, marks: list[list[int]], first: int, is_swapped: bool) -> list[State]:
    run: list[State] = [{"cell": board.start}]
    for one, other, *rest in marks:
        row, column = (other, one) if is_swapped else (one, other)
        facts = dict(zip(("second", "size"), rest, strict=False))
        run.append({"cell": (row - first, column - first), **facts})
    if run[1]["cell"] == board.start and run[1].get("second") == 0:
        del run[0]  # the start was marked too
    return run


def _possible_meals(board: BabyBoard, run: list[State]) -> int:
    """Count the states up to the first that is no meal. A marked start is one."""
    meals = (meal for meal in range(1, len(run)) if not is_plausible(board, run[: meal + 1]))
    return next(meals, len(run)) - 1 + ("second" in run[0])


def _right_meals(run: list[State], right: list[State]) -> int:
    pairs = enumerate(zip(run, right, strict=False))
    return next((meal for meal, (own, rule) in pairs if own["cell"] != rule["cell"]), len(run))


def _drop_what_is_out_of_step(run: list[State], right: list[State]) -> None:
    """Leave out a number that was printed just before it was updated, which is no bug."""
    meals = range(1, min(_right_meals(run, right), len(right)))
    for name in ("second", "size"):
        is_behind = all(run[meal].get(name) == right[meal - 1][name] for meal in meals)
        if is_behind and any(right[meal - 1][name] != right[meal][name] for meal in meals):
            for state in run:
                state.pop(name, None)
