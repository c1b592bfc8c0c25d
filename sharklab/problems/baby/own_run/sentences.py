"""The first wrong step of a Baby Shark run, in words."""

from itertools import islice

from sharklab.problem.guide import Difference, State, Steps, as_held
from sharklab.problems.baby.own_run.states import resumed, states
from solvers.baby.board import BabyBoard
from solvers.baby.rules import BabyRules, Meal
from solvers.grid import Cell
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
