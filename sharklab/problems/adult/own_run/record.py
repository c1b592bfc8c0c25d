"""A learner's own Adult Shark run, for the player. It holds only what was read."""

from typing import TypedDict

from sharklab.problem.guide import Difference, Ending, Steps
from sharklab.problem.replay import Record
from sharklab.problems.adult.colours import SMELL_SHADES
from solvers.adult.board import AdultBoard
from solvers.grid import Cell, Direction, exits


class OwnSecond(TypedDict):
    sharks: list[tuple[int, int, int]]  # (number, cell, facing)
    smells: list[tuple[int, int, int | None]] | None  # (cell, owner, left); None if not read
    marked: list[int]  # the cell of the first difference


class OwnRecord(Record):
    k: int
    hues: list[str]
    seconds: list[OwnSecond]
    ending: Ending
    printed: int | None


def record(
    board: AdultBoard, own: Steps, found: Difference | None, printed: int | None
) -> OwnRecord:
    n = board.n
    number = {cell: index for index, cell in enumerate(exits(n))}
    cells: dict[int, Cell] = {}
    facings: dict[int, int] = dict(enumerate(board.facings, 1))
    seconds: list[OwnSecond] = []
    for second, state in enumerate(own.states):
        # Where its facing was not read, a shark is drawn as it swam.
        facings |= _headings(n, cells, state["cell"]) | state.get("facing", {})
        before, cells = cells, {s: cell for s, cell in state["cell"].items() if cell in number}
        smells = [
            (number[c], owner, left)
            for c, (owner, left) in state.get("smell", {}).items()
            if c in number
        ]
        marked = _marked(found, before | cells) if found and found.step == second else None
        seconds.append(
            {
                "sharks": [(shark, number[cell], facings[shark]) for shark, cell in cells.items()],
                "smells": smells if "smell" in state else None,
                "marked": [number[marked]] if marked in number else [],
            }
        )
    return {
        "kind": "own-adult",
        "n": n,
        "k": board.k,
        "hues": [fresh for _, fresh in SMELL_SHADES],
        "seconds": seconds,
        "ending": own.ending,
        "printed": printed,
    }


def _headings(n: int, before: dict[int, Cell], after: dict[int, Cell]) -> dict[int, Direction]:
    return {
        shark: direction
        for shark, cell in before.items()
        for direction, target in exits(n)[cell].items()
        if after.get(shark) == target
    }


def _marked(found: Difference, cells: dict[int, Cell]) -> Cell | None:
    return found.key if found.part == "smell" else cells.get(found.key)


def turn_showing(found: Difference) -> int:
    return found.step
