"""The course's boards, and the figures of its two ideas."""

from collections.abc import Mapping, Sequence

from sharklab.base.words import ARROWS
from sharklab.problem import slides
from sharklab.problem.course import Idea
from sharklab.problem.replay import Record
from sharklab.problem.slides import Scene, label, place, rings
from sharklab.problems.adult import replay
from sharklab.problems.adult.formats import from_code
from sharklab.problems.adult.replay import SMELL_SHADES
from solvers.adult.board import AdultBoard
from solvers.adult.rules import AdultRules
from solvers.grid import Cell, Direction, exits
from solvers.messages import Message, message

EXAMPLE = from_code("1-4-4-064rnnb042nbcr092osew-de5f")
BY_HAND = from_code("1-4-4-001teoe082daql0d1nulq-8fe4")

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
    pieces = [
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


def _store() -> list[Record]:
    """Show the example after its first second, and one thing to store in each frame."""
    run = AdultRules(EXAMPLE)
    run.tick()
    sharks, smells = sharks_of(run), smells_of(run)
    cells = {shark: cell for cell, shark in run.sharks.items()}

    places = [[shark, *cells[shark], _coded(run.facing[shark])] for shark in sorted(cells)]
    lines = [
        [_coded(facing), " ".join(map(_coded, line))]
        for facing, line in zip(Direction, EXAMPLE.preferences[0], strict=True)
    ]
    owners = [[*cell, *smells[cell]] for cell in sorted(smells)]

    bare, ringed = waters(EXAMPLE, sharks, {}), waters(EXAMPLE, sharks, {})
    ringed["rings"] = rings([cells[1]], EXAMPLE.n, "focus")
    smelly = waters(EXAMPLE, sharks, smells)
    shown: list[Record] = [
        {
            "scene": bare,
            "sentence": [message("slides.store_sharks")],
            "tables": [_table("sharks", ["shark", "row", "column", "facing"], places)],
        },
        {
            "scene": ringed,
            "sentence": [message("slides.store_lines", facing=_coded(run.facing[1]))],
            "tables": [_table("lines", ["facing", "line"], lines)],
        },
        {
            "scene": smelly,
            "sentence": [message("slides.store_smells", k=EXAMPLE.k)],
            "tables": [_table("smells", ["row", "column", "owner", "timer"], owners)],
        },
    ]
    return [slides.record(shown)]


def _coded(direction: Direction) -> str:
    return f"{ARROWS[direction]}{direction}"


def _table(name: str, head: list[str], rows: Sequence[Sequence[object]]) -> Record:
    title = message(f"slides.table_{name}")
    return {"title": title, "head": head, "rows": [{"cells": list(map(str, row))} for row in rows]}


STORE = Idea("store", EXAMPLE, _store)
ONE_SECOND = Idea("one-second", EXAMPLE, lambda: [replay.record(EXAMPLE)], detail="phases")
