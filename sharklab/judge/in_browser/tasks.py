"""What the workbench can ask for: a whole check, one run, or a reading of pasted marks."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from math import inf
from time import monotonic
from typing import Any

from sharklab.boards.board import B
from sharklab.judge.checking import Check, Verdict
from sharklab.judge.in_browser import course_stage, other_problem, replies
from sharklab.judge.in_browser.replies import Reply
from sharklab.judge.in_page import BrowserRunner, progress_to
from sharklab.judge.own_run import follow, from_marks
from sharklab.judge.own_run.comparing import OwnRun
from sharklab.judge.pace import seconds_to_wait
from sharklab.judge.results import Result
from sharklab.judge.yardstick import measure_slowness
from sharklab.problem import AnyProblem, Problem
from solvers.messages import BoardError

# How much the browser slows a language, over how much it slows Python: see `benchmarks/pace.py`.
ENGINE_COSTS = {"c": 0.55, "cpp": 0.55, "js": 18}


class Tasks:
    """One request, with a method for each task."""

    def __init__(
        self,
        asked: Mapping[str, Any],
        post: Callable[[str], None],
        problems: Mapping[str, AnyProblem],
    ) -> None:
        self.asked, self.post, self.problems = asked, post, problems
        self.problem = problems[asked["problem"]]
        self.runner = BrowserRunner(asked, post)

    def check(self) -> Reply:
        """Check the program, as a solution of another problem if it plainly is one."""
        self._progress("trying")
        verdict = self._verdict(self.problem)
        if other := other_problem.meant(verdict, self.problems.values(), self.runner):
            self.runner = BrowserRunner(self.asked, self.post)
            verdict = self._verdict(other)
        verdict.notes = self.runner.notes
        if self.asked.get("stage"):
            return course_stage.of_whole_run(verdict, self.asked["figure"])
        switched = verdict.problem is not self.problem
        return replies.of_verdict(verdict, self.asked["figure"], switched)

    def run_on_board(self) -> Reply:
        board = self._board(self.problem)
        self._progress("running")
        seconds = seconds_to_wait(board.n, measure_slowness())
        result = self.runner.run(self.problem.to_text(board), seconds)
        output = self.runner.output()
        own_run = None if result.fault == "compile" else self._follow(self.problem, board, result)
        figure, gist = self.asked["figure"], self.asked["gist"]
        return replies.of_run(self.problem, board, result, own_run, output, figure, gist)

    def read_marks(self) -> Reply:
        board = self._board(self.problem)
        self._progress("following")
        own_run = from_marks(self.problem, board, self.asked["output"])
        return replies.of_marks(self.problem, board, own_run, self.asked["figure"])

    def _verdict(self, problem: Problem[B]) -> Verdict[B]:
        def follow_on(board: B, result: Result) -> OwnRun:
            return self._follow(problem, board, result, job.seconds_to_follow())

        run = self.runner
        job: Check[B] = Check(
            problem, run, self._progress, run.language, shrinks=run.can_shrink, follow=follow_on
        )
        verdict = job.verdict(self._last_failing(problem))
        if pace := verdict.pace:
            verdict.pace = pace._replace(seconds=pace.seconds / ENGINE_COSTS.get(run.language, 1))
        return verdict

    def _follow(
        self, problem: Problem[B], board: B, result: Result, seconds: float = inf
    ) -> OwnRun:
        deadline = monotonic() + seconds

        def has_time() -> bool:
            self._progress("following")  # or the page would take the worker for dead
            return monotonic() < deadline

        self._progress("following")
        source = self.asked["source"]
        return follow(problem, board, result, source, self.runner.can_follow, has_time)

    def _progress(self, stage: str, done: int = 0, total: int = 0) -> None:
        progress_to(self.post)(stage, done, total)

    def _last_failing(self, problem: Problem[B]) -> list[B]:
        last = self.asked["last"]
        with suppress(BoardError):
            if last.get("problem") == problem.name and "board" in last:
                return [problem.from_code(last["board"])]
        return []

    def _board(self, problem: Problem[B]) -> B:
        """Read the request's board. Raises BoardError unless it is one that a judge could give."""
        first, *others = problem.read(self.asked["board"], self.problems.values()).boards
        if others:
            raise BoardError("checker.one_board", count=len(others) + 1)
        if first.error:
            raise BoardError(first.error.key, **first.error.args)
        if not problem.to_text(first.whole())[0].isdecimal():
            raise BoardError("checker.mid_run")
        return first.whole()
