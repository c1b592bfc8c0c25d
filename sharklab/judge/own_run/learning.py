"""Tests the guesses at where a program keeps its sharks' cells, and picks one to trust."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from sharklab.boards.board import B
from sharklab.judge.own_run.guesses import Guess, guesses, moments
from sharklab.judge.own_run.positions import Positions, starts_so, states_of
from sharklab.judge.own_run.samples import Sample
from sharklab.problem.guide import Guide, Reader, State

FIRST_FEW = 4  # boards
LEAST_BOARDS = 3  # on which a reading must hold, to count as evidence
PLAUSIBLE_SHARE = 0.8  # of the boards
PLAUSIBLE_AFTER = 4  # steps from the first difference on
RIGHT_START = 1.5  # steps, on average

MOST_CONSIDERED = 4  # of the best readers


class Trial(NamedTuple):
    """How one reading does on one sample."""

    right_steps: int  # before the first difference
    plausible_steps: int  # before the first that is not
    passes: int  # the steps that it would show if all were plausible
    surplus: int | None  # if there is no difference

    @property
    def makes_sense(self) -> bool:
        """It never differs, or is plausible at its first difference and for a while after."""
        if self.surplus is not None:
            return True
        # The last pass may come after the run is over, and hold anything.
        wanted = min(self.passes - 1, self.right_steps + PLAUSIBLE_AFTER)
        return self.plausible_steps >= max(wanted, self.right_steps + 1)


def _trial_of(guide: Guide[B], reading: Guess[B], sample: Sample[B]) -> Trial:
    name, right = reading.part.name, sample.right
    states: list[State] = []
    agreeing = 0  # states, from the start
    for step, state in enumerate(states_of(reading, sample)):
        if agreeing == step < len(right) and state[name] == right[step][name]:
            agreeing += 1
        elif step == 0 or not guide.is_plausible(sample.board, [*states, state]):
            break
        states.append(state)
    shown = len(sample.visits.get(reading.point, ())) + reading.first_step
    has_no_difference = agreeing >= min(shown, len(right))
    surplus = shown - len(right) if has_no_difference else None
    if sample.ending != "finished" and reading.first_step and len(states) == shown:
        # The last pass may be in the step that the program did not get through.
        shown -= 1
        del states[shown:]
    return Trial(max(min(agreeing, shown) - 1, 0), max(len(states) - 1, 0), shown - 1, surplus)


def trials_of(guide: Guide[B], reading: Guess[B], samples: Sequence[Sample[B]]) -> list[Trial]:
    """Try a reading on every sample. Give nothing if the first few already rule it out."""
    trials = [_trial_of(guide, reading, sample) for sample in samples[:FIRST_FEW]]
    is_hopeful = any(t.makes_sense and t.plausible_steps for t in trials) or _starts_right(trials)
    return (
        trials + [_trial_of(guide, reading, s) for s in samples[FIRST_FEW:]] if is_hopeful else []
    )


def _starts_right(trials: Sequence[Trial]) -> bool:
    return sum(trial.right_steps for trial in trials) >= len(trials) * RIGHT_START


def trusted(
    reading: Guess[B], samples: Sequence[Sample[B]], trials: Sequence[Trial]
) -> Positions[B] | None:
    """Test a reading. A right answer may come of a wrong run, so not every board has to agree."""
    answered = [t for t, each in zip(trials, samples, strict=True) if each.printed == each.answer]
    surpluses = Counter(t.surplus for t in answered if t.surplus is not None and t.surplus >= -1)
    surplus, agreeing = surpluses.most_common(1)[0] if surpluses else (None, 0)
    if surplus is not None and agreeing >= LEAST_BOARDS and agreeing * 2 >= len(answered):
        return Positions(reading, surplus, sees_ends=surplus >= 0, is_proven=True)
    makes_sense = sum(trial.makes_sense for trial in trials) >= len(trials) * PLAUSIBLE_SHARE
    is_doubtful = len(answered) > LEAST_BOARDS and agreeing * 3 < len(answered)
    moves = sum(trial.plausible_steps > 0 for trial in trials) >= LEAST_BOARDS
    if not moves or not (makes_sense or (_starts_right(trials) and not is_doubtful)):
        return None
    if surplus is not None and agreeing > 1:
        return Positions(reading, surplus, sees_ends=surplus >= 0)
    ends_seen = sum(trial.surplus is not None and trial.surplus >= 0 for trial in trials)
    return Positions(reading, sees_ends=ends_seen >= LEAST_BOARDS)


def learn_positions(guide: Guide[B], samples: Sequence[Sample[B]]) -> Positions[B] | None:
    """Find the reading that follows the right run furthest, if it can be trusted."""
    part, ends = guide.PARTS[0], [len(sample.right) for sample in samples]
    readings = [each for at in moments(samples) for each in guesses(part, samples, ends, at)]
    # A variable that holds the start is the shark. Another may hold a fish that it passes over.
    hold_the_start = {each.reader for each in readings if _holds_the_start(each, samples)}
    ranked = []
    for reading in readings:
        trials = trials_of(guide, reading, samples)
        if trials and (positions := trusted(reading, samples, trials)):
            is_shark = reading.reader in hold_the_start
            ranked.append(((is_shark, *_rank(positions, trials)), positions, trials))
    ranked.sort(key=lambda each: each[0], reverse=True)
    best_of_each: dict[Reader[B], tuple[Positions[B], list[Trial]]] = {}
    for _, positions, trials in ranked:
        best_of_each.setdefault(positions.reading.reader, (positions, trials))
    best = list(best_of_each.values())[:MOST_CONSIDERED]
    for positions, _ in best:
        reading = positions.reading
        if not reading.first_step and _is_real_start(guide, reading, samples):
            return positions._replace(end=_end_of(reading, samples))
        if reading.first_step and (start := _start_of(guide, reading, samples)):
            return positions._replace(start=start)
    # With no start, it may be the cell of a search. Right answers or whole runs must vouch for it.
    for positions, trials in best:
        is_vouched = positions.is_proven or _has_whole_runs(samples, trials)
        if positions.reading.first_step and is_vouched:
            return positions
    return None


def _has_whole_runs(samples: Sequence[Sample[B]], trials: Sequence[Trial]) -> bool:
    """Tell whether most runs finished, each with only plausible steps."""
    ended = [t for t, each in zip(trials, samples, strict=True) if each.ending == "finished"]
    return len(ended) * 2 > len(samples) and all(t.plausible_steps == t.passes for t in ended)


def _end_of(reading: Guess[B], samples: Sequence[Sample[B]]) -> Guess[B] | None:
    """Find where the same variables are seen after each step, for a reading before each.

    A loop that runs out does not come back to its top, so the last step may show only there.
    """
    finished = [sample for sample in samples if sample.ending == "finished"]
    runs = [list(states_of(reading, sample))[1:] for sample in finished]
    for point in samples[0].visits if runs else ():
        later = reading._replace(point=point, first_step=1)
        pairs = zip(finished, runs, strict=True)
        if all(list(states_of(later, sample))[1:] == run for sample, run in pairs):
            return later
    return None


def _start_of(guide: Guide[B], reading: Guess[B], samples: Sequence[Sample[B]]) -> Guess[B] | None:
    """Find where the same variables hold the start, for a reading after each step."""
    first_steps = [_first_step(reading, sample) for sample in samples]
    for point in samples[0].visits:
        earlier = reading._replace(point=point, first_step=0)
        pairs = zip(samples, first_steps, strict=True)
        is_twin = all(_first_step(earlier, sample) == step for sample, step in pairs)
        if is_twin and _is_real_start(guide, earlier, samples):
            return earlier
    return None


def _first_step(reading: Guess[B], sample: Sample[B]) -> State | None:
    return next(islice(states_of(reading, sample), 1, None), None)


def _is_real_start(guide: Guide[B], reading: Guess[B], samples: Sequence[Sample[B]]) -> bool:
    """Tell whether a start is mostly right, or explains first steps better than the right one."""
    name = reading.part.name
    right = gain = 0
    for sample in samples:
        if own := list(islice(states_of(reading, sample), 2)):
            right += own[0][name] == sample.right[0][name]
            rightly = [sample.right[0], *own[1:]]
            gain += starts_so(guide, sample, own) - starts_so(guide, sample, rightly)
    return right * 2 > len(samples) or gain > 0


def _rank(positions: Positions[B], trials: Sequence[Trial]) -> tuple[int, ...]:
    """Order readings: by right steps, then by how well they see a run end, then by their looks."""
    reading = positions.reading
    return (
        sum(trial.right_steps for trial in trials),
        positions.is_proven,
        -abs(positions.surplus or 0),
        sum(trial.plausible_steps == trial.passes for trial in trials),
        sum(trial.plausible_steps for trial in trials),
        *reading.plainness,
        reading.reader.quality,
        reading.first_step == 0,
    )


def _holds_the_start(reading: Guess[B], samples: Sequence[Sample[B]]) -> bool:
    return reading.first_step == 0 and all(
        value == sample.right[0][reading.part.name]
        for sample in samples
        for _, value in reading.values(sample, [{}])
    )
