"""The runs of one check: what each board gave, and how many runs and seconds are left."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import inf
from statistics import mean
from time import monotonic
from typing import Generic, NamedTuple

from sharklab.boards.board import B
from sharklab.judge.diagnose import right_answer
from sharklab.judge.pace import Yardstick, seconds_to_wait
from sharklab.judge.results import AnswerPlace, Result, Runner, answered_at, mostly_right_place
from sharklab.judge.trials import BOARDS
from sharklab.problem import Problem

MOST_RUNS = 500
AFTER_OVERRUN = 4.5  # seconds for all further runs
SHORT_SECONDS, FIRST_SHORT_SECONDS = (
    0.2,
    0.5,
)  # seconds for a likely hang; the longer if no run has ended yet
BUSIER = 1.5  # a run is tried again if the computer has grown this much slower meanwhile
PATIENCE = 5  # times what a board of that size takes

Progress = Callable[[str, int, int], None]  # the doing, runs so far, and the most there may be

RERUNS = 10
RERUNNING_SECONDS = 1.0  # after which a slow program is rerun no more


class Attempts(Generic[B]):
    """Runs a program and keeps its results. `width` is how many runs `runner` can do at once."""

    def __init__(
        self,
        problem: Problem[B],
        runner: Runner,
        progress: Progress,
        width: int,
        yardstick: Yardstick,
    ) -> None:
        self.problem, self.runner, self.progress, self.width = problem, runner, progress, width
        self.yardstick, self.slowness = yardstick, yardstick()
        self.results: dict[B, Result] = {}
        self.tried: set[B] = set()  # also those whose results were not kept
        self.runs = 0
        self.place: AnswerPlace | None = None
        self.deadline = inf

    def run(self, boards: Sequence[B], doing: str, seconds: float) -> list[Result]:
        """Run the boards, without keeping the results."""
        started = monotonic()
        results = self.runner([self.problem.to_text(board) for board in boards], seconds)
        took = monotonic() - started
        self.tried.update(boards)
        self.runs += len(boards)
        self.progress(doing, self.runs, BOARDS if doing == "trying" else MOST_RUNS)
        return [
            answered_at(result, self.place)._replace(
                seconds=seconds if result.fault == "timeout" else result.seconds or took
            )
            for result in results
        ]

    def attempt(self, boards: Sequence[B], doing: str, seconds: float = inf) -> list[Result]:
        """Run the boards and keep the results, except overruns of a limit that was cut short."""
        limit = self.full_limit(boards)
        results = self.run(boards, doing, min(seconds, limit))
        if seconds >= limit and any(result.overran for result in results):
            self.slowness = self.yardstick()
            if self.full_limit(boards) > limit * BUSIER:
                return self.attempt(boards, doing)
            self.deadline = min(self.deadline, monotonic() + AFTER_OVERRUN)
        for board, result in zip(boards, results, strict=True):
            if seconds >= limit or not result.overran:
                self.results[board] = result
        return results

    def full_limit(self, boards: Sequence[B]) -> float:
        return seconds_to_wait(max(board.n for board in boards), self.slowness)

    def reference_seconds(self, board: B) -> float:
        """Time a board again, alone and between two yardsticks, as the reference computer would."""
        before = self.yardstick()
        (result,) = self.run([board], "timing", seconds_to_wait(board.n, before))
        return result.seconds / mean([before, self.yardstick()])

    def batches(self, boards: Iterable[B], most_runs: int) -> Iterator[list[B]]:
        """Yield the boards not tried yet, `width` at a time, until there are `most_runs` runs."""
        fresh = (board for board in boards if board not in self.tried)
        while batch := list(islice(fresh, max(0, min(self.width, most_runs - self.runs)))):
            yield list(dict.fromkeys(batch))

    def seconds_left(self) -> float:
        return self.deadline - monotonic()

    def short_limit(self, boards: Sequence[B]) -> float:
        """Give a time limit that is short, but ample for this program on boards of this size."""
        side = max(board.n for board in boards)
        ended = [each for board, each in self.results.items() if board.n <= side]
        times = sorted(result.seconds for result in ended if not result.overran)
        if not times:
            return FIRST_SHORT_SECONDS
        return (
            SHORT_SECONDS + PATIENCE * times[len(times) * 9 // 10]
        )  # the very longest may be a hiccup

    def find_the_answers(self) -> None:
        """Read all the outputs again: from a place that is mostly right, or else as usual."""
        printed = {board: result for board, result in self.results.items() if result.lines}
        if any(result.noisy or result.fault for result in printed.values()):
            self.place = mostly_right_place(
                [(each.lines, right_answer(self.problem, board)) for board, each in printed.items()]
            )
            self.results |= {b: answered_at(each, self.place) for b, each in printed.items()}

    def fails(self, board: B) -> bool:
        return self.results[board].answer != right_answer(self.problem, board)

    def failing(self) -> list[B]:
        return list(filter(self.fails, self.results))

    def answers(self) -> dict[B, int | None]:
        """Give the answers by board. A crash says nothing about a mistake, so it is left out."""
        return {board: each.answer for board, each in self.results.items() if not each.fault}


def fault_kind(result: Result) -> str | None:
    """Say how a run failed. All overruns are one kind: which limit comes first is chance."""
    return "overrun" if result.overran else result.fault


class Variation(NamedTuple, Generic[B]):
    board: B
    other: Result  # what it gave on another run


def variation(attempts: Attempts[B], failing: Sequence[B]) -> Variation[B] | None:
    """Run failing boards again, in turn, until one gives another answer."""
    boards = [board for board in failing if not attempts.results[board].overran]
    turns, spent = (boards * RERUNS)[:RERUNS], 0.0
    for at in range(0, len(turns), attempts.width):
        batch = turns[at : at + attempts.width]
        first = [attempts.results[board] for board in batch]
        seconds = RERUNNING_SECONDS + 3 * max(result.seconds for result in first)
        if spent > RERUNNING_SECONDS or seconds > attempts.seconds_left():
            break
        again = attempts.run(batch, "rerunning", seconds)
        for board, before, after in zip(batch, first, again, strict=True):
            if after.answer != before.answer and not after.overran:
                return Variation(board, after)
        spent += max(result.seconds for result in again)
    return None
