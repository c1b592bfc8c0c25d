"""What the player is given to show: recorded runs with their figure, packed."""

from functools import lru_cache
from typing import Any

from sharklab.player.figure import distance_figure, smell_figure
from sharklab.problems import AnyProblem
from sharklab.replay.packing import pack


def show_of(runs: list[dict[str, Any]], **more: object) -> str:
    figure = smell_figure(runs[0]["k"]) if runs[0]["kind"] == "adult" else distance_figure()
    return pack({"runs": runs, "figure": figure, **more})


@lru_cache(maxsize=256)
def single_run(problem: AnyProblem, board: object) -> str:
    return show_of([problem.record(problem.rules(board))])
