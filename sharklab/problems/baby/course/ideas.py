"""The figures of the two ideas: why a queue finds shortest routes, and why a formula does not."""

from sharklab.problem import slides
from sharklab.problem.course import Idea
from sharklab.problem.slides import Chip, Slide, Slides, place, rings
from sharklab.problems.baby.course.boards import EXAMPLE, OPEN_WATER, WALLS
from sharklab.problems.baby.course.pictures import LEGEND, sea, true_distances
from solvers.baby.board import BabyBoard
from solvers.baby.rules import BabyRules
from solvers.grid import Cell, exits, grid_of, occupied, straight_distance
from solvers.messages import message

WALL = 3  # the smallest fish that blocks a shark at the start


def _waves() -> list[Slides]:
    """Show the queue each time that it holds one whole wave, and once it is empty."""
    n, distances = EXAMPLE.n, true_distances(EXAMPLE)
    waves = [{EXAMPLE.start: EXAMPLE.start}, *BabyRules(EXAMPLE).waves(), {}]
    shown: list[Slide] = []
    for distance, wave in enumerate(waves):
        scene = sea(EXAMPLE, {cell: far for cell, far in distances.items() if far <= distance})
        scene["rings"] = rings(wave, n, "focus")
        scene["routes"] = [
            {"cells": [place(parent, n), place(cell, n)], "tone": "right", "arrow": True}
            for cell, parent in wave.items()
            if cell != parent
        ]
        if not wave:
            sentence = message("slides.wave_end")
        elif distance:
            sentence = message("slides.wave", last=distance - 1, distance=distance, count=len(wave))
        else:
            sentence = message("slides.wave_start")
        under = message("slides.away", distance=distance)
        chips: list[Chip] = [{"text": str(cell), "under": under, "lit": False} for cell in wave]
        queue = message("slides.queue")
        shown.append(
            {"scene": scene, "sentence": [sentence], "strips": [{"title": queue, "chips": chips}]}
        )
    return [slides.record(shown, LEGEND)]


def _detour() -> list[Slides]:
    """Add a wall at a time, under the formula's distances and under the true ones."""
    by_formula, by_search = [], []
    for count in range(len(WALLS) + 1):
        cells = occupied(OPEN_WATER.cells) | dict.fromkeys(WALLS[:count], WALL)
        board = BabyBoard(grid_of(OPEN_WATER.n, cells))
        true = true_distances(board)
        straight = {c: straight_distance(board.start, c) for c in exits(board.n) if c in true}
        wrong = [cell for cell in true if true[cell] != straight[cell]]
        guessed = _nearest_food(board, straight)
        guessed["scene"]["rings"] = rings(wrong, board.n, "wrong")
        key = "slides.formula_wrong" if wrong else "slides.formula_right"
        guessed["sentence"].append(message(key, count=len(wrong)))
        by_formula.append(guessed)
        by_search.append(_nearest_food(board, true))
        route = [place(cell, board.n) for cell in [board.start, *BabyRules(board).hunt()]]
        by_search[-1]["scene"]["routes"] = [{"cells": route, "tone": "right", "arrow": True}]
    return [slides.record(by_formula), slides.record(by_search)]


def _nearest_food(board: BabyBoard, distances: dict[Cell, int]) -> Slide:
    food = filter(BabyRules(board).is_food, distances)
    cell = min(food, key=distances.__getitem__)
    sentence = message("slides.nearest", cell=cell, distance=distances[cell])
    return {"scene": sea(board, distances), "sentence": [sentence]}


WAVES = Idea("waves", EXAMPLE, _waves)
DETOUR = Idea(
    "detour", OPEN_WATER, _detour, [message("slides.by_formula"), message("slides.by_search")]
)
