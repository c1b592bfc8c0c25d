"""A learner's own Baby Shark run: its first wrong step in words, and a record for the player."""

from itertools import islice, takewhile

from sharklab.problem.guide import Difference, State, Steps, as_held
from sharklab.problem.questions import Moment
from sharklab.problem.replay import Record
from sharklab.problems.baby.own_run.states import resumed, states
from sharklab.problems.baby.practice import ruled_out
from sharklab.problems.baby.replay import fish_kinds
from solvers.baby.board import BabyBoard
from solvers.baby.rules import BabyRules, Shark
from solvers.grid import exits
from solvers.messages import Message, message


def own_step(
    board: BabyBoard, found: Difference, own: Steps, who: Message, where: Message | str
) -> Message:
    value = own.states[found.step][found.part]
    if isinstance(value, tuple):
        value = as_held(value, own.counts_from)
    key = "own_run.holds_at_meal" if found.step else "own_run.holds_at_start"
    return message(key, step=found.step, who=who, value=value, where=where)


def right_step(board: BabyBoard, found: Difference, own: State) -> Message:
    before = list(islice(states(board), max(found.step, 1)))
    if not found.step:
        return message("own_run.rule_starts", value=before[0][found.part])
    run = resumed(board, before)
    meal = next(run.meals(), None)
    if not meal:
        return message("own_run.rule_ends_meals", size=run.shark.size, answer=run.second)
    if not found.part:
        return message("own_run.rule_eats_on", cell=meal.cell, distance=meal.distance)
    if found.part == "cell":
        why = ruled_out(board, Moment(found.step - 1, "plain", meal.cell), own["cell"])
        return message("own_run.rule_eats", cell=meal.cell, why=why)
    if found.part == "origin":
        return message("own_run.rule_stays", cell=meal.cell)
    if found.part == "second":
        facts = {"before": run.second, "distance": meal.distance, "second": meal.second}
        return message("own_run.rule_swims", cell=meal.cell, **facts)
    key = "own_run.rule_grows" if meal.shark.size > run.shark.size else "own_run.rule_counts"
    return message(key, before=run.shark.size, size=meal.shark.size, eaten=meal.shark.eaten)


def record(board: BabyBoard, own: Steps, found: Difference | None, printed: int | None) -> Record:
    n, run = board.n, BabyRules(board)
    on_board = list(takewhile(lambda state: state["cell"] in exits(n), own.states))
    turns: list[Record] = []
    for state in on_board:
        row, column = cell = state["cell"]
        if turns:
            run.shark = run.grow(run.shark._replace(eaten=run.shark.eaten + 1))
        # The fish are drawn for the size that was read, or else for the size by the rules.
        run.shark = Shark(cell, state.get("size", run.shark.size), run.shark.eaten)
        origin = state["origin"] if state.get("origin") in exits(n) else cell
        turns.append(
            {
                "cell": row * n + column,
                "shark": origin[0] * n + origin[1],
                "size": state.get("size"),
                "eaten": state.get("eaten"),
                "second": state.get("second"),
                "kinds": fish_kinds(run),
            }
        )
    return {
        "kind": "own-baby",
        "n": n,
        "fish": [run.fish.get(cell, 0) for cell in exits(n)],
        "turns": turns,
        "marked": found.step if found and turn_showing(found) == found.step else None,
        "ending": own.ending if len(on_board) == len(own.states) else "unseen",
        "printed": printed,
    }


def turn_showing(found: Difference) -> int:
    """A turn shows the numbers after one meal, and the choice of the next."""
    return max(found.step - 1, 0) if found.part in ("", "cell") else found.step
