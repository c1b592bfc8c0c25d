"""What the workbench asks of the browser's worker. See `web/types.js` for the JSON."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, lru_cache
from math import inf
from time import monotonic
from typing import Any

from sharklab.boards.board import B
from sharklab.judge.checking import Check, Verdict
from sharklab.judge.in_page import BrowserRunner, Post, Request, tell_progress
from sharklab.judge.languages.java import kit
from sharklab.judge.languages.java.result import KitRunner
from sharklab.judge.mending import Search
from sharklab.judge.own_run import follow, from_marks
from sharklab.judge.own_run.comparing import OwnRun
from sharklab.judge.own_run.tracing import Aim, Heartbeat, trace_of
from sharklab.judge.own_run.watching import learn
from sharklab.judge.pace import seconds_to_wait
from sharklab.judge.results import Result, Runner
from sharklab.judge.trials import handouts
from sharklab.judge.yardstick import measure_slowness
from sharklab.problem import AnyProblem, Problem
from sharklab.problem.replay import Record, coloured
from sharklab.problems import PROBLEMS
from sharklab.workbench import replies
from sharklab.workbench.replies import Reply
from solvers.messages import BoardError

# How much the browser slows a language, over how much it slows Python: see `benchmarks/pace.py`.
ENGINE_COSTS = {"c": 0.55, "cpp": 0.55, "js": 18}


SECONDS = 1
TURN_SECONDS = 0.25
# The page must know that a program runs, and how long to wait before it gives up on the worker.
_PROGRAM_RUNS = json.dumps({"running": "", "seconds": 15})
_search = lru_cache(maxsize=1)(Search)


class Tasks:
    """One request, with a method for each task."""

    def __init__(self, asked: Request, post: Post) -> None:
        self.asked, self.post = asked, post
        self.problem = PROBLEMS[asked["problem"]]
        self.others = [each for each in PROBLEMS.values() if each is not self.problem]

    def do(self) -> Reply:
        tasks = {
            "decode": self.decode,
            "check": self.check,
            "kit": self.make_kit,
            "kit_result": self.check,
            "step": self.step_through,
            "fix": self.look_for_fix,
            "run": self.run_on_board,
            "marks": self.read_marks,
        }
        return tasks[self.asked["task"]]()

    @cached_property
    def runner(self) -> BrowserRunner:
        return BrowserRunner(self.asked, self.post)

    def decode(self) -> Reply:
        from sharklab.boards.decoding import decode  # slow, and seldom needed

        return {"text": decode(bytes(self.asked["bytes"]))}

    def suite(self) -> kit.Suite:
        return kit.suite_of(self.problem, self.progress)

    def kit_runner(self) -> KitRunner:
        return KitRunner(self.suite(), self.asked["source"], self.asked["output"])

    def make_kit(self) -> Reply:
        text = kit.source_of(self.suite(), self.asked["source"])
        return {"kit": {"name": kit.FILE_NAME, "text": text}}

    def check(self) -> Reply:
        verdict = self.verdict()
        return replies.of_verdict(
            verdict, self.asked["figure"], verdict.problem is not self.problem
        )

    def verdict(self) -> Verdict[Any]:
        """Check the program, as a solution of another problem if it plainly is one."""
        if self.asked["task"] == "kit_result":
            return self.kit_runner().verdict(self.problem)
        self.progress("trying")
        verdict = self._verdict(self.problem)
        if other := _problem_meant(verdict, self.others, self.runner):
            self.runner = BrowserRunner(self.asked, self.post)
            verdict = self._verdict(other)
        verdict.notes = self.runner.notes
        return verdict

    def run_on_board(self) -> Reply:
        board = self._board(self.problem)
        self.progress("running")
        seconds = seconds_to_wait(board.n, measure_slowness())
        text = self.problem.to_text(board)
        result = self.runner.run(text, seconds)
        output = self.runner.output()
        own_run = None if result.fault == "compile" else self._follow(self.problem, board, result)
        figure, fingerprint = self.asked["figure"], self.asked["fingerprint"]
        reply = replies.of_run(self.problem, board, result, own_run, output, figure, fingerprint)
        return reply | {"stepping": replies.stepping(self.runner.language, text, result, own_run)}

    def right_run(self, text: str) -> tuple[Any, Record, Heartbeat | None]:
        """Give an input's board and right run, and how the program's own steps can be told."""
        board, learnt = self.problem.one_board(text), None
        with suppress(Exception):  # a variable can hold anything
            learnt = learn(self.problem, self.asked["source"])
        return board, self.problem.replay.record(board), learnt.heartbeat if learnt else None

    def step_through(self) -> Reply:
        self.post(_PROGRAM_RUNS)
        text, aim = self.asked["stepping"]["text"], Aim(*self.asked["stepping"]["aim"])
        board, right, heartbeat = self.right_run(text)
        trace = trace_of(self.asked["source"], text, board.n, heartbeat, aim)
        figure = coloured(self.asked["figure"], self.problem.replay.heat_scale(board))
        return replies.of_trace(trace | {"kind": "trace", "n": board.n, "right": right}, figure)

    def look_for_fix(self) -> Reply:
        """Go on with the search for a short turn. The reply has `fix` once that is over."""
        if self.asked.get("deaths"):
            return {"fix": None}
        self.post(_PROGRAM_RUNS)
        (failing,) = self._last_failing(self.problem)
        search = _search(self.problem, self.asked["source"], failing)
        if not search.go_on(TURN_SECONDS):
            return {}
        return {"fix": search.found and {"line": search.found.line, "source": search.found.source}}

    def read_marks(self) -> Reply:
        board = self._board(self.problem)
        self.progress("following")
        own_run = from_marks(self.problem, board, self.asked["output"])
        return replies.of_marks(self.problem, board, own_run, self.asked["figure"])

    def _verdict(self, problem: Problem[B]) -> Verdict[B]:
        def follow_on(board: B, result: Result) -> OwnRun:
            return self._follow(problem, board, result, job.seconds_to_follow())

        run = self.runner
        job: Check[B] = Check(
            problem, run, self.progress, run.language, shrinks=run.can_shrink, follow=follow_on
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
            self.progress("following")  # or the page would take the worker for dead
            return monotonic() < deadline

        self.progress("following")
        source = self.asked["source"]
        return follow(problem, board, result, source, self.runner.can_follow, has_time)

    def progress(self, doing: str, done: int = 0, total: int = 0) -> None:
        tell_progress(self.post, doing, done, total)

    def _last_failing(self, problem: Problem[B]) -> list[B]:
        last = self.asked["last"]
        with suppress(BoardError):
            if last.get("problem") == problem.name and "board" in last:
                return [problem.from_code(last["board"])]
        return []

    def _board(self, problem: Problem[B]) -> B:
        """Read the request's board. Raises BoardError unless it is one that a judge could give."""
        first, *others = problem.read(self.asked["board"], self.others).boards
        if others:
            raise BoardError("checker.one_board", count=len(others) + 1)
        if first.error:
            raise BoardError(first.error.key, **first.error.args)
        if not problem.to_text(first.whole())[0].isdecimal():
            raise BoardError("checker.mid_run")
        return first.whole()


def reply_to(asked: Request, post: Post, kind: type[Tasks] = Tasks) -> Reply:
    if asked["task"] == "start":
        return {}
    tasks = kind(asked, post)
    try:
        return tasks.do()
    except BoardError as error:
        refuse = replies.of_refusal if asked["task"] in ("run", "marks") else replies.of_note
        return refuse(tasks.problem, error.message)


def _problem_meant(
    verdict: Verdict[B], problems: Iterable[AnyProblem], run: Runner
) -> AnyProblem | None:
    """Find the problem that a program is written for, if it plainly is not the verdict's.

    Being wrong, it may crash or hang on its own problem too. So it need not answer that one: it is
    enough that it reads on there, where here it stops at the first line.
    """
    if any(result.fault != "crash" for result in verdict.results.values()):
        return None
    board, result = next(iter(verdict.results.items()))
    stops_here = _stops_at_first_line(verdict.problem.to_text(board), result, run)
    for other in problems:
        text = other.to_text(handouts(other)[0])
        (there,) = run([text], SECONDS)
        is_same_crash = there.quote == result.quote  # then the board has no part in it
        reads_on = stops_here and not is_same_crash and not _stops_at_first_line(text, there, run)
        if not there.fault or reads_on:
            return other
    return None


def _stops_at_first_line(text: str, result: Result, run: Runner) -> bool:
    """Tell whether the run on this text was a crash that its first line alone brings about."""
    if result.fault != "crash":
        return False
    (cut_short,) = run([text.splitlines(keepends=True)[0]], SECONDS)
    return (cut_short.fault, cut_short.quote) == (result.fault, result.quote)
