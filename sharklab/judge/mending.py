"""Searches the small edits of a wrong Python program for one that makes it right."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain
from random import Random
from time import monotonic
from types import FrameType
from typing import Any, Generic

from sharklab.boards.board import B
from sharklab.judge.diagnose import right_answer
from sharklab.judge.edits import Edit, edits_of
from sharklab.judge.in_process import Solution
from sharklab.judge.own_run.probes import Enough
from sharklab.judge.pace import LEAST_SECONDS, seconds_to_wait
from sharklab.judge.trials import MIDDLE_SIDES, trial_boards
from sharklab.problem import Problem

SECONDS = 10
FURTHER_BOARDS, FURTHER_SEED = 200, 2  # that no check tries
LINES_PER_CELL = 150  # in one step. A run of more lines is taken for endless.
QUICK_LINES = 60_000  # the most for a board that every edit may be tried on
TINY_BOARDS = 40
SMALL_SECONDS = 0.5


class Search(Generic[B]):
    """One search, which can be paused so that the worker is free for other tasks."""

    def __init__(self, problem: Problem[B], source: str, failing: B) -> None:
        self.problem, self.failing = problem, failing
        self.solution = Solution(source)
        self.found: Edit | None = None
        self.spent = 0.0
        self.kills = Counter[str]()  # of edits, by board
        self.work = self.runs()

    def go_on(self, seconds: float) -> bool:
        """Search for about so long, and tell whether the search is over."""
        started = monotonic()
        for _ in self.work:
            if self.spent + monotonic() - started > SECONDS:
                break
            if monotonic() - started > seconds:
                self.spent += monotonic() - started
                return False
        return True

    def runs(self) -> Iterator[None]:
        """Try the edits, and yield after each run."""
        problem, failing = self.problem, self.failing
        self.solution.run(problem.to_text(failing), 0)  # which tells whether it needs its file
        tiny = [board for board in trial_boards(problem) if board.n <= 3][:TINY_BOARDS]
        candidates = [*tiny, failing, *problem.own_run.learning_boards()]
        quick = [each for each in map(self.quick_trial, candidates) if each[2] <= QUICK_LINES]
        boards = [failing, *trial_boards(problem)]
        for edit in edits_of(self.solution.source):
            yield
            if not self.survives(edit, quick):
                continue
            solution, rng = Solution(edit.source), Random(FURTHER_SEED)
            sides = (rng.choice(MIDDLE_SIDES[:-3]) for _ in range(FURTHER_BOARDS))
            for board in chain(boards, (problem.trials.random_board(rng, n) for n in sides)):
                yield
                seconds = seconds_to_wait(board.n, slowness=1)
                seconds = seconds if seconds > LEAST_SECONDS else SMALL_SECONDS * board.n / 4
                answer = solution.run(problem.to_text(board), seconds).answer
                if answer != right_answer(problem, board):
                    # What stopped one edit is likely to stop the next.
                    trial = self.quick_trial(board)
                    quick += [trial] if trial[2] <= QUICK_LINES else []
                    boards.insert(0, board)
                    break
            else:
                self.found = edit
                return

    def quick_trial(self, board: B) -> tuple[str, int, int]:
        """Give a board's text, its answer, and the lines that a run on it may take."""
        steps = sum(1 for _ in self.problem.own_run.states(board))
        lines = (steps + 1) * board.n**2 * LINES_PER_CELL
        return self.problem.to_text(board), right_answer(self.problem, board), lines

    def survives(self, edit: Edit, trials: list[tuple[str, int, int]]) -> bool:
        """Try an edit with no clock built in, which would take longer than these runs."""
        solution = self.solution.with_source(edit.source)
        # Most of the time goes into endless edits, so the order weighs a board's cost too.
        trials.sort(key=lambda trial: trial[2] / (1 + self.kills[trial[0]]))
        for text, answer, lines in trials:
            if not solution or solution.run(text, 1, tracer=_stopping_at(lines)).answer != answer:
                self.kills[text] += 1
                return False
        return solution is not None


def _stopping_at(lines: int) -> Callable[..., Any]:
    left = iter(range(lines, -1, -1))

    def trace(frame: FrameType, _event: str, _: object) -> Callable[..., Any] | None:
        if not next(left, 0):
            raise Enough
        return trace if frame.f_globals["__name__"] == "__main__" else None

    return trace
