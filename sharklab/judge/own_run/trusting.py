"""Tests a reading of the sharks' cells on the samples, and decides how far to trust it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sharklab.boards.board import B
from sharklab.judge.own_run.positions import Positions, states_of
from sharklab.judge.own_run.readings import Guess
from sharklab.judge.own_run.samples import Sample
from sharklab.problem.guide import Guide, State

FIRST_FEW = 4  # boards
LEAST_BOARDS = 3  # on which a reading must hold, to count as evidence
PLAUSIBLE_SHARE = 0.8  # of the boards
PLAUSIBLE_AFTER = 4  # steps from the first difference on
RIGHT_START = 1.5  # steps, on average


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
