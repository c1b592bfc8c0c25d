"""The figures of the two ideas: what to store, and the order of one second."""

from collections.abc import Sequence

from sharklab.base.words import ARROWS
from sharklab.problem import slides
from sharklab.problem.course import Idea
from sharklab.problem.slides import Slide, Slides, Table, rings
from sharklab.problems.adult import replay
from sharklab.problems.adult.course.boards import EXAMPLE
from sharklab.problems.adult.course.pictures import sharks_of, smells_of, waters
from solvers.adult.rules import AdultRules
from solvers.grid import Direction
from solvers.messages import message


def _store() -> list[Slides]:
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
    shown: list[Slide] = [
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


def _table(name: str, head: list[str], rows: Sequence[Sequence[object]]) -> Table:
    title = message(f"slides.table_{name}")
    return {"title": title, "head": head, "rows": [{"cells": list(map(str, row))} for row in rows]}


STORE = Idea("store", EXAMPLE, _store)
ONE_SECOND = Idea("one-second", EXAMPLE, lambda: [replay.record(EXAMPLE)], detail="phases")
