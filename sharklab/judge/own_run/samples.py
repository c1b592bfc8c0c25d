"""Watches a program on some boards at its heartbeats: the points that it passes once a step."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from time import monotonic
from types import FrameType
from typing import Generic, NamedTuple

from sharklab.boards.board import B
from sharklab.judge.own_run.probes import Camera, ProbedProgram
from sharklab.judge.results import Result
from sharklab.problem import Problem
from sharklab.problem.guide import Ending, State
from sharklab.problem.variables import SMALL, Scope

# A run is cut short by counting statements, so that a slow computer reads what a fast one does.
MOST_STATEMENTS = 30_000
MOST_HEARTBEATS, MOST_GUESSED = 24, 40
LEAST_RUNS = 4
SURPLUSES = range(-1, 3)

SECONDS = 2.0  # for a learning board. Counting statements cuts nearly every run short before this.
MOST_IDLE = 15_000
MOST_SPARE_STEPS = 8  # watched after the right run has ended


class Passes(NamedTuple):
    """How often one run passed each point."""

    counts: Counter[int]
    set_up: set[int]  # the points that were passed only early in a run that ended
    result: Result | None  # None if it was cut short


def count_passes(program: ProbedProgram, text: str, seconds: float) -> Passes:
    counts: Counter[int] = Counter()
    last_pass: dict[int, int] = {}
    clock = count()

    def tally(point: int, _: FrameType) -> bool:
        counts[point] += 1
        last_pass[point] = next(clock)
        return last_pass[point] > MOST_STATEMENTS

    result = program.run(text, seconds, tally)
    early = next(clock) // 4 if result else 0
    set_up = {point for point, last in last_pass.items() if last < early}
    return Passes(counts, set_up, result)


def heartbeats(runs: Sequence[Passes], step_counts: Iterable[Sequence[int | None]]) -> list[int]:
    """Pick the points that keep step with the runs, by the first count of their steps that fits.

    If none does, as in a program that is seldom right, pick those that are passed least often.
    """
    totals = sum((run.counts for run in runs), Counter[int]())
    whole = sum(not (run.result and run.result.fault == "crash") for run in runs)
    least = max(LEAST_RUNS, whole * 2 / 3)
    for steps in step_counts:
        in_step = {point: _runs_in_step(point, runs, steps) for point in totals}
        best = max(in_step.values(), default=0)
        if best >= least:
            steady = [point for point in totals if in_step[point] >= best - 2]
            return sorted(steady, key=lambda point: (-in_step[point], point))[:MOST_HEARTBEATS]
    repeated = [
        point
        for point in totals
        if sum(point in run.counts and point not in run.set_up for run in runs) * 3 >= len(runs)
        and any(run.counts[point] > 1 for run in runs)
    ]
    return sorted(repeated, key=totals.__getitem__)[:MOST_GUESSED]


def _runs_in_step(point: int, runs: Sequence[Passes], steps: Sequence[int | None]) -> int:
    surpluses = Counter(
        run.counts[point] - taken
        for run, taken in zip(runs, steps, strict=True)
        if taken and taken > 0
    )
    return max(surpluses[surplus] for surplus in SURPLUSES)


@dataclass
class Sample(Generic[B]):
    """A program's run on one board."""

    board: B
    text: str
    right: Sequence[State]
    answer: int
    result: Result | None = None  # None if the run was not watched to its end
    visits: dict[int, list[Scope]] = field(default_factory=dict)  # by point

    @property
    def last_step(self) -> int:
        return len(self.right) - 1

    @property
    def printed(self) -> int | None:
        return self.result.answer if self.result else None

    @property
    def ending(self) -> Ending:
        return ending_of(self.result) if self.result else "unseen"


def ending_of(result: Result) -> Ending:
    return "finished" if result.fault in (None, "silent", "garbled") else "broke"


def blank_sample(problem: Problem[B], board: B) -> Sample[B]:
    right = list(problem.own_run.states(board))
    return Sample(board, problem.to_text(board), right, problem.solve(board))


def learning_samples(problem: Problem[B], source: str) -> list[Sample[B]]:
    program, camera = ProbedProgram(source), Camera()
    samples, runs = [], []
    for board in problem.own_run.learning_boards():
        sample = blank_sample(problem, board)
        run = count_passes(program, sample.text, SECONDS)
        if run.result and run.result.fault == "timeout":
            break  # it hangs between two probes, and each further board might cost as long
        sample.result = run.result
        samples.append(sample)
        runs.append(run)
    step_counts: list[Sequence[int | None]] = [[sample.last_step for sample in samples]]
    if all(sample.answer == sample.last_step for sample in samples):
        step_counts.append([sample.printed for sample in samples])
    points = heartbeats(runs, step_counts)
    for sample in samples:
        sample.result = watch(program, camera, sample, points, SECONDS) or sample.result
        _drop_fixed_tables(sample)
    return [sample for sample in samples if any(sample.visits.values()) or sample.ending != "broke"]


def _drop_fixed_tables(sample: Sample[B]) -> None:
    """Forget the big variables that never change. They hold the input, and only slow the search."""
    scopes = [scope for visits in sample.visits.values() for scope in visits]
    for variable, contents in list(scopes[0].items()) if scopes else ():
        is_big = len(contents.numbers) > SMALL
        if is_big and all(scope.get(variable, contents) is contents for scope in scopes):
            for scope in scopes:
                scope.pop(variable, None)


def watch(
    program: ProbedProgram,
    camera: Camera,
    sample: Sample[B],
    points: Collection[int],
    seconds: float,
    most_visits: int = 0,
) -> Result | None:
    """Run the program, and copy its variables into the sample whenever it passes these points.

    Give its result, or None if the run was cut short while it may still have been making steps.
    """
    most = most_visits or len(sample.right) + MOST_SPARE_STEPS
    visits: dict[int, list[Scope]] = {point: [] for point in points}
    idle, last_copy = 0, monotonic()  # `idle` counts the probes passed since that copy

    def look(point: int, frame: FrameType) -> bool:
        nonlocal idle, last_copy
        idle += 1
        if point in visits and len(visits[point]) < most:
            visits[point].append(camera.scope(frame))
            idle, last_copy = 0, monotonic()
        return idle > MOST_IDLE or (point in visits and min(map(len, visits.values())) == most)

    result = program.run(sample.text, seconds, look)
    sample.visits |= visits
    if not result or (result.fault == "timeout" and monotonic() - last_copy < seconds * 0.75):
        return None
    return result
