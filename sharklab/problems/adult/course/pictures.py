"""A board under any smells."""

from collections.abc import Mapping

from sharklab.problem.slides import Piece, Scene, label, place
from sharklab.problems.adult.colours import SMELL_SHADES
from solvers.adult.board import AdultBoard
from solvers.adult.rules import AdultRules
from solvers.grid import Cell, Direction, exits
from solvers.messages import Message, message

ROOMY_SIDE = 12  # on a bigger board, the cells have room for bare numbers only

Smells = Mapping[Cell, tuple[int, int]]  # the owner and the timer
Sharks = Mapping[Cell, tuple[int, Direction]]  # the number and the facing


def smells_of(run: AdultRules) -> Smells:
    return {cell: (owner, run.timer(cell)) for cell, owner in run.owner.items()}


def sharks_of(run: AdultRules) -> Sharks:
    return {cell: (shark, run.facing[shark]) for cell, shark in run.sharks.items()}


def waters(board: AdultBoard, sharks: Sharks, smells: Smells) -> Scene:
    n, k = board.n, board.k
    hash_sign = "#" if n <= ROOMY_SIDE else ""
    pieces: list[Piece] = [
        {"cell": place(cell, n), "shape": "owner", "label": hash_sign + label(owner)}
        for cell, (owner, _) in smells.items()
        if cell not in sharks
    ]
    for cell, (shark, facing) in sharks.items():
        pieces.append(
            {"cell": place(cell, n), "shape": "shark", "label": str(shark), "facing": facing}
        )

    def shade(owner: int, timer: int) -> int:
        """Place a smell on the scale of `replay.heat_scale`."""
        return (owner - 1) % len(SMELL_SHADES) * (k + 1) + max(0, min(timer, k))

    def tip(cell: Cell) -> list[Message]:
        said = [message("player.cell", cell=cell)]
        if cell in sharks:
            said.append(message("player.own_cell_shark", shark=sharks[cell][0]))
        if cell in smells:
            owner, timer = map(str, smells[cell])
            said.append(message("player.own_cell_smell", shark=owner, left=timer))
        return said

    scene: Scene = {
        "n": n,
        "heat": [shade(*smells[cell]) if cell in smells else None for cell in exits(n)],
        "corners": [label(smells[cell][1]) if cell in smells else "" for cell in exits(n)],
        "pieces": pieces,
        "rings": [],
        "routes": [],
        "tips": [tip(cell) for cell in exits(n)],
    }
    if n <= ROOMY_SIDE:
        scene["unit"] = message("player.timer_unit")
    return scene
