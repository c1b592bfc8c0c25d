"""How often a Python program's own run is read, and its true first wrong step is found.

The programs are read from the folders in SHARKLAB_PROGRAMS, since real learners' are not ours to
publish. Each wrong one has a copy in `probed/`, which tells its own steps by calling PROBE.
"""

import os
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.common import p95
from sharklab.judge.checking import Check
from sharklab.judge.in_process import Solution
from sharklab.judge.own_run import follow
from sharklab.judge.own_run.comparing import OwnRun
from sharklab.judge.results import Result
from sharklab.problem import AnyProblem
from sharklab.problems import PROBLEMS

MOST_PROBES = 1100


class Row(NamedTuple):
    is_read: bool
    outcome: str
    seconds: float | None = None  # of the processor, that reading added to a wrong check


def true_step(problem: AnyProblem, board: Any, probed: str) -> int | None:
    """Find the first step at which a probed copy tells something other than the right run."""
    told: list[tuple[Any, ...]] = []

    def probe(*values: Any) -> None:
        if len(told) < MOST_PROBES:
            told.append(values)

    Solution(probed).run(problem.to_text(board), 10, {"PROBE": probe})
    first = problem.own_run.FIRST_STEP
    right = list(problem.own_run.states(board))[first:]
    for step, (values, state) in enumerate(zip(told, right, strict=False), first):
        if not AGREES[problem.name](values, state):
            return step
    return None if len(told) == len(right) else min(len(told), len(right)) + first


def baby_agrees(values: tuple[Any, ...], state: dict[str, Any]) -> bool:
    """PROBE(row, column, seconds, size, eaten) after a meal, with None for what is not held."""
    right = (*state["cell"], state["second"], state["size"], state["eaten"])
    return all(value in (None, wanted) for value, wanted in zip(values, right, strict=True))


def adult_agrees(values: tuple[Any, ...], state: dict[str, Any]) -> bool:
    """PROBE({shark: (row, column, facing)}, {cell: (owner, left)}) at the start and each second."""
    sharks, smells = ({key: tuple(value) for key, value in each.items()} for each in values)
    right = {shark: (*cell, state["facing"][shark]) for shark, cell in state["cell"].items()}
    return bool(sharks == right and smells == state["smell"])


AGREES = {"baby": baby_agrees, "adult": adult_agrees}


def of_right_program(problem: AnyProblem, source: str) -> Row:
    solution = Solution(source)
    boards = [problem.stored(name)[0] for name in list(problem.rulebook.mistakes)[2:5]]
    runs = [follow(problem, b, solution.run(problem.to_text(b), 4), source, True) for b in boards]
    outcome = "blamed" if any(run.first_wrong for run in runs) else "not blamed"
    return Row(any(run.comparison for run in runs), f"right, and {outcome}")


def of_wrong_program(problem: AnyProblem, source: str, probed: str) -> Row:
    solution, took = Solution(source), []

    def timed_follow(board: Any, result: Result) -> OwnRun:
        start = time.process_time()
        own_run = follow(problem, board, result, source, is_python=True)
        took.append(time.process_time() - start)
        return own_run

    verdict = Check(
        problem,
        lambda texts, seconds: [solution.run(text, seconds) for text in texts],
        lambda *_: None,
        "py",
        follow=timed_follow,
    ).verdict()
    if not verdict.own_run:
        return Row(of_right_program(problem, source).is_read, "wrong, but passed or only slow")
    found, is_read = verdict.own_run.first_wrong, bool(verdict.own_run.comparison)
    step, truth = found and found.step, true_step(problem, verdict.board, probed)
    if is_read and step == truth:
        outcome = "the true step"
    elif step is None:
        outcome = "no step"
    else:
        outcome = "a later step" if truth is not None and step > truth else "a false step"
    return Row(is_read, f"wrong, with {outcome}", took[0])


def row_of(path: Path) -> Row:
    problem, probed = PROBLEMS[path.name.partition("_")[0]], path.parents[1] / "probed" / path.name
    source = path.read_text(encoding="utf-8-sig")
    with TemporaryDirectory() as scratch:
        os.chdir(scratch)
        if probed.exists():
            return of_wrong_program(problem, source, probed.read_text(encoding="utf-8-sig"))
        return of_right_program(problem, source)


def measure() -> Iterator[str]:
    if not (setting := os.environ.get("SHARKLAB_PROGRAMS")):
        yield "skipped: SHARKLAB_PROGRAMS is not set"
        return
    for folder in sorted(Path(setting).resolve().iterdir()):
        if folder.name == "probed" or not folder.is_dir():
            continue
        paths, rows = sorted(folder.glob("*.py")), []
        # A program takes over its interpreter's streams, so each gets its own.
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
            for path, row in zip(paths, pool.map(row_of, paths), strict=True):
                print(path.name, *row, file=sys.stderr)
                rows.append(row)
        yield f"{folder.name}: read {sum(row.is_read for row in rows)} of {len(rows)}"
        for outcome, count in sorted(Counter(row.outcome for row in rows).items()):
            yield f"  {outcome}: {count}"
        if times := [row.seconds for row in rows if row.seconds]:
            yield f"  adds {median(times):.1f} s, p95 {p95(times):.1f} s, most {max(times):.1f} s"
