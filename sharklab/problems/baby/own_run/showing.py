"""A learner's own Baby Shark run: its first wrong step in words, and a record for the player."""

from itertools import islice, takewhile
from typing import TypedDict

from sharklab.problem.guide import Difference, Ending, State, Steps, as_held
from sharklab.problem.replay import Record
from sharklab.problems.baby.own_run.states import resumed, states
from sharklab.problems.baby.replay import fish_kinds
from solvers.baby.board import BabyBoard
from solvers.baby.rules import BabyRules, Meal, Shark
from solvers.grid import Cell, exits
from solvers.messages import Message, message


def own_step(
    board: BabyBoard, found: Difference, own: Steps, who: Message, where: Message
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
        return message("own_run.rule_eats", cell=meal.cell, why=_why_not(run, meal, own["cell"]))
    if found.part == "origin":
        return message("own_run.rule_stays", cell=meal.cell)
    if found.part == "second":
        facts = {"before": run.second, "distance": meal.distance, "second": meal.second}
        return message("own_run.rule_swims", cell=meal.cell, **facts)
    key = "own_run.rule_grows" if meal.shark.size > run.shark.size else "own_run.rule_counts"
    return message(key, before=run.shark.size, size=meal.shark.size, eaten=meal.shark.eaten)


def _why_not(run: BabyRules, meal: Meal, cell: Cell) -> Message:
    """Say why the rules do not eat at this cell."""
    if cell not in run.fish:
        return message("own_run.why_no_fish", cell=cell)
    if not run.is_food(cell):
        return message("own_run.why_too_big", cell=cell, fish=run.fish[cell], size=run.shark.size)
    distance = next((far for far, wave in enumerate(run.waves(), 1) if cell in wave), None)
    if distance is None:
        return message("own_run.why_walled", cell=cell)
    if distance > meal.distance:
        return message("own_run.why_nearer", near=meal.distance, cell=cell, far=distance)
    key = "own_run.why_higher" if meal.cell[0] < cell[0] else "own_run.why_left"
    return message(key, distance=distance)


class OwnTurn(TypedDict):
    cell: int  # of the meal
    shark: int  # where the program has its shark after it
    size: int | None
    eaten: int | None
    second: int | None
    kinds: str  # as `fish_kinds`


class OwnRecord(Record):
    fish: list[int]
    turns: list[OwnTurn]
    marked: int | None  # the turn whose numbers are the first wrong ones
    ending: Ending
    printed: int | None


def record(
    board: BabyBoard, own: Steps, found: Difference | None, printed: int | None
) -> OwnRecord:
    n, run = board.n, BabyRules(board)
    on_board = list(takewhile(lambda state: state["cell"] in exits(n), own.states))
    turns: list[OwnTurn] = []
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
