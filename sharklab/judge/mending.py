"""Searches the small edits of a wrong Python program for one that makes it right."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from random import Random
from time import monotonic
from types import FrameType
from typing import Generic, NamedTuple

from sharklab.boards.board import B
from sharklab.judge.diagnose import right_answer
from sharklab.judge.edits import Change, changes_of
from sharklab.judge.in_process import Solution
from sharklab.judge.in_process.process import Tracer
from sharklab.judge.own_run.probes import Enough
from sharklab.judge.pace import LEAST_SECONDS, seconds_to_wait
from sharklab.judge.trials import MIDDLE_SIDES, trial_boards
from sharklab.problem import Problem

SECONDS = 10
FURTHER_BOARDS, FURTHER_SEED = 100, 2  # that no check tries
LINES_PER_CELL = 150  # in one step. A run of more lines is taken for endless.
QUICK_LINES = 60_000  # the most for a board that every edit may be tried on
TINY_BOARDS = 40
BATCH = 40  # edits
SMALL_SECONDS = 0.5


class QuickTrial(NamedTuple):
    """A board that is small enough to try every edit on."""

    text: str
    answer: int
    lines: int  # that a run on it may take

    def tracer(self) -> Tracer:
        """Make a tracer that ends a run after those lines."""
        countdown = iter(range(self.lines, -1, -1))

        def trace(frame: FrameType, _event: str, _: object) -> Tracer | None:
            if not next(countdown, 0):
                raise Enough
            return trace if frame.f_globals["__name__"] == "__main__" else None

        return trace


class Search(Generic[B]):
    """One search, which can be paused so that the worker is free for other tasks."""

    def __init__(self, problem: Problem[B], source: str, failing: B) -> None:
        self.problem, self.failing = problem, failing
        self.solution = Solution(source)
        self.found: Change | None = None
        self.seconds_left: float = SECONDS
        self.kills = Counter[QuickTrial]()  # of edits
        self.work = self.runs()

    def go_on(self, seconds: float) -> bool:
        """Search for about so long, and tell whether the search is over."""
        started = monotonic()
        deadline = started + self.seconds_left
        for _ in self.work:
            self.seconds_left = deadline - monotonic()
            if self.seconds_left <= 0:
                break
            if monotonic() - started > seconds:
                return False
        return True

    def runs(self) -> Iterator[None]:
        """Try the edits, and yield after each run."""
        problem, failing = self.problem, self.failing
        self.solution.run(problem.to_text(failing), 0)  # which tells whether it needs its file
        tiny = [board for board in trial_boards(problem) if board.n <= 3][:TINY_BOARDS]
        candidates = [*tiny, failing, *problem.own_run.learning_boards()]
        quick = [each for each in map(self.quick_trial, candidates) if each.lines <= QUICK_LINES]
        boards = [failing, *trial_boards(problem)]
        for edit in self.survivors(quick):
            yield
            if not edit:
                continue
            solution, rng = Solution(edit.source), Random(FURTHER_SEED)
            sides = (rng.choice(MIDDLE_SIDES[:-3]) for _ in range(FURTHER_BOARDS))
            for board in chain(boards, (problem.trials.random_board(rng, n) for n in sides)):
                yield
                seconds = seconds_to_wait(board.n, slowness=1)
                seconds = seconds if seconds > LEAST_SECONDS else SMALL_SECONDS * board.n / 4
                result = solution.run(problem.to_text(board), min(seconds, self.seconds_left))
                if result.answer != right_answer(problem, board):
                    # What stopped one edit is likely to stop the next.
                    if board != boards[0]:
                        trial = self.quick_trial(board)
                        quick += [trial] if trial.lines <= QUICK_LINES else []
                        boards.insert(0, board)
                    break
            else:
                self.found = edit
                return

    def quick_trial(self, board: B) -> QuickTrial:
        steps = sum(1 for _ in self.problem.own_run.states(board))
        lines = (steps + 1) * board.n**2 * LINES_PER_CELL
        return QuickTrial(self.problem.to_text(board), right_answer(self.problem, board), lines)

    def survivors(self, trials: list[QuickTrial]) -> Iterator[Change | None]:
        """Yield the edits that pass these trials, and None now and then, for a pause.

        They run with no clock built in, which would take longer than the runs.
        """
        edits = changes_of(self.solution.source)
        while batch := list(islice(edits, BATCH)):
            compiled = {edit: self.solution.with_source(edit.source) for edit in batch}
            alive = {edit: each for edit, each in compiled.items() if each}
            tried = set[QuickTrial]()
            while alive:
                yield None
                if not (untried := [each for each in trials if each not in tried]):
                    edit = next(iter(alive))
                    del alive[edit]
                    yield edit  # which may add a trial
                    continue
                # Most of the time goes into endless edits, so a board's cost counts too.
                trial = min(untried, key=lambda each: each.lines / (1 + self.kills[each]))
                got = self.solution.answers(alive.values(), trial.text, trial.tracer)
                runs = zip(alive.items(), got, strict=True)
                alive = dict(each for each, answer in runs if answer == trial.answer)
                self.kills[trial] += len(got) - len(alive)
                tried.add(trial)
