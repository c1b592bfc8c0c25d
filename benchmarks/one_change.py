"""How often one change mends a wrong Python program, and whether that change is right.

The slips are model-written, without sight of the edits. Real programs are read from the folder in
SHARKLAB_PROGRAMS, as `baby*.py` and `adult*.py`, since they are not ours to publish.
"""

import os
import sys
import tomllib
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from difflib import unified_diff
from math import inf
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic
from typing import NamedTuple

from sharklab.judge.checking import Check
from sharklab.judge.in_process import Solution
from sharklab.judge.in_terminal.apart import limit_memory
from sharklab.judge.mending import Search
from sharklab.judge.results import Result
from sharklab.problems import PROBLEMS

SLIPS = Path(__file__).parent / "slips"
FRESH_BOARDS = 500  # of a seed that neither a check nor the search uses


class Row(NamedTuple):
    is_mended: bool
    is_wrong: bool  # the change fails one of the fresh boards
    seconds: float


def row_of(name: str, source: str) -> Row | None:
    """Search from the board of its verdict. Give None if it passes, or does not compile."""
    problem, solution = PROBLEMS["baby" if name.startswith("baby") else "adult"], Solution(source)

    def run(texts: Sequence[str], seconds: float) -> list[Result]:
        return [solution.run(text, seconds) for text in texts]

    with TemporaryDirectory() as scratch:
        os.chdir(scratch)
        limit_memory()  # an edit may ask for a list of a billion
        failing = Check(problem, run, lambda *_: None, "py").verdict().board
        if failing is None or solution.refusal:
            return None
        search, started = Search(problem, source, failing), monotonic()
        search.go_on(inf)
        seconds, rng = monotonic() - started, Random(99)
        if not search.found:
            print(name, "none", file=sys.stderr)
            return Row(False, False, seconds)
        diff = unified_diff(source.split("\n"), search.found.source.split("\n"), n=0)
        print(name, f"{seconds:.1f} s", *[*diff][3:], sep="\n    ", file=sys.stderr)
        mended = Solution(search.found.source)
        fresh = (problem.trials.random_board(rng, rng.randint(2, 7)) for _ in range(FRESH_BOARDS))
        misses = (mended.run(problem.to_text(b), 4).answer != problem.solve(b) for b in fresh)
        return Row(True, any(misses), seconds)


def slips(name: str) -> dict[str, str]:
    listed = tomllib.loads((SLIPS / f"{name}.toml").read_text(encoding="utf-8"))["slip"]
    programs = {path.name: path.read_text(encoding="utf-8") for path in SLIPS.glob("*.py")}
    return {
        f"{each['program']} {each['name']}": programs[each["program"]].replace(
            each["old"], each["new"]
        )
        for each in listed
    }


def summary(title: str, programs: dict[str, str]) -> str:
    # A program takes over its interpreter's streams, so each gets its own.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        rows = [row for row in pool.map(row_of, programs, programs.values()) if row]
    mended = [row for row in rows if row.is_mended]
    wrong, seconds = sum(row.is_wrong for row in mended), [row.seconds for row in mended] or [0]
    return f"{title}: {len(mended)} of {len(rows)}, {wrong} wrongly, median {median(seconds):.1f} s"


def measure() -> Iterator[str]:
    yield summary("slips that were tuned on", slips("tuning"))
    yield summary("unseen slips", slips("unseen"))
    if folder := os.environ.get("SHARKLAB_PROGRAMS"):
        paths = sorted(Path(folder).rglob("*.py"))
        yield summary("real programs", {path.name: path.read_text("utf-8-sig") for path in paths})
