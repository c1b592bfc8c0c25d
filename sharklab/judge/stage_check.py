"""Judges one stage of a course: its cases in order, up to the first that fails."""

from typing import Generic, NamedTuple

from sharklab.boards.board import B
from sharklab.course.outputs import rows_in
from sharklab.course.plan import Case, Rows, Stage
from sharklab.judge.browser_runner import BrowserRunner
from sharklab.judge.results import OVERRUNS, Result
from sharklab.judge.stages.attempts import Progress
from sharklab.judge.stages.pace import seconds_to_wait
from solvers.messages import BoardError

FAULTS = ("compile", "crash", *OVERRUNS)  # the others are about finding one number in an output


class Failure(NamedTuple, Generic[B]):
    case: Case[B]
    result: Result
    output: str | None  # all that the program printed; None if that was lost
    passed: int  # the cases before it


def first_failure(stage: Stage[B], runner: BrowserRunner, progress: Progress) -> Failure[B] | None:
    cases, slowness = stage.cases(), runner.slowness()
    for passed, case in enumerate(cases):
        progress("trying", passed, len(cases))
        result = runner.run(case.text, seconds_to_wait(case.board.n, slowness))
        if not is_right(case, result):
            return Failure(case, result, runner.output() if runner.last else None, passed)
    return None


def printed_rows(case: Case[B], result: Result) -> Rows:
    """Give the numbers that a run printed. Raises BoardError, with the cause, if it gave none."""
    if result.fault in FAULTS:
        raise BoardError(f"stage.{result.fault}")
    return rows_in(result.lines, case.answer)


def is_right(case: Case[B], result: Result) -> bool:
    try:
        return printed_rows(case, result) == case.answer
    except BoardError:
        return False
