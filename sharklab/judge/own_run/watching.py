"""Follows a Python program on one board by its variables."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple

from sharklab.boards.board import B
from sharklab.judge.own_run.causes import Cause, KnownRun, learn_cause
from sharklab.judge.own_run.comparing import Origin, OwnRun, compare
from sharklab.judge.own_run.guesses import Guess
from sharklab.judge.own_run.learning import learn_positions
from sharklab.judge.own_run.positions import Positions
from sharklab.judge.own_run.probes import Camera, ProbedProgram
from sharklab.judge.own_run.samples import Sample, blank_sample, ending_of, learning_samples, watch
from sharklab.judge.own_run.tracing import Heartbeat, last_store
from sharklab.judge.results import Result
from sharklab.problem import Problem

SECONDS, HANG_SECONDS = 3.0, 0.7
MOST_CELLS_WATCHED = 1000  # cells times steps, in a run that is watched at every heartbeat


class Learnt(NamedTuple, Generic[B]):
    samples: Sequence[Sample[B]]
    positions: Positions[B]

    @property
    def heartbeat(self) -> Heartbeat:
        guess = self.positions.reading
        return Heartbeat(guess.point, guess.first_step, guess.reader.counts_from)


@lru_cache(maxsize=2)
def learn(problem: Problem[B], source: str) -> Learnt[B] | None:
    """Learn which of a program's variables hold its sharks."""
    samples = learning_samples(problem, source)
    positions = learn_positions(problem.own_run, samples)
    return positions and Learnt(samples, positions)


def from_variables(
    problem: Problem[B], board: B, result: Result, source: str, has_time: Callable[[], bool]
) -> OwnRun | None:
    """Compare the run that gave this result with the right one. None if it cannot be read."""
    learnt = learn(problem, source)
    if not learnt:
        return None
    guide, sample = problem.own_run, blank_sample(problem, board)
    _watch(source, sample, result, learnt.positions.readings)
    if sample.printed is not None and sample.printed != result.answer:
        return None  # this run is not the one to explain
    run = KnownRun(guide, sample, learnt.positions.steps(guide, sample))
    if not run.found and len(run.own.states) == 1 and sample.last_step:
        return None
    causes = _causes(source, learnt, run, has_time)
    if causes:
        readings = [*learnt.positions.readings, *(cause.reading for cause in causes)]
        _watch(source, sample, result, readings, len(run.own.states) + 1)
    for reading, is_faulty in causes:
        # A value may differ harmlessly in a corner that no learning board had.
        if is_faulty or run.agrees(reading) or run.evidence(reading).explains:
            run.add(reading)
    run.drop_idle_passes()
    origin = Origin()
    if run.found and run.found.part:
        by_part = {cause.reading.part.name: cause.reading for cause in causes}
        reading = by_part.get(run.found.part) or learnt.positions.reading_of(run.found.step)
        spelt, owner = reading.reader.spelt(run.found.key), reading.reader.places[0].variable
        moment = learnt.heartbeat, run.found.step
        origin = Origin(spelt, last_store(source, sample.text, *moment, spelt, owner.function))
    own = run.own._replace(counts_from=learnt.positions.reading.reader.counts_from)
    if not run.found and len(own.states) == len(sample.right) and ending_of(result) == "broke":
        own = own._replace(ending="broke")
    return compare(problem, sample, own, origin)


def _watch(
    source: str, sample: Sample[B], result: Result, readings: Sequence[Guess[B]], most: int = 0
) -> None:
    """Watch a run for some readings: all of it, or only its first `most` steps."""
    points = {reading.point for reading in readings}
    camera = Camera({place.variable for each in readings for place in each.reader.places})
    seconds = HANG_SECONDS if result.fault == "timeout" else SECONDS
    seen = watch(ProbedProgram(source, points), camera, sample, points, seconds, most)
    # Under the probes and a short limit, a fault that the check did not meet shows nothing.
    if not most and seen and seen.fault in (None, result.fault):
        # The check may have found the answer in another place than the usual one.
        sample.result = result if seen.lines and seen.lines == result.lines else seen


def _causes(
    source: str, learnt: Learnt[B], run: KnownRun[B], has_time: Callable[[], bool]
) -> list[Cause[B]]:
    """Learn the other parts. A short wrong run counts too: its bug may be on no learning board."""
    guide, sample = run.guide, run.sample
    runs = [KnownRun(guide, each, learnt.positions.steps(guide, each)) for each in learnt.samples]
    if run.found and sample.board.n**2 * run.end <= MOST_CELLS_WATCHED:
        points = learnt.samples[0].visits.keys()
        watch(ProbedProgram(source, points), Camera(), sample, points, HANG_SECONDS, run.end + 1)
        states = [state.copy() for state in run.own.states]
        runs.append(KnownRun(guide, sample, run.own._replace(states=states)))
    causes = []
    for part in guide.PARTS[1:]:
        if has_time() and (cause := learn_cause(part, runs, learnt.positions.reading.moment)):
            causes.append(cause)
            for each in runs:
                each.add(cause.reading)
    return causes
