"""A learner's own Baby Shark run, for the player. It holds only what was read."""

from itertools import takewhile
from typing import TypedDict

from sharklab.problem.guide import Difference, Ending, Steps
from sharklab.problem.replay import Record
from sharklab.problems.baby.replay import fish_kinds
from solvers.baby.board import BabyBoard
from solvers.baby.rules import BabyRules, Shark
from solvers.grid import exits


class OwnTurn(TypedDict):
    cell: int  # of the meal
    shark: int  # where the program has its shark after it
    size: int | None
    eaten: int | None
    second: int | None
    kinds: str  # as `fish_kinds`


class OwnRecord(Record):
    fish: list[int]
    turns: list[OwnTurn]
    marked: int | None  # the turn whose numbers are the first wrong ones
    ending: Ending
    printed: int | None


def record(
    board: BabyBoard, own: Steps, found: Difference | None, printed: int | None
) -> OwnRecord:
    n, run = board.n, BabyRules(board)
    on_board = list(takewhile(lambda state: state["cell"] in exits(n), own.states))
    turns: list[OwnTurn] = []
    for state in on_board:
        row, column = cell = state["cell"]
        if turns:
            run.shark = run.grow(run.shark._replace(eaten=run.shark.eaten + 1))
        # The fish are drawn for the size that was read, or else for the size by the rules.
        run.shark = Shark(cell, state.get("size", run.shark.size), run.shark.eaten)
        origin = state["origin"] if state.get("origin") in exits(n) else cell
        turns.append(
            {
                "cell": row * n + column,
                "shark": origin[0] * n + origin[1],
                "size": state.get("size"),
                "eaten": state.get("eaten"),
                "second": state.get("second"),
                "kinds": fish_kinds(run),
            }
        )
    return {
        "kind": "own-baby",
        "n": n,
        "fish": [run.fish.get(cell, 0) for cell in exits(n)],
        "turns": turns,
        "marked": found.step if found and turn_showing(found) == found.step else None,
        "ending": own.ending if len(on_board) == len(own.states) else "unseen",
        "printed": printed,
    }


def turn_showing(found: Difference) -> int:
    """A turn shows the numbers after one meal, and the choice of the next."""
    return max(found.step - 1, 0) if found.part in ("", "cell") else found.step
