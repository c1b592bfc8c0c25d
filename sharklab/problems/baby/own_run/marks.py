"""A Baby Shark run from its marks: `@meal ROW COLUMN SECONDS SIZE`, once a meal."""

from collections.abc import Mapping

from sharklab.problem.guide import WAYS_TO_COUNT, Ending, State, Steps, marked_numbers
from sharklab.problems.baby.own_run.states import is_plausible, states
from solvers.baby.board import BabyBoard
from solvers.messages import BoardError

PRINT_LINES: Mapping[str, str] = {
    "Python": 'print("@meal", row, col, seconds, size, flush=True)',
    "C++": 'printf("@meal %d %d %d %d\\n", row, col, seconds, size); fflush(stdout);',
    "Java": 'System.out.println("@meal " + row + " " + col + " " + seconds + " " + size);',
    "JavaScript": 'console.log("@meal", row, col, seconds, size);',
}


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
