"""Picks the reading that gives the cells of a program's sharks."""

from collections.abc import Sequence
from itertools import islice

from sharklab.boards.board import B
from sharklab.judge.own_run.positions import Positions, starts_so, states_of
from sharklab.judge.own_run.readings import Guess, guesses, moments
from sharklab.judge.own_run.samples import Sample
from sharklab.judge.own_run.trusting import Trial, trials_of, trusted
from sharklab.problem.guide import Guide, Reader, State

MOST_CONSIDERED = 4  # of the best readers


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
