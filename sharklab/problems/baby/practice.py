"""Which fish is eaten next?"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from sharklab.problem.questions import Moment
from solvers.baby.board import BabyBoard
from solvers.baby.rules import BabyRules, Meal
from solvers.grid import Cell, straight_distance
from solvers.messages import Message, message


def moments(board: BabyBoard) -> Iterator[Moment]:
    run = BabyRules(board)
    for turn, meal in enumerate(run.meals()):
        yield Moment(turn, _kind(run, meal), meal.cell)


def _kind(run: BabyRules, meal: Meal) -> str:
    wave = next(islice(run.waves(), meal.distance - 1, None))
    if sum(map(run.is_food, wave)) > 1:
        return "tie"
    food = [cell for cell in run.fish if run.is_food(cell)]
    without_walls = min(straight_distance(run.shark.cell, cell) for cell in food)
    return "detour" if without_walls < meal.distance else "plain"


def question(moment: Moment) -> Message:
    return message("quiz.which_fish")


def remarks(moment: Moment) -> list[Message]:
    return []


@lru_cache(maxsize=16)  # a class makes many guesses about one moment
def _before_meal(board: BabyBoard, turn: int) -> tuple[BabyRules, Meal]:
    run = BabyRules(board)
    return run, next(islice(run.meals(), turn, None))


def ruled_out(board: BabyBoard, moment: Moment, guess: Cell) -> Message:
    run, meal = _before_meal(board, moment.turn)
    distance = next((far for far, wave in enumerate(run.waves(), 1) if guess in wave), None)
    if guess not in run.fish:
        rule = "water"
    elif not run.is_food(guess):
        rule = "too_big" if guess in run.walls else "same_size"
    elif distance != meal.distance:
        rule = "farther" if distance else "unreachable"
    else:
        rule = "lower" if guess[0] != meal.cell[0] else "further_right"
    return message(f"quiz.no_{rule}", cell=guess, distance=distance)
