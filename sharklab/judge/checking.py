"""A whole check: try boards, shrink a failing one, follow the run on it, and name the mistake."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import Generic

from sharklab.boards.board import B
from sharklab.judge import diagnose
from sharklab.judge.attempts import (
    AFTER_OVERRUN,
    MOST_RUNS,
    RERUNS,
    Attempts,
    Progress,
    Variation,
    fault_kind,
    variation,
)
from sharklab.judge.diagnose import Fit
from sharklab.judge.own_run.comparing import OwnRun
from sharklab.judge.pace import Pace, Yardstick, contest_limit
from sharklab.judge.results import Hazard, Result, Runner
from sharklab.judge.shrinking import shrink
from sharklab.judge.trials import BOARDS, trial_boards
from sharklab.judge.yardstick import measure_slowness
from sharklab.problem import Problem
from sharklab.problem.rulebook import Mistake
from solvers.messages import Message

HOPELESS = 24  # a program that answers none of this many boards will answer no more
NAMING_BOARDS = 160  # tried even after a failure, to tell the mistakes apart
BRIEF_BOARDS, BRIEF_SECONDS = 60, 1.5
FOLLOWING_SECONDS = 5.0  # left for reading the run after an overrun
NAMING_FAILURES = 12  # tried on every mistake besides those, if all the boards had to be run
SMALL_SIDE = 10  # on a bigger board, a program that overran may only be slow
SECOND_RUNS = 60  # for shrinking a second failure


@dataclass
class Verdict(Generic[B]):
    problem: Problem[B]
    results: dict[B, Result]  # every board tried
    language: str  # its file's suffix, or "" for a command
    runs: int = 0
    board: B | None = None  # a small one that fails
    second: B | None = None  # one that fails in another way
    named: list[Fit] = field(default_factory=list)
    own_run: OwnRun | None = None  # the program's own run on the board
    variation: Variation[B] | None = None  # another answer that it gave on the board
    pace: Pace[B] | None = None  # of a program that passed
    notes: list[Message] = field(default_factory=list)  # what it took to compile the program

    @property
    def result(self) -> Result:
        """What the program did on the failing board."""
        assert self.board is not None
        return self.results[self.board]

    @property
    def hazards(self) -> list[Hazard]:
        """Each in the order first seen, since one may bring about the next."""
        return list(dict.fromkeys(chain(*(result.hazards for result in self.results.values()))))

    @property
    def kind(self) -> str:
        if self.board is None:
            return "passed"
        if self.result.fault in ("compile", "crash"):
            return "crashed"
        return "timeout" if self.result.overran else "wrong"


class Check(Generic[B]):
    """One check of one program.

    `width` is how many runs `run` can do at once, and `follow` reads the run on the failing board.
    """

    def __init__(
        self,
        problem: Problem[B],
        run: Runner,
        progress: Progress,
        language: str,
        width: int = 1,
        shrinks: bool = True,
        follow: Callable[[B, Result], OwnRun] | None = None,
        yardstick: Yardstick = measure_slowness,
    ) -> None:
        self.problem, self.language, self.shrinks, self.follow = problem, language, shrinks, follow
        self.attempts = Attempts(problem, run, progress, width, yardstick)
        self.results = self.attempts.results
        self.left_out_of_naming: set[B] = set()

    def verdict(self, first: Iterable[B] = ()) -> Verdict[B]:
        """Do the check. `first` holds boards to try first, such as the last one that failed."""
        self.explore(chain(first, trial_boards(self.problem)))
        return self.conclude()

    def verdict_on(self, boards: Iterable[B]) -> Verdict[B]:
        """Do the check on all of these boards, for a runner that can answer no others."""
        for board in boards:
            self.attempts.attempt([board], "trying")
        self.attempts.find_the_answers()
        # Playing every mistake on all of them would take long, and tell no more.
        usual = trial_boards(self.problem)[:NAMING_BOARDS]
        failing = self.attempts.failing()[:NAMING_FAILURES]
        self.left_out_of_naming = self.results.keys() - {*usual, *failing}
        return self.conclude()

    def conclude(self) -> Verdict[B]:
        verdict = Verdict(self.problem, self.results, self.language)
        if failing := self.attempts.failing():
            verdict.board = failing[0]
            if verdict.result.fault != "compile":
                self.look_into(verdict)
        else:
            verdict.pace = self.pace()
        verdict.runs = self.attempts.runs
        return verdict

    def pace(self) -> Pace[B]:
        """Estimate the program's time on the slowest of the biggest boards."""
        board = max(self.results, key=lambda board: (board.n, self.results[board].seconds))
        limit = contest_limit(self.problem, self.language)
        return Pace(board, self.attempts.reference_seconds(board), limit)

    def seconds_to_follow(self) -> float:
        """Give the time that `follow` may take. It is without end unless the program overran."""
        return self.attempts.seconds_left() + FOLLOWING_SECONDS

    def explore(self, boards: Iterable[B]) -> None:
        """Try boards until it is clear how the program does."""
        attempts = self.attempts
        for most_runs in (HOPELESS, NAMING_BOARDS, BOARDS):
            for batch in attempts.batches(boards, min(most_runs, BOARDS)):
                results = attempts.attempt(batch, "trying")
                if any(result.overran or result.fault == "compile" for result in results):
                    if self.shrinks and results[0].fault != "compile":
                        self.try_briefly(boards)
                    attempts.find_the_answers()
                    return
                if most_runs > NAMING_BOARDS and any(map(attempts.fails, batch)):
                    break
            attempts.find_the_answers()
            if not attempts.answers() or (most_runs >= NAMING_BOARDS and attempts.failing()):
                return

    def try_briefly(self, boards: Iterable[B]) -> None:
        """Go on briefly after an early overrun, which would otherwise hide a known mistake."""
        attempts = self.attempts
        for batch in attempts.batches(boards, BRIEF_BOARDS):
            seconds = attempts.short_limit(batch)
            if attempts.seconds_left() - seconds < AFTER_OVERRUN - BRIEF_SECONDS:
                break
            attempts.attempt(batch, "trying", seconds)

    def look_into(self, verdict: Verdict[B]) -> None:
        """Fill in the verdict on a program that has failed."""
        attempts = self.attempts
        verdict.variation = variation(attempts, sorted(attempts.failing(), key=self.weight))
        suspect = None
        if not verdict.variation:
            if not diagnose.ignores_input(self.results):
                suspect = self.suspect()
            verdict.board = self.small_failure(attempts.failing(), suspect, SECOND_RUNS + RERUNS)
            verdict.variation = variation(attempts, [verdict.board])
        if verdict.variation:  # all else rests on a run that can be repeated
            verdict.board = verdict.variation.board
            return
        assert verdict.board is not None
        kind = fault_kind(verdict.result)
        if others := [b for b in attempts.failing() if fault_kind(self.results[b]) != kind]:
            verdict.second = self.small_failure(others, None, runs_to_spare=0)
        if self.follow and not self.may_be_slow(verdict.board):
            marks_steps = any(result.marks for result in self.results.values())
            result = verdict.result._replace(marks_steps=marks_steps)
            verdict.own_run = self.follow(verdict.board, result)
        if suspect:
            like = verdict.own_run.like if verdict.own_run else None
            verdict.named = diagnose.named(self.problem, self.naming_answers(), like)

    def small_failure(self, failing: list[B], suspect: Mistake | None, runs_to_spare: int) -> B:
        """Shrink the lightest board that fails as the first does, and as the suspect would."""
        results = self.results
        kind = fault_kind(results[failing[0]])

        def is_wanted(board: B) -> bool:
            if suspect:
                return diagnose.explains(self.problem, board, suspect, results[board].answer)
            return fault_kind(results[board]) == kind

        start = next(filter(is_wanted, sorted(failing, key=self.weight)))
        if not self.shrinks or self.may_be_slow(start):
            return start
        return shrink(self.attempts, start, suspect, MOST_RUNS - runs_to_spare)

    def suspect(self) -> Mistake | None:
        """Find a mistake that predicts every answer. It is not named until it is confirmed."""
        fits = diagnose.explaining_all(self.problem, self.naming_answers(), diagnose.LEAST_FAILURES)
        return fits[0].mistake if fits else None

    def naming_answers(self) -> dict[B, int | None]:
        answers = self.attempts.answers().items()
        return {board: got for board, got in answers if board not in self.left_out_of_naming}

    def weight(self, board: B) -> tuple[int, ...]:
        return self.problem.trials.weight(board)

    def may_be_slow(self, board: B) -> bool:
        """Tell whether more time might have done. Then no smaller board or step shows a bug."""
        return self.results[board].overran and board.n > SMALL_SIDE
