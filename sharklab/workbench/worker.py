"""What the workbench asks of the browser's worker. See `web/types.js` for the JSON."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from math import inf
from time import monotonic
from typing import Any

from sharklab.boards.board import B
from sharklab.course import worker
from sharklab.judge.checking import Check, Verdict
from sharklab.judge.in_page import BrowserRunner, progress_to
from sharklab.judge.languages.java import kit, result
from sharklab.judge.own_run import follow, from_marks
from sharklab.judge.own_run.comparing import OwnRun
from sharklab.judge.pace import seconds_to_wait
from sharklab.judge.results import Result, Runner
from sharklab.judge.trials import handouts
from sharklab.judge.yardstick import measure_slowness
from sharklab.problem import AnyProblem, Problem
from sharklab.site import worker
from sharklab.workbench import replies
from sharklab.workbench.replies import Reply
from solvers.messages import BoardError

# How much the browser slows a language, over how much it slows Python: see `benchmarks/pace.py`.
ENGINE_COSTS = {"c": 0.55, "cpp": 0.55, "js": 18}

NEWS_EVERY = 50  # boards

SECONDS = 1


def check(request: str, post: Callable[[str], None], problems: Mapping[str, AnyProblem]) -> str:
    """Do the request's `task`, and give the reply. `post` tells the page how it is going."""
    asked = json.loads(request)
    if asked["task"] == "start":
        return "{}"
    problem = problems[asked["problem"]]
    try:
        return json.dumps(_reply_to(asked, post, problem, problems))
    except BoardError as error:
        refuse = replies.of_refusal if asked["task"] in ("run", "marks") else replies.of_note
        return json.dumps(refuse(problem, error.message))


def _reply_to(
    asked: Mapping[str, Any],
    post: Callable[[str], None],
    problem: AnyProblem,
    problems: Mapping[str, AnyProblem],
) -> replies.Reply:
    if asked["task"] == "play":
        return worker.reply_to(asked, problem)
    if stage := problem.course.stage(asked.get("stage", "")):
        return worker.reply_to(asked, post, problem, stage)
    if asked["task"] in ("kit", "kit_result"):
        return reply_to(asked, post, problem)
    # A course has one problem, so its last stage never turns to another.
    tasks = Tasks(asked, post, {problem.name: problem} if asked.get("stage") else problems)
    task = {"check": tasks.check, "run": tasks.run_on_board, "marks": tasks.read_marks}
    return task[asked["task"]]()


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
        if other := meant(verdict, self.problems.values(), self.runner):
            self.runner = BrowserRunner(self.asked, self.post)
            verdict = self._verdict(other)
        verdict.notes = self.runner.notes
        if self.asked.get("stage"):
            return worker.of_whole_run(verdict, self.asked["figure"])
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


def reply_to(asked: Mapping[str, Any], post: Callable[[str], None], problem: Problem[B]) -> Reply:
    def progress(stage: str, done: int, total: int) -> None:
        if done % NEWS_EVERY == 0:
            progress_to(post)("preparing", done, kit.KIT_BOARDS)

    kit.boards(problem, progress)
    if asked["task"] == "kit":
        return replies.of_kit(kit.suite_of(problem), asked["source"])
    verdict = result.verdict_of(problem, asked["source"], asked["output"], progress)
    if asked.get("stage"):
        return worker.of_whole_run(verdict, asked["figure"])
    return replies.of_verdict(verdict, asked["figure"], switched=False)


def meant(verdict: Verdict[B], problems: Iterable[AnyProblem], run: Runner) -> AnyProblem | None:
    """Find the problem that a program is written for, if it plainly is not the verdict's.

    Being wrong, it may crash or hang on its own problem too. So it need not answer that one: it is
    enough that it reads on there, where here it stops at the first line.
    """
    if any(result.fault != "crash" for result in verdict.results.values()):
        return None
    board, result = next(iter(verdict.results.items()))
    stops_here = _stops_at_first_line(verdict.problem.to_text(board), result, run)
    for other in problems:
        if other is verdict.problem:
            continue
        text = _sample(other)
        (there,) = run([text], SECONDS)
        is_same_crash = there.quote == result.quote  # then the board has no part in it
        reads_on = stops_here and not is_same_crash and not _stops_at_first_line(text, there, run)
        if not there.fault or reads_on:
            return other
    return None


def _sample(problem: Problem[B]) -> str:
    return problem.to_text(handouts(problem)[0])


def _stops_at_first_line(text: str, result: Result, run: Runner) -> bool:
    """Tell whether the run on this text was a crash that its first line alone brings about."""
    if result.fault != "crash":
        return False
    (cut_short,) = run([text.splitlines(keepends=True)[0]], SECONDS)
    return (cut_short.fault, cut_short.quote) == (result.fault, result.quote)
