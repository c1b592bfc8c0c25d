"""Learns where a program keeps what lies behind its moves, such as a size or the smells.

Many variables hold the right value for a while. One that then differs is believed only if the
rules, played from its value, make the moves that the program made.
"""

from collections.abc import Hashable, Sequence
from typing import Generic, NamedTuple

from sharklab.boards.board import B
from sharklab.judge.own_run.guesses import Guess, Moment, first_difference, guesses, moments
from sharklab.judge.own_run.samples import Sample
from sharklab.problem.guide import Guide, Part, State, Steps
from solvers.runs import StuckError

LEAST_BOARDS = 2  # on which a value must change, or explain a wrong step
SEEN_SHARE = 0.75  # of the trusted steps, at which a reading must give a value


class Cause(NamedTuple, Generic[B]):
    reading: Guess[B]
    is_faulty: bool  # it is known to differ from the rules, and to explain wrong steps so


class Evidence(NamedTuple):
    """How a reading does on one run, up to its first wrong step."""

    seen: int  # steps at which it gave a value
    right: int  # of those, before it first differs
    changes: bool = False
    explains: bool = False  # the wrong step follows from it
    is_refuted: bool = False  # a right step does not


class KnownRun(Generic[B]):
    """A sample, with the parts that have been read so far."""

    def __init__(self, guide: Guide[B], sample: Sample[B], own: Steps) -> None:
        self.guide, self.sample, self.own = guide, sample, own
        self.parts = [guide.PARTS[0]]
        self.found = first_difference(self.parts, own, sample.right)

    @property
    def end(self) -> int:
        """The number of steps, from 0, that are right in all that is known."""
        return self.found.step if self.found else len(self.own.states)

    def add(self, reading: Guess[B]) -> None:
        for step, value in reading.values(self.sample, self.own.states):
            if value is not None:
                self.own.states[step][reading.part.name] = value
        self.parts.append(reading.part)
        self.found = first_difference(self.parts, self.own, self.sample.right)

    def drop_idle_passes(self) -> None:
        """Forget the passes after the right run's end, if nothing but a clock changes in the first.

        A loop that only fails to end takes no further step.
        """
        states, end = self.own.states, len(self.sample.right)
        names = [part.name for part in self.parts if not part.is_printed]
        if len(states) <= end:
            return
        last, after = states[end - 1 : end + 1]
        if all(last[name] == after[name] for name in names if name in last and name in after):
            self.own = self.own._replace(states=states[:end], ending="unseen")
            self.found = first_difference(self.parts, self.own, self.sample.right)

    def agrees(self, reading: Guess[B]) -> bool:
        part, right = reading.part, self.sample.right
        values = reading.values(self.sample, self.own.states[: self.end])
        return not any(
            v is not None and part.differences(v, right[s][part.name]) for s, v in values
        )

    def hides_the_stop(self, reading: Guess[B]) -> bool:
        """Tell whether a run stops early, and the reading misses the value that it stopped with."""
        stops = self.found and self.own.ending == "finished" and self.end == len(self.own.states)
        seen = (step for step, _ in reading.scopes(self.sample))
        is_telling = stops and self.end > 1 and not reading.part.changes_in_mid_step
        return bool(is_telling) and self.end - 1 not in seen

    def evidence(self, reading: Guess[B]) -> Evidence:
        part, right = reading.part, self.sample.right
        values = reading.values(self.sample, self.own.states[: self.end])
        seen = {step: value for step, value in values if value is not None}
        wrong = [s for s, value in seen.items() if part.differences(value, right[s][part.name])]
        first = next(iter(seen.values()), None)
        changes = any(value != first for value in seen.values())
        so_far = Evidence(len(seen), list(seen).index(wrong[0]) if wrong else len(seen), changes)
        if not wrong:
            return so_far
        if part.is_printed:
            is_answer = self.is_answer(reading)
            # If the answer is the right one for where the run ended, the difference did not last.
            at_end = right[min(len(self.own.states), len(right)) - 1][part.name]
            explains = is_answer is True and self.sample.printed != at_end
            return so_far._replace(explains=explains, is_refuted=is_answer is False)
        for step in wrong:
            follows = self.follows([*right[:step], {**right[step], part.name: seen[step]}])
            if step + 1 == self.end and self.found:
                return so_far._replace(explains=follows)
            if not follows:
                return so_far._replace(is_refuted=True)
        return so_far

    def is_answer(self, reading: Guess[B]) -> bool | None:
        """Tell whether the last value is what was printed. None if either is not known."""
        if self.own.ending != "finished" or self.sample.printed is None:
            return None
        values = dict(reading.values(self.sample, self.own.states))
        last = values.get(len(self.own.states) - 1)
        return None if last is None else bool(last == self.sample.printed)

    def follows(self, states: Sequence[State]) -> bool:
        """Tell whether the rules, played from these states, take the program's next step."""
        step = len(states)
        try:
            foreseen = self.guide.next_state(self.sample.board, states)
        except StuckError:  # a shark with no move stays, vanishes or crashes: all are wrong steps
            return self.found is not None and self.found.step == step
        if step >= len(self.own.states):
            return foreseen is None or self.own.ending == "unseen"
        return foreseen is not None and not first_difference(
            self.parts, Steps([self.own.states[step]], "unseen"), [foreseen]
        )


def learn_cause(part: Part[B], runs: Sequence[KnownRun[B]], likeliest: Moment) -> Cause[B] | None:
    """Find the reading that explains most wrong steps, or else one that is always right."""
    samples, ends = [run.sample for run in runs], [run.end for run in runs]
    readings: list[Guess[B]] = []
    always_right = None
    tried = set()
    for moment in dict.fromkeys([likeliest, *moments(samples)]):
        if always_right:
            if not (part.changes_in_mid_step and any(run.found for run in runs)):
                return Cause(_at_best_moment(always_right, runs), is_faulty=False)
            if (view := _view(always_right, samples, moment)) in tried:
                continue
            tried.add(view)
        fresh = guesses(part, samples, ends, moment)
        fresh.sort(key=lambda each: (each.reader.quality, each.plainness), reverse=True)
        readings += fresh
        always_right = always_right or next((r for r in fresh if _is_always_right(r, runs)), None)
    if always_right:
        variable = always_right.reader.places[0].variable
        readings = [each for each in readings if each.reader.places[0].variable == variable]
    ranked = [(rank, each) for each in readings if (rank := _rank_as_fault(each, runs))]
    rank, best = max(ranked, key=lambda each: each[0], default=(None, None))
    explained = rank[0] if rank else 0
    if always_right and not (explained and part.changes_in_mid_step):
        return Cause(_at_best_moment(always_right, runs), is_faulty=False)
    return best and Cause(best, is_faulty=explained >= LEAST_BOARDS)


def _view(reading: Guess[B], samples: Sequence[Sample[B]], moment: Moment) -> Hashable:
    """Give a value that is equal for moments at which a reading's variables hold the same."""
    point, first_step = moment
    variables = [place.variable for place in reading.reader.places]
    scopes = [scope for sample in samples for scope in sample.visits[point]]
    return first_step, *(scope.get(variable) for scope in scopes for variable in variables)


def _is_always_right(reading: Guess[B], runs: Sequence[KnownRun[B]]) -> bool:
    if not all(run.agrees(reading) and not run.hides_the_stop(reading) for run in runs):
        return False
    evidence = [run.evidence(reading) for run in runs]
    return _is_seen(evidence, runs) and sum(each.changes for each in evidence) >= LEAST_BOARDS


def _at_best_moment(reading: Guess[B], runs: Sequence[KnownRun[B]]) -> Guess[B]:
    """Move a right reading to where it sees most steps, such as the start too."""

    def steps_seen(moved: Guess[B]) -> int:
        return sum(step < len(r.own.states) for r in runs for step, _ in moved.scopes(r.sample))

    at = moments([run.sample for run in runs])
    moved = [reading._replace(point=point, first_step=first) for point, first in at]
    better = [each for each in moved if steps_seen(each) > steps_seen(reading)]
    better.sort(key=steps_seen, reverse=True)
    return next((each for each in better if _is_always_right(each, runs)), reading)


def _is_seen(evidence: Sequence[Evidence], runs: Sequence[KnownRun[B]]) -> bool:
    later_steps = sum(max(run.end - 1, 0) for run in runs)
    return sum(each.seen for each in evidence) >= later_steps * SEEN_SHARE


def _rank_as_fault(reading: Guess[B], runs: Sequence[KnownRun[B]]) -> tuple[int, ...] | None:
    """Rank a reading that explains half of the wrong steps. None if it does not."""
    to_explain = 0 if reading.part.is_printed else sum(bool(run.found) for run in runs)
    evidence, unexplained = [], 0
    for run in sorted(runs, key=lambda run: not run.found):  # most guesses fail at a wrong step
        evidence.append(run.evidence(reading))
        unexplained += bool(to_explain and run.found and not evidence[-1].explains)
        if evidence[-1].is_refuted or unexplained * 2 > to_explain:
            return None
    explained = sum(each.explains for each in evidence)
    changes = sum(each.changes for each in evidence) >= LEAST_BOARDS
    # A value that does not change in time may be the bug, unless it is a constant.
    is_live = changes or (explained >= LEAST_BOARDS and _varies(reading, runs))
    if not is_live or not _is_seen(evidence, runs):
        return None
    if to_explain and sum(bool(run.is_answer(reading)) for run in runs) * 2 > len(runs):
        return None  # it is the answer, and explains by chance
    right, seen = sum(each.right for each in evidence), sum(each.seen for each in evidence)
    return explained, reading.reader.quality, right, seen


def _varies(reading: Guess[B], runs: Sequence[KnownRun[B]]) -> bool:
    values = (value for run in runs for _, value in reading.values(run.sample, run.own.states))
    first = next(values, None)
    return any(value not in (None, first) for value in values)
