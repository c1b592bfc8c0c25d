"""Judges one stage of a course, in the browser's worker."""

import re
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from sharklab.boards.board import B, rows_text
from sharklab.judge.checking import Verdict
from sharklab.judge.in_page import Post, Request
from sharklab.judge.languages.java import kit
from sharklab.judge.own_run.tracing import Heartbeat
from sharklab.judge.pace import seconds_to_wait
from sharklab.judge.report import Report, of_error, of_hazards, report
from sharklab.judge.results import OVERRUNS, Hazard, Result
from sharklab.judge.yardstick import measure_slowness
from sharklab.problem import Problem, slides
from sharklab.problem.course import Case, Rows, Stage
from sharklab.problem.replay import Comparison, Figure, Record, coloured, pack_comparison, pack_run
from sharklab.workbench import replies, worker
from sharklab.workbench.replies import Reply
from solvers.grid import Cell
from solvers.messages import BoardError, Message, message

FAULTS = ("compile", "crash", *OVERRUNS)  # the others are about finding one number in an output
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,19}")


def reply_to(asked: Request, post: Post) -> Reply:
    return worker.reply_to(asked, post, StageTasks)


class StageTasks(worker.Tasks):
    """The workbench's tasks, on a stage's cases. The last stage gets the usual check."""

    def __init__(self, asked: Request, post: Post) -> None:
        super().__init__(asked, post)
        self.others = []  # a course never turns to another problem
        self.stage = self.problem.course.stage(asked["stage"])

    def suite(self) -> kit.Suite:
        if not self.stage:
            return super().suite()
        cases = [(case.board, case.text, rows_text(case.answer)) for case in self.stage.cases()]
        return kit.Suite(self.problem.name, cases, is_whole_check=False)

    def check(self) -> Reply:
        """Try a stage's cases in order, up to the first that fails."""
        if not self.stage:
            return _of_whole_run(self.verdict(), self.asked["figure"])
        runner = self.kit_runner() if self.asked["task"] == "kit_result" else self.runner
        cases, slowness, hazards = self.stage.cases(), measure_slowness(), dict[Hazard, None]()
        language = self.asked.get("language", "py")
        for passed, case in enumerate(cases):
            self.progress("trying", passed, len(cases))
            result = runner.run(case.text, seconds_to_wait(case.board.n, slowness))
            if not _is_right(case, result):
                failure = Failure(case, result, runner.output(), passed)
                reply = _of_failure(self.problem, self.stage, failure, self.asked["figure"])
                return reply | {"stepping": replies.stepping(language, case.text, result)}
            hazards |= dict.fromkeys(result.hazards)
        said = Report(
            message("stage.passed", count=len(cases)), of_hazards([*hazards]) + runner.notes
        )
        kind, marks = "warned" if hazards else "passed", replies.fault_lines(0, [*hazards])
        stepping = replies.stepping(language, cases[0].text, Result())
        return replies.of_report(self.problem, kind, said, marks=marks, stepping=stepping)

    def right_run(self, text: str) -> tuple[Any, Record, Heartbeat | None]:
        if not self.stage:
            return super().right_run(text)
        case = next(each for each in self.stage.cases() if each.text == text)
        picture = self.stage.picture(case.board, case.answer)
        return case.board, slides.record([{"picture": picture, "sentence": []}]), None


class Failure(NamedTuple, Generic[B]):
    case: Case[B]
    result: Result
    output: str | None
    passed: int  # the cases before it


def _of_whole_run(verdict: Verdict[B], figure: Figure) -> Reply:
    """Tell of the last stage. The course is the judge here, so a spare print fails."""
    if verdict.board is not None:
        return replies.of_verdict(verdict, figure, switched=False)
    said, marks = report(verdict), replies.fault_lines(0, verdict.hazards)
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
    marks = replies.fault_lines(result.line, result.hazards)
    if result.fault == "compile":
        said = Report(message("check.compile"), _advice(stage, result), quote=result.quote)
        return replies.of_report(problem, "compile", said, marks=marks)

    def picture(rows: Rows, ringed: Sequence[Cell], tone: slides.Tone) -> Record:
        drawn = stage.picture(case.board, rows)
        drawn["rings"] = slides.rings(ringed, case.board.n, tone)
        return slides.record([{"picture": drawn, "sentence": []}])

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
