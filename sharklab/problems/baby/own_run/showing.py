"""A learner's own Baby Shark run: its first wrong step in words, and a record for the player."""

from itertools import islice, takewhile

from sharklab.problem import slides
from sharklab.problem.guide import Difference, State, Steps, as_held
from sharklab.problem.questions import Moment
from sharklab.problem.replay import Record
from sharklab.problems.baby.own_run.states import resumed, states
from sharklab.problems.baby.practice import ruled_out
from sharklab.problems.baby.replay import picture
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
    total, ending = len(on_board) - 1, own.ending if len(on_board) == len(own.states) else "unseen"
    shown: list[Record] = []
    for meals, state in enumerate(on_board):
        if meals:
            run.fish.pop(state["cell"], None)
            run.shark = run.grow(run.shark._replace(eaten=run.shark.eaten + 1))
        # The fish are drawn for the size that was read, or else for the size by the rules.
        origin = state["origin"] if state.get("origin") in exits(n) else state["cell"]
        run.shark = Shark(origin, state.get("size", run.shark.size), run.shark.eaten)
        run.second = max(run.second, state.get("second", 0))
        drawn = picture(run, {})
        drawn["shark"]["size"] = state.get("size", "?")

        # The route that the program had in mind is not known, so only the fish is ringed.
        ringed = [each["cell"] for each in on_board[meals + 1 : meals + 2]]
        position, sentence = message("player.at_end", total=total), message(f"player.own_{ending}")
        if ringed:
            position = message("player.at_meal", meal=meals + 1, total=total)
            sentence = message("player.own_eats", cell=ringed[0], meal=meals + 1)
        if found and turn_showing(found) == found.step == meals:
            ringed, sentence = [origin], message("player.own_numbers", meals=meals)
        numbers = {name: state.get(name) for name in ("second", "size", "eaten")}
        shown.append(
            {
                "picture": drawn | {"rings": slides.rings(ringed, n, "wrong")},
                "position": position,
                "sentence": [sentence],
                "stats": slides.stats(numbers, printed),
                "second": run.second,
                "event": "minor" if meals else None,
            }
        )
    return slides.record(shown)


def turn_showing(found: Difference) -> int:
    """A turn shows the numbers after one meal, and the choice of the next."""
    return max(found.step - 1, 0) if found.part in ("", "cell") else found.step
