"""A Baby Shark run as one record a meal. The player unfolds each into waves and strokes."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from sharklab.problem.replay import Comparison, HeatScale, Record, first_difference
from sharklab.problem.rulebook import Mistake
from sharklab.problem.slides import Picture, place
from sharklab.problems.baby.mistakes import RULEBOOK
from solvers.baby.board import SHARK, BabyBoard
from solvers.baby.rules import BabyRules, Meal, in_order_of_choice
from solvers.grid import RIGHT, Cell, exits, spread
from solvers.messages import Message, message

DISTANCE_SHADES = ("#e0f6fa", "#5ba2e6")  # nearest, farthest
MOST_RANKED = 30  # the whole list for every meal would triple what a full board sends
UNREACHED = "."
ZERO = ord("0")


class Survey(NamedTuple):
    distances: str  # a character a cell: "0" plus its distance, or UNREACHED
    by_rank: list[Cell]  # by (distance, row, column)


# Past size 5 there are no walls, so long runs share nearly all their searches.
@lru_cache(maxsize=2048)
def survey(n: int, start: Cell, walls: frozenset[Cell]) -> Survey:
    distances, by_rank = [UNREACHED] * (n * n), []
    distances[start[0] * n + start[1]] = chr(ZERO)
    for distance, wave in enumerate(spread(n, start, walls), 1):
        by_rank += in_order_of_choice(wave)
        for row, column in wave:
            distances[row * n + column] = chr(ZERO + distance)
    return Survey("".join(distances), by_rank)


def heat_scale(board: BabyBoard) -> HeatScale:
    """Shade each cell by its distance from the shark."""
    return {"colorscale": list(enumerate(DISTANCE_SHADES))}


def comparison(board: BabyBoard, mistake: Mistake) -> Comparison:
    """Record a wrong run and the right one. Two equally short routes make the same meal."""

    def meals(run: Record) -> list[object]:
        return [(t["size"], t["eaten"], len(t["route"]), t["route"][-1:]) for t in run["turns"]]

    wrong, right = record(board, mistake), record(board)
    return Comparison(wrong, right, first_difference(meals(wrong), meals(right)))


def record(board: BabyBoard, mistake: Mistake | None = None) -> Record:
    run = RULEBOOK.start(board, mistake)
    fish = fish_by_cell(run)
    kinds: dict[int, str] = {}
    turns = [_turn(run, meal, kinds) for meal in run.meals()]
    turns.append(_turn(run, None, kinds))
    return {"kind": "baby", "n": run.n, "fish": fish, "kinds": kinds, "turns": turns}


def picture(run: BabyRules, distances: Mapping[Cell, int]) -> Picture:
    return {
        "kind": "baby",
        "n": run.n,
        "fish": fish_by_cell(run),
        "kinds": fish_kinds(run),
        "shark": {"cell": place(run.shark.cell, run.n), "size": run.shark.size, "facing": RIGHT},
        "distances": [distances.get(cell) for cell in exits(run.n)],
    }


def fish_by_cell(run: BabyRules) -> list[int]:
    return [run.fish.get(cell, 0) for cell in exits(run.n)]


def fish_kinds(run: BabyRules) -> str:
    """Spell what a fish of each size from 0 is to the shark: (f)ood, (p)assable or a (w)all."""
    kinds = ""
    for fish in range(SHARK + 1):
        if run.can_eat(fish):
            kinds += "f"
        else:
            kinds += "p" if run.can_pass(fish) else "w"
    return kinds


def _turn(run: BabyRules, meal: Meal | None, kinds: dict[int, str]) -> Record:
    n, shark = run.n, run.shark
    if shark.size not in kinds:
        kinds[shark.size] = fish_kinds(run)
    distances, by_rank = survey(n, shark.cell, run.walls)
    food = [cell for cell in by_rank if cell in run.fish]
    eats_every_size = kinds[shark.size][1:] == "f" * SHARK  # as for most of a long run
    if not eats_every_size:
        food = [cell for cell in food if run.is_food(cell)]
    return {
        "cell": shark.cell[0] * n + shark.cell[1],
        "size": shark.size,
        "eaten": shark.eaten,
        "second": run.second,
        "distances": distances,
        "food": [row * n + column for row, column in food[:MOST_RANKED]],
        "foodCount": len(food),
        "route": [row * n + column for row, column in meal.route] if meal else [],
        "why": _why(meal, food, distances, n) if meal else ending(run, len(food)),
    }


def _why(meal: Meal, food: list[Cell], distances: str, n: int) -> Message:
    """Say which part of (distance, row, column) settled the choice."""
    facts = {"cell": meal.cell, "distance": meal.distance}
    if meal.cell != food[0]:
        return message("player.why_other", **facts)
    nearest = []
    for row, column in food:
        if ord(distances[row * n + column]) - ZERO > meal.distance:
            break
        nearest.append((row, column))
    level = sum(row == meal.cell[0] for row, _ in nearest)
    if len(nearest) == 1:
        return message("player.why_only" if len(food) == 1 else "player.why_nearest", **facts)
    if level == 1:
        tie = "top"
    elif level == len(nearest):
        tie = "left"
    else:
        tie = "top_left"
    return message(f"player.why_{tie}", count=len(nearest), level=level, **facts)


def ending(run: BabyRules, reachable: int = 0) -> Message:
    smaller = sum(map(run.is_food, run.fish))
    if reachable:
        cause = "gave_up"
    elif smaller:
        cause = "walled"
    else:
        cause = "too_big" if run.fish else "empty"
    return message(f"player.end_{cause}", answer=run.second, count=smaller, size=run.shark.size)
