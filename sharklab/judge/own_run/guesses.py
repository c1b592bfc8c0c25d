"""A reading: one guess at where a part of the state is, and at when to look there."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Generic, NamedTuple

from sharklab.boards.board import B
from sharklab.judge.own_run.samples import Sample
from sharklab.problem.guide import Difference, Glimpse, Part, Reader, State, Steps, Value
from sharklab.problem.variables import Scope

FIRST_STEPS = (0, 1)  # a heartbeat comes before each step, or after it

Moment = tuple[int, int]  # a reading's point and first step


class Guess(NamedTuple, Generic[B]):
    part: Part[B]
    reader: Reader[B]
    point: int
    first_step: int  # the step that is complete at the point's first pass

    @property
    def moment(self) -> Moment:
        return self.point, self.first_step

    def scopes(self, sample: Sample[B]) -> Iterator[tuple[int, Scope]]:
        return _scopes(sample, self.point, self.first_step)

    def values(self, sample: Sample[B], known: Sequence[State]) -> Iterator[tuple[int, Value]]:
        """Yield each step with the part's value, as far as the known states go."""
        for step, scope in self.scopes(sample):
            if step >= len(known):
                return
            yield step, self.reader.read(sample.board, step, scope, known[step])

    @property
    def plainness(self) -> tuple[int, int]:
        """Higher for what a learner would call the variable: a global, and not nested."""
        places = self.reader.places
        return (
            -sum(bool(place.variable.function) for place in places),
            -sum(len(place.path) for place in places),
        )


def _scopes(sample: Sample[B], point: int, first_step: int) -> Iterator[tuple[int, Scope]]:
    return enumerate(sample.visits.get(point, ()), first_step)


def moments(samples: Sequence[Sample[B]]) -> list[Moment]:
    points = {point for sample in samples for point in sample.visits}
    return list(product(sorted(points), FIRST_STEPS))


def guesses(
    part: Part[B], samples: Sequence[Sample[B]], ends: Sequence[int], moment: Moment
) -> list[Guess[B]]:
    """List the readings worth testing. Each sample is trusted to be right before its end."""
    runs = [
        [
            Glimpse(sample.board, step, sample.right[step], scope)
            for step, scope in _scopes(sample, *moment)
            if step < end
        ]
        for sample, end in zip(samples, ends, strict=True)
    ]
    seen = [run for run in runs if run]
    return [Guess(part, reader, *moment) for reader in part.guesses(seen)] if seen else []


def first_difference(
    parts: Sequence[Part[B]], own: Steps, right: Sequence[State]
) -> Difference | None:
    """Find the first step at which a part differs, or at which only one of the runs goes on."""
    for step, (mine, theirs) in enumerate(zip(own.states, right, strict=False)):
        for part in parts:
            if part.name in mine and (keys := part.differences(mine[part.name], theirs[part.name])):
                return Difference(step, part.name, keys[0])
    if len(own.states) > len(right):
        return Difference(len(right))
    if len(own.states) < len(right) and own.ending != "unseen":
        return Difference(len(own.states))
    return None
