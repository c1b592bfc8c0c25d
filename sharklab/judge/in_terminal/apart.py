"""Watches or mends a Python program in a child process, since that takes over an interpreter."""

import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import TypeVar

from sharklab.base import PACKAGE
from sharklab.boards.board import B
from sharklab.judge.edits import Change
from sharklab.judge.in_process import Solution
from sharklab.judge.in_terminal.process_tree import plain_environment
from sharklab.judge.mending import Search
from sharklab.judge.own_run import follow
from sharklab.judge.own_run.comparing import OwnRun
from sharklab.judge.pace import LEAST_SECONDS
from sharklab.judge.results import Result
from sharklab.problem import Problem
from sharklab.problems import PROBLEMS

SECONDS = 30
MOST_MEMORY = 2 << 30
REQUEST, REPLY = ".request", ".reply"

T = TypeVar("T")


def follow_apart(
    problem: Problem[B], board: B, result: Result, source: str, seconds: float
) -> OwnRun:
    """Read a Python program's run by its variables, or else by its marks. See `follow`."""
    own_run = _apart(partial(_follow, problem.name, board, result, source, seconds))
    return own_run or follow(problem, board, result, source, is_python=False)


def mend_apart(problem: Problem[B], source: str, failing: B) -> Change | None:
    return _apart(partial(_mend, problem.name, source, failing))


def with_its_loop(result: Result, source: str, text: str) -> Result:
    """Add to an overrun the loop that it is in. A process that was killed does not say."""
    if result.fault not in ("timeout", "flood") or result.line:
        return result
    again = _apart(partial(_run, source, text, min(result.seconds, LEAST_SECONDS)))
    if again and again.overran:
        return result._replace(quote=again.quote, line=again.line)
    return result


def _follow(name: str, board: B, result: Result, source: str, seconds: float) -> OwnRun:
    deadline = monotonic() + seconds
    return follow(PROBLEMS[name], board, result, source, True, lambda: monotonic() < deadline)


def _mend(name: str, source: str, failing: B) -> Change | None:
    search = Search(PROBLEMS[name], source, failing)
    search.go_on(inf)
    return search.found


def _run(source: str, text: str, seconds: float) -> Result:
    return Solution(source).run(text, seconds)


def _apart(task: Callable[[], T]) -> T | None:
    """Do a task in a child process. Give None if the child fails, or takes too long."""
    with TemporaryDirectory(prefix="sharklab-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / REQUEST).write_bytes(pickle.dumps(task))
        with suppress(subprocess.SubprocessError, OSError):
            subprocess.run(
                [sys.executable, "-X", "utf8", "-m", __name__],
                cwd=folder,
                env={**plain_environment(), "PYTHONPATH": str(PACKAGE.parent)},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=SECONDS,
                check=True,
            )
            done: T = pickle.loads((folder / REPLY).read_bytes())
            return done
    return None


def limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))


def _answer_request() -> None:
    limit_memory()
    reply = Path(REPLY).resolve()  # now, since the program may change the current folder
    task = pickle.loads(Path(REQUEST).read_bytes())
    reply.write_bytes(pickle.dumps(task()))


if __name__ == "__main__":
    _answer_request()
