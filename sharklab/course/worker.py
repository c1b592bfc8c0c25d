"""Judges one stage of a course, in the browser's worker."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from sharklab.boards.board import B, rows_text
from sharklab.judge.attempts import Progress
from sharklab.judge.checking import Verdict
from sharklab.judge.in_page import BrowserRunner, progress_to
from sharklab.judge.languages.java import kit
from sharklab.judge.languages.java.result import compile_error, ending_of, records_in
from sharklab.judge.pace import seconds_to_wait
from sharklab.judge.report import Report, of_error, of_hazards, report
from sharklab.judge.results import OVERRUNS, Hazard, Result, result_of_output
from sharklab.judge.yardstick import measure_slowness
from sharklab.problem import Problem, slides
from sharklab.problem.course import Case, Rows, Stage
from sharklab.problem.replay import Comparison, Figure, Record, coloured, pack_comparison, pack_run
from sharklab.workbench import replies
from sharklab.workbench.replies import Reply
from solvers.grid import Cell
from solvers.messages import BoardError, Message, message

FAULTS = ("compile", "crash", *OVERRUNS)  # the others are about finding one number in an output

Runs = Iterable[tuple[Result, str | None]]  # of each case, with its output unless that was lost

_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,19}")


def reply_to(
    asked: Mapping[str, Any], post: Callable[[str], None], problem: Problem[B], stage: Stage[B]
) -> Reply:
    notes: list[Message] = []
    if asked["task"] == "kit":
        return replies.of_kit(suite_of(problem.name, stage), asked["source"])
    if asked["task"] == "kit_result":
        runs = runs_of_kit(problem.name, stage, asked["source"], asked["output"])
    else:
        runner = BrowserRunner(asked, post)
        runs, notes = runs_in_browser(stage, runner, progress_to(post)), runner.notes
    failure, hazards = first_failure(stage, runs)
    if failure:
        return _of_failure(problem, stage, failure, asked["figure"])
    said = Report(message("stage.passed", count=len(stage.cases())), of_hazards(hazards) + notes)
    kind = "warned" if hazards else "passed"
    return replies.of_report(problem, kind, said, marks=replies.hazard_lines(hazards))


def of_whole_run(verdict: Verdict[B], figure: Figure) -> Reply:
    """Tell of the last stage. The course is the judge here, so a spare print fails."""
    if verdict.board is not None:
        return replies.of_verdict(verdict, figure, switched=False)
    said, marks = report(verdict), replies.hazard_lines(verdict.hazards)
    if any(result.noisy for result in verdict.results.values()):
        kind, said = "wrong", said._replace(headline=message("stage.noisy"))
    elif said.is_warned:
        kind = "warned"
    else:
        solved = message("stage.solved", count=len(verdict.results))
        kind, said = "passed", said._replace(headline=solved)
    return replies.of_report(verdict.problem, kind, said, marks=marks)


def _advice(stage: Stage[B], result: Result) -> list[Message]:
    return [stage.if_endless] if result.overran and stage.if_endless else of_error(result)


def _of_failure(problem: Problem[B], stage: Stage[B], failure: Failure[B], bare: Figure) -> Reply:
    case, result = failure.case, failure.result
    marks = replies.marked_lines(None, result.line) + replies.hazard_lines(result.hazards)
    if result.fault == "compile":
        said = Report(message("stage.compile"), _advice(stage, result), quote=result.quote)
        return replies.of_report(problem, "compile", said, marks=marks)

    def picture(rows: Rows, ringed: Sequence[Cell], tone: slides.Tone) -> Record:
        scene = stage.picture(case.board, rows)
        scene["rings"] = slides.rings(ringed, case.board.n, tone)
        return slides.record([{"scene": scene, "sentence": []}])

    figure = coloured(bare, problem.replay.heat_scale(case.board))
    try:
        rows = printed_rows(case, result)
    except BoardError as error:
        quote = "" if result.fault == "garbled" else result.quote
        said = Report(error.message, _advice(stage, result), quote=quote)
        packed = pack_run(picture(case.answer, [], "right"), figure)
        runs = replies.titled(packed, message("stage.right"))
    else:
        difference = stage.difference(case, rows)
        said = Report(message("stage.wrong"), [], own_run=difference.sentences)
        own = picture(rows, difference.own_cells, "wrong")
        right = picture(case.answer, difference.right_cells, "right")
        packed = pack_comparison(Comparison(own, right, []), figure)
        runs = replies.titled(packed, message("stage.yours"), message("stage.right"))
    said.findings.extend(of_hazards(result.hazards))
    if failure.passed:
        said.findings.append(message("stage.passed_before", count=failure.passed))
    failed = {"input": case.text, "answer": case.answer, "output": failure.output}
    return replies.of_report(problem, "wrong", said, marks=marks, runs=runs, failed=failed)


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


def rows_in(lines: Sequence[str], answer: Rows) -> Rows:
    """Give the numbers of an output's lines. Raises BoardError unless it has the answer's shape."""
    if not lines:
        raise BoardError("stage.silent")
    if len(lines) != len(answer):
        key = "stage.too_few_lines" if len(lines) < len(answer) else "stage.too_many_lines"
        raise BoardError(key, count=len(answer))
    for number, (line, wanted) in enumerate(zip(lines, answer, strict=True), 1):
        if not all(map(_NUMBER.fullmatch, line.split())):
            raise BoardError("stage.not_numbers", line=number)
        if len(line.split()) != len(wanted):
            raise BoardError("stage.line_length", line=number, count=len(wanted))
    return [list(map(int, line.split())) for line in lines]
