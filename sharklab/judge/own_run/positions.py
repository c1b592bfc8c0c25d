"""Reads the cells of a program's sharks. All else that is read is tested against them."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple

from sharklab.boards.board import B
from sharklab.judge.own_run.guesses import Guess, first_difference
from sharklab.judge.own_run.samples import MOST_SPARE_STEPS, SURPLUSES, Sample
from sharklab.problem.guide import Guide, State, Steps
from solvers.runs import StuckError


class Positions(NamedTuple, Generic[B]):
    reading: Guess[B]
    surplus: int | None = None  # how many more steps it shows than a finished run took, if known
    sees_ends: bool = False  # it shows the last step of a run, which a heartbeat may miss
    is_proven: bool = False  # it follows the right run on most boards with a right answer
    start: Guess[B] | None = None  # the same variables before the first step, if they are set
    end: Guess[B] | None = None  # the same variables after each step, if `reading` is before each

    @property
    def readings(self) -> list[Guess[B]]:
        return [self.reading, self.end or self.reading, self.start or self.reading]

    def reading_of(self, step: int) -> Guess[B]:
        return self.start if self.start and not step else self.reading

    def steps(self, guide: Guide[B], sample: Sample[B]) -> Steps:
        """Read a run. It stops before a step that may be the reading's fault, not the program's."""
        part = self.reading.part
        own, right_start = self.seen_steps(sample), {part.name: sample.right[0][part.name]}
        start = next(states_of(self.reading_of(0), sample), right_start)
        states = [start, *own.states[1:]]
        if not own.states or (start != right_start and not starts_so(guide, sample, states)):
            return Steps([right_start], "unseen")
        found = first_difference([part], Steps(states, "unseen"), sample.right)
        if found and found.step and not guide.is_plausible(sample.board, states[: found.step + 1]):
            is_last_of_broken = own.ending != "finished" and found.step == len(states) - 1
            # A shark that eats itself for ever stays where it is, but its heartbeat goes on.
            beats_on = len(states) > len(sample.right) + max(SURPLUSES)
            is_shown = self.is_proven and (found.part or beats_on)
            if not is_shown or (is_last_of_broken and self.surplus):
                ends_here = not found.part and sample.ending == "broke"
                return Steps(states[: found.step], "broke" if ends_here else "unseen")
        return Steps(states, own.ending)

    def seen_steps(self, sample: Sample[B]) -> Steps:
        """Read every pass but the surplus ones, and tell whether the run's end is among them."""
        states, ending = list(states_of(self.reading, sample)), sample.ending
        passes = len(sample.visits.get(self.reading.point, ()))
        wanted = passes + self.reading.first_step
        if ending == "finished":
            wanted -= max(self.surplus or 0, 0)
        if len(states) < wanted or passes >= len(sample.right) + MOST_SPARE_STEPS:
            ending = "unseen"
        states = states[: max(wanted, 1)]
        if self.end and ending == "finished" and not self.surplus:
            states += list(states_of(self.end, sample))[len(states) :]
        if ending == "finished" and not self.sees_the_end(sample, len(states) - 1):
            ending = "unseen"
        return Steps(states, ending)

    def sees_the_end(self, sample: Sample[B], last_seen: int) -> bool:
        """Tell whether a finished run had no further step. A heartbeat may miss the last."""
        if self.sees_ends or self.surplus is not None:
            return self.sees_ends
        return last_seen >= sample.last_step or sample.right[last_seen]["second"] == sample.printed


def states_of(reading: Guess[B], sample: Sample[B]) -> Iterator[State]:
    """Read a step at each pass, up to the first at which the variables hold no such thing."""
    name = reading.part.name
    if reading.first_step > 0:
        yield {name: sample.right[0][name]}
    for step, scope in reading.scopes(sample):
        value = reading.reader.read(sample.board, step, scope, {})
        if value is None:
            return
        yield {name: value}


def starts_so(guide: Guide[B], sample: Sample[B], states: Sequence[State]) -> bool:
    """Tell whether the rules, played from a run's own start, take its own first step."""
    name = guide.PARTS[0].name
    try:
        foreseen = guide.next_state(sample.board, [sample.right[0] | states[0]])
    except (KeyError, StuckError):  # the start is off the board, or leaves no move
        return False
    if len(states) == 1:
        return foreseen is None
    return foreseen is not None and foreseen[name] == states[1][name]
