"""The workbench's tasks for a stage of the course, and their replies."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sharklab.boards.board import B
from sharklab.judge import stage_check
from sharklab.judge.checking import Verdict
from sharklab.judge.in_page import BrowserRunner, progress_to
from sharklab.judge.report import Report, of_error, of_hazards, report
from sharklab.judge.results import Result
from sharklab.judge.stage_check import Failure, printed_rows
from sharklab.problem import Problem, slides
from sharklab.problem.course import Rows, Stage
from sharklab.problem.replay import Comparison, Figure, Record, coloured, pack_comparison, pack_run
from sharklab.workbench import replies
from sharklab.workbench.replies import Reply
from solvers.grid import Cell
from solvers.messages import BoardError, Message, message


def reply_to(
    asked: Mapping[str, Any], post: Callable[[str], None], problem: Problem[B], stage: Stage[B]
) -> Reply:
    notes: list[Message] = []
    if asked["task"] == "kit":
        return replies.of_kit(stage_check.suite_of(problem.name, stage), asked["source"])
    if asked["task"] == "kit_result":
        runs = stage_check.runs_of_kit(problem.name, stage, asked["source"], asked["output"])
    else:
        runner = BrowserRunner(asked, post)
        runs, notes = stage_check.runs_in_browser(stage, runner, progress_to(post)), runner.notes
    failure, hazards = stage_check.first_failure(stage, runs)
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
