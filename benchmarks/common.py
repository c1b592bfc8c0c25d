"""The boards that are measured, and how times are summed up."""

import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, NamedTuple

from sharklab.problem import AnyProblem
from sharklab.problems import PROBLEMS
from sharklab.problems.baby import BABY
from solvers import BabyBoard
from solvers.grid import Direction, exits
from tests.examples import baby


class Subject(NamedTuple):
    name: str
    problem: AnyProblem
    board: Any


TYPICAL = Subject("typical 6×6", BABY, baby("549024 420345 320566 212345 321654 666666"))


def worst() -> list[Subject]:
    """From `worst/` in the folder of public boards; without that, the two full samples."""
    if folder := os.environ.get("SHARKLAB_PUBLIC_BOARDS"):
        paths = sorted((Path(folder) / "worst").glob("*.txt"))
        kinds = {path: path.stem.partition("-")[0] for path in paths}
        return [
            Subject(path.stem, PROBLEMS[kind], PROBLEMS[kind].one_board(path.read_text()))
            for path, kind in kinds.items()
        ]
    return [Subject(f"{name}-full", each, each.samples["full"]) for name, each in PROBLEMS.items()]


def varied(board: Any, rng: Random) -> Any:
    """As costly as the board, but new to every cache."""
    if isinstance(board, BabyBoard):
        cells = rng.sample([cell for cell in exits(board.n) if cell != board.start], 2)
        return BABY.draft_of(board).with_cells({cell: rng.randint(1, 6) for cell in cells}).board()
    table = [rng.sample(list(Direction), 4) for _ in Direction]
    return replace(board, preferences=(*board.preferences[:-1], table))


def streamlit_run(script: str) -> tuple[str, ...]:
    """Give the command that serves a baseline's script, for `running_app`."""
    return sys.executable, "-m", "streamlit", "run", script, "--server.port"


def p95(values: Sequence[float]) -> float:
    return sorted(values)[ceil(0.95 * len(values)) - 1]


def spread(milliseconds: Sequence[float]) -> str:
    return f"median {median(milliseconds):.0f} ms, p95 {p95(milliseconds):.0f} ms"
