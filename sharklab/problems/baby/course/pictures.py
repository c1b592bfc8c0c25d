"""The sea before the first meal, under any table of distances."""

from collections.abc import Mapping

from sharklab.problem.slides import Piece, Scene, label, place
from solvers.baby.board import BabyBoard
from solvers.baby.rules import BabyRules
from solvers.grid import Cell, exits
from solvers.messages import Message, message

LEGEND = [
    ("shark", "player.legend_shark"),
    ("food", "player.legend_food"),
    ("same", "player.legend_same"),
    ("wall", "player.legend_wall"),
    ("corner", "player.legend_distance"),
]


def true_distances(board: BabyBoard) -> dict[Cell, int]:
    """Give the distance of every cell that the shark can reach before it eats."""
    waves = enumerate(BabyRules(board).waves(), 1)
    return {board.start: 0} | {cell: distance for distance, wave in waves for cell in wave}


def what_is_at(run: BabyRules, cell: Cell) -> str:
    if cell == run.shark.cell:
        return "shark"
    if cell not in run.fish:
        return "water"
    if cell in run.walls:
        return "wall"
    return "food" if run.is_food(cell) else "same"


def sea(board: BabyBoard, distances: Mapping[Cell, int]) -> Scene:
    run, n = BabyRules(board), board.n
    sizes = run.fish | {run.shark.cell: run.shark.size}
    pieces: list[Piece] = [
        {"cell": place(cell, n), "shape": what_is_at(run, cell), "label": str(size)}
        for cell, size in sizes.items()
    ]

    def tip(cell: Cell) -> list[Message]:
        facts = {"cell": cell, "fish": run.fish.get(cell), "size": run.shark.size}
        said = [message(f"player.cell_{what_is_at(run, cell)}", **facts)]
        if cell in distances:
            said.append(message("player.cell_distance", distance=str(distances[cell])))
        return said

    hottest = max(4, *true_distances(board).values())
    shades = {cell: max(0, min(distance, hottest)) for cell, distance in distances.items()}
    return {
        "n": n,
        "heat": [shades.get(cell) for cell in exits(n)],
        "hottest": hottest,
        "corners": [label(distances[cell]) if cell in distances else "" for cell in exits(n)],
        "pieces": pieces,
        "rings": [],
        "routes": [],
        "tips": [tip(cell) for cell in exits(n)],
    }
