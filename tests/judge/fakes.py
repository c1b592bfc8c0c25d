"""Checks of functions that stand in for programs, on a clock that only their runs move."""

from unittest.mock import patch

from sharklab.judge import attempts
from sharklab.judge.checking import Check
from sharklab.judge.own_run.comparing import FirstWrong, OwnRun
from sharklab.judge.report import report
from sharklab.judge.results import Result, result_of_output
from solvers.messages import message

QUICK = 0.01  # seconds


class FakeRunner:
    """`program(board)` gives a number, an output or a Result, and takes `seconds(board)`.

    The computer is `slowness(now)` times slower than that.
    """

    def __init__(self, problem, program, seconds=lambda _: QUICK, slowness=lambda _: 1):
        self.problem, self.program = problem, program
        self.yardstick = lambda: slowness(self.now)
        self.seconds = lambda board: seconds(board) * self.yardstick()
        self.now, self.first_overrun = 0.0, None

    def __call__(self, texts, limit):
        results = [self.run(self.problem.one_board(text), limit) for text in texts]
        self.now += max(result.seconds for result in results)
        if self.first_overrun is None and any(result.overran for result in results):
            self.first_overrun = self.now
        return results

    def run(self, board, limit):
        if (seconds := self.seconds(board)) > limit:
            return Result(fault="timeout", seconds=limit)
        got = self.program(board)
        result = got if isinstance(got, Result) else result_of_output(str(got))
        return result._replace(seconds=seconds)

    def verdict(self, follow=None, language="cpp"):
        check = Check(
            self.problem,
            self,
            lambda *_: None,
            language,
            2,
            follow=follow,
            yardstick=self.yardstick,
        )
        with patch.object(attempts, "monotonic", lambda: self.now):
            verdict = check.verdict()
        assert verdict.runs <= attempts.MOST_RUNS
        return verdict


def verdict_on(problem, program, follow=None):
    """Gives the verdict, and the keys of its findings but for the pace."""
    verdict = FakeRunner(problem, program).verdict(follow)
    return verdict, [key for key in keys(report(verdict).findings) if key != "pace"]


def keys(sentences):
    return [sentence.key.removeprefix("check.") for sentence in sentences]


def runs_like(*names):
    """Stands in for a reading of the run that finds it the same as these mistakes' runs."""
    return lambda *_: OwnRun([message("check.unknown")], FirstWrong(1), None, frozenset(names))
