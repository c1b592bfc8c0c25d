"""Judges one stage of a course: its cases in order, up to the first that fails."""

from collections.abc import Iterable
from typing import Generic, NamedTuple

from sharklab.boards.board import B, rows_text
from sharklab.course.outputs import rows_in
from sharklab.judge.attempts import Progress
from sharklab.judge.in_page import BrowserRunner
from sharklab.judge.languages.java import kit
from sharklab.judge.languages.java.result import compile_error, ending_of, records_in
from sharklab.judge.pace import seconds_to_wait
from sharklab.judge.results import OVERRUNS, Hazard, Result, result_of_output
from sharklab.judge.yardstick import measure_slowness
from sharklab.problem.course import Case, Rows, Stage
from solvers.messages import BoardError

FAULTS = ("compile", "crash", *OVERRUNS)  # the others are about finding one number in an output

Runs = Iterable[tuple[Result, str | None]]  # of each case, with its output unless that was lost


class Failure(NamedTuple, Generic[B]):
    case: Case[B]
    result: Result
    output: str | None
    passed: int  # the cases before it


def first_failure(stage: Stage[B], runs: Runs) -> tuple[Failure[B] | None, list[Hazard]]:
    """Find the first case that fails, if one does, and list the hazards of those that pass."""
    cases, passed, hazards = stage.cases(), 0, dict[Hazard, None]()
    for case, (result, output) in zip(cases, runs, strict=False):
        if not _is_right(case, result):
            return Failure(case, result, output, passed), list(hazards)
        passed, hazards = passed + 1, hazards | dict.fromkeys(result.hazards)
    if passed < len(cases):
        raise BoardError("java.unfinished", count=passed)
    return None, list(hazards)


def runs_in_browser(stage: Stage[B], runner: BrowserRunner, progress: Progress) -> Runs:
    cases, slowness = stage.cases(), measure_slowness()
    for done, case in enumerate(cases):
        progress("trying", done, len(cases))
        yield runner.run(case.text, seconds_to_wait(case.board.n, slowness)), runner.output()


def suite_of(problem: str, stage: Stage[B]) -> kit.Suite:
    runs = ((case.board, case.text, rows_text(case.answer)) for case in stage.cases())
    return kit.Suite(problem, 0, kit.records_of(runs))


def runs_of_kit(problem: str, stage: Stage[B], program: str, pasted: str) -> Runs:
    """Read a kit's result. Raises BoardError, with the cause, if it is not this program's."""
    if refusal := compile_error(pasted):
        yield refusal, ""
    *_, records = records_in(suite_of(problem, stage), program, pasted)
    for case, record in zip(stage.cases(), records, strict=False):
        output = rows_text(case.answer) if record.lines == kit.RIGHT else record.output
        if record.fault:
            yield ending_of(record.fault, record.trace, int(record.printed or 0)), output
        else:
            yield result_of_output(output), output


def printed_rows(case: Case[B], result: Result) -> Rows:
    """Give the numbers that a run printed. Raises BoardError, with the cause, if it gave none."""
    if result.fault in FAULTS:
        raise BoardError(f"stage.{result.fault}")
    return rows_in(result.lines, case.answer)


def _is_right(case: Case[B], result: Result) -> bool:
    try:
        return printed_rows(case, result) == case.answer
    except BoardError:
        return False
