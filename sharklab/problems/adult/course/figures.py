"""The course's boards, and the figures of its two ideas."""

from collections.abc import Sequence

from sharklab.base.words import ARROWS
from sharklab.problem import slides
from sharklab.problem.course import Idea
from sharklab.problem.replay import Record
from sharklab.problem.slides import Picture, rings
from sharklab.problems.adult import replay
from sharklab.problems.adult.formats import from_code
from solvers.adult.rules import AdultRules
from solvers.grid import Direction
from solvers.messages import message

EXAMPLE = from_code("1-4-4-064rnnb042nbcr092osew-de5f")
BY_HAND = from_code("1-4-4-001teoe082daql0d1nulq-8fe4")


def picture_of(run: AdultRules, has_smells: bool = True) -> Picture:
    cells = {shark: cell for cell, shark in run.sharks.items()}
    smells = {cell: (owner, run.timer(cell)) for cell, owner in run.owner.items()}
    return replay.picture(run.board, cells, run.facing, smells if has_smells else None)


def _store() -> list[Record]:
    """Show the example after its first second, and one thing to store in each frame."""
    run = AdultRules(EXAMPLE)
    run.tick()
    cells = {shark: cell for cell, shark in run.sharks.items()}

    places = [[shark, *cells[shark], _coded(run.facing[shark])] for shark in sorted(cells)]
    lines = [
        [_coded(facing), " ".join(map(_coded, line))]
        for facing, line in zip(Direction, EXAMPLE.preferences[0], strict=True)
    ]
    owners = [[*cell, run.owner[cell], run.timer(cell)] for cell in sorted(run.owner)]

    bare = picture_of(run, has_smells=False)
    shown: list[Record] = [
        {
            "picture": bare,
            "sentence": [message("slides.store_sharks")],
            "tables": [_table("sharks", ["shark", "row", "column", "facing"], places)],
        },
        {
            "picture": bare | {"rings": rings([cells[1]], EXAMPLE.n, "focus")},
            "sentence": [message("slides.store_lines", facing=_coded(run.facing[1]))],
            "tables": [_table("lines", ["facing", "line"], lines)],
        },
        {
            "picture": picture_of(run),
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
