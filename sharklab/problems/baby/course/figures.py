"""The course's boards, and the figures of its two ideas."""

from collections.abc import Mapping

from sharklab.problem import slides
from sharklab.problem.course import Idea
from sharklab.problem.replay import Record
from sharklab.problem.slides import Picture, place, rings
from sharklab.problems.baby.replay import picture
from solvers.baby.board import BabyBoard
from solvers.baby.rules import BabyRules
from solvers.grid import Cell, exits, grid_of, occupied, straight_distance
from solvers.messages import message

# Its first meal is a tie, and the way to the second leads through a fish of the shark's size.
EXAMPLE = BabyBoard(
    [
        [1, 0, 3, 1],
        [0, 0, 3, 0],
        [0, 9, 2, 0],
        [0, 0, 3, 1],
    ]
)
# Its five meals need every rule: a tie by column, a detour, growing, and a tie by row.
BY_HAND = BabyBoard(
    [
        [0, 6, 2, 4],
        [1, 6, 1, 2],
        [0, 9, 0, 4],
        [0, 1, 0, 0],
    ]
)
# With no wall the upper fish is the nearer. With any of `WALLS`, taken in order, the lower one is.
OPEN_WATER = BabyBoard(
    [
        [0, 0, 1, 0, 0],
        [0, 0, 0, 0, 0],
        [0, 0, 9, 0, 0],
        [0, 0, 0, 0, 0],
        [0, 1, 0, 0, 0],
    ]
)
WALLS = [(1, 2), (1, 1), (1, 3)]

WALL = 3  # the smallest fish that blocks a shark at the start


def true_distances(board: BabyBoard) -> dict[Cell, int]:
    """Give the distance of every cell that the shark can reach before it eats."""
    waves = enumerate(BabyRules(board).waves(), 1)
    return {board.start: 0} | {cell: distance for distance, wave in waves for cell in wave}


def sea(board: BabyBoard, distances: Mapping[Cell, int]) -> Picture:
    """Draw any distances in the shades of the true ones."""
    return picture(BabyRules(board), distances) | {"hottest": max(true_distances(board).values())}


def _waves() -> list[Record]:
    """Show the queue each time that it holds one whole wave, and once it is empty."""
    n, distances = EXAMPLE.n, true_distances(EXAMPLE)
    waves = [{EXAMPLE.start: EXAMPLE.start}, *BabyRules(EXAMPLE).waves(), {}]
    shown: list[Record] = []
    for distance, wave in enumerate(waves):
        drawn = sea(EXAMPLE, {cell: far for cell, far in distances.items() if far <= distance})
        drawn["rings"] = rings(wave, n, "focus")
        drawn["routes"] = [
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
        chips = [{"text": str(cell), "under": under, "lit": False} for cell in wave]
        queue = message("slides.queue")
        shown.append(
            {"picture": drawn, "sentence": [sentence], "strips": [{"title": queue, "chips": chips}]}
        )
    return [slides.record(shown)]


def _detour() -> list[Record]:
    """Add a wall at a time, under the formula's distances and under the true ones."""
    by_formula, by_search = [], []
    for count in range(len(WALLS) + 1):
        cells = occupied(OPEN_WATER.cells) | dict.fromkeys(WALLS[:count], WALL)
        board = BabyBoard(grid_of(OPEN_WATER.n, cells))
        true = true_distances(board)
        straight = {c: straight_distance(board.start, c) for c in exits(board.n) if c in true}
        wrong = [cell for cell in true if true[cell] != straight[cell]]
        guessed = _nearest_food(board, straight)
        guessed["picture"]["rings"] = rings(wrong, board.n, "wrong")
        key = "slides.formula_wrong" if wrong else "slides.formula_right"
        guessed["sentence"].append(message(key, count=len(wrong)))
        by_formula.append(guessed)
        by_search.append(_nearest_food(board, true))
        route = [place(cell, board.n) for cell in [board.start, *BabyRules(board).hunt()]]
        by_search[-1]["picture"]["routes"] = [{"cells": route, "tone": "right", "arrow": True}]
    return [slides.record(by_formula), slides.record(by_search)]


def _nearest_food(board: BabyBoard, distances: dict[Cell, int]) -> Record:
    food = filter(BabyRules(board).is_food, distances)
    cell = min(food, key=distances.__getitem__)
    sentence = message("slides.nearest", cell=cell, distance=distances[cell])
    return {"picture": sea(board, distances), "sentence": [sentence]}


WAVES = Idea("waves", EXAMPLE, _waves)
DETOUR = Idea(
    "detour", OPEN_WATER, _detour, [message("slides.by_formula"), message("slides.by_search")]
)
