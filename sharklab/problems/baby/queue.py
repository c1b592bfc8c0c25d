"""One meal's search, pop by pop. The waves' order and parents give back the queue."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from sharklab.problem.programs import SOLUTION
from sharklab.problem.replay import Comparison, Record, first_difference
from sharklab.problems.baby.replay import fish_by_cell, fish_kinds, survey
from solvers.baby.board import BabyBoard
from solvers.baby.mistakes import FirstFound
from solvers.baby.rules import BabyRules
from solvers.grid import Cell, Order, exits


class Step(NamedTuple):
    event: str  # also the marker of its lines in the searches of `programs/`
    cell: Cell  # the cell in focus
    direction: int = 0  # towards the neighbour that is tried


def whole_search(run: BabyRules) -> Iterator[tuple[int, Step]]:
    """Yield every step of a search that never stops early, with the distance of its cell."""
    start, waves = run.shark.cell, list(run.waves())
    came_from = {cell: parent for wave in waves for cell, parent in wave.items()}
    for distance, wave in enumerate([[start], *map(list, waves)]):
        for cell in wave:
            yield distance, Step("pop", cell)
            if run.is_food(cell):
                yield distance, Step("food", cell)
            for direction in run.order:
                near = exits(run.n)[cell].get(direction)
                if near is None or near in run.walls:
                    event = "edge" if near is None else "wall"
                else:
                    event = "push" if came_from.get(near) == cell else "seen"
                yield distance, Step(event, cell, direction)


def steps_of(run: BabyRules, search: str) -> list[Step]:
    """List the steps that the named search takes for the run's next meal."""
    whole, route = list(whole_search(run)), run.hunt()
    steps = [step for _, step in whole]
    start = run.shark.cell
    if search == SOLUTION:  # it only measures, and looks for food once the queue is empty
        measuring = (step for step in steps if step.event != "food")
        ending = Step("choose", route[-1]) if route else Step("none", start)
        return [Step("fresh", start), *measuring, Step("done", start), ending]
    if not route:
        return [*steps, Step("none", start)]
    if search == "wrong":
        return [*takewhile(lambda step: step.event != "food", steps), Step("take", route[-1])]
    if search == "finish_wave":
        beyond = next((at for at, (distance, _) in enumerate(whole) if distance > len(route)), 0)
        if beyond:
            steps = [*steps[: beyond + 1], Step("stop", steps[beyond].cell)]
    return [*steps, Step("pick", route[-1])]


def record(run: BabyRules, search: str, meal: int = 0) -> Record:
    """Record the search for a meal, from 0. Past the last meal is a search that finds nothing."""
    next(islice(run.meals(), meal, None), None)  # play up to just before that meal
    n, shark = run.n, run.shark
    distances, by_rank = survey(n, shark.cell, run.walls)
    return {
        "kind": "queue",
        "search": search,
        "n": n,
        "fish": fish_by_cell(run),
        "kinds": fish_kinds(run),
        "cell": shark.cell[0] * n + shark.cell[1],
        "size": shark.size,
        "eaten": shark.eaten,
        "second": run.second,
        "distances": distances,
        "food": [r * n + c for r, c in by_rank if run.is_food((r, c))],
        "steps": [(event, r * n + c, tried) for event, (r, c), tried in steps_of(run, search)],
    }


def record_of_meal(board: BabyBoard, meal: int) -> Record:
    return record(BabyRules(board), SOLUTION, meal)


def comparison(board: BabyBoard, order: Order) -> Comparison:
    """Record first-found and a right search. With one order, they differ only in when they stop."""
    run = BabyRules(board)
    run.order = order
    wrong, right = record(FirstFound(board, order), "wrong"), record(run, "finish_wave")
    return Comparison(wrong, right, first_difference(wrong["steps"], right["steps"]))
