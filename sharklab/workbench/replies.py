"""Findings as the workbench shows them, with each sentence in every language."""

from collections.abc import Sequence
from typing import Any

from sharklab.base.words import in_every_language, render
from sharklab.boards.board import B
from sharklab.judge.checking import Verdict
from sharklab.judge.in_process.recursion import SMALL_STACK
from sharklab.judge.in_wasm.native import CANNOT_CATCH
from sharklab.judge.in_wasm.program import STACK_OVERFLOW
from sharklab.judge.own_run.comparing import OwnRun
from sharklab.judge.report import Report, of_error, of_hazards, report
from sharklab.judge.results import Hazard, Result
from sharklab.problem import Problem
from sharklab.problem.replay import Figure, coloured, pack, pack_comparison, pack_run
from sharklab.problem.rulebook import Mistake
from solvers.messages import Message, message

Reply = dict[str, object]
_CAUSES = {  # how a crash's quote may end, and its explanation; the first that fits is used
    SMALL_STACK: "checker.small_stack",
    STACK_OVERFLOW: "checker.stack_overflow",
    CANNOT_CATCH: "checker.cannot_catch",
    "missing return": "checker.missing_return",
}


def of_verdict(verdict: Verdict[B], figure: Figure, switched: bool) -> Reply:
    said, problem, board = report(verdict), verdict.problem, verdict.board
    if switched:
        note = message("check.switched", problem=message(f"app.{problem.name}"))
        said = said._replace(findings=[note, *said.findings])
    marks = fault_lines(said.line, verdict.hazards)
    if board is None:
        assert verdict.pace is not None
        slowest = _editor(problem, verdict.pace.board, "checker.slowest")
        if said.is_warned:
            return of_report(problem, "warned", said, marks=marks, links=[slowest])
        said = said._replace(findings=[*said.findings, message("checker.next")])
        practice = _link(f"{problem.name}?practice=1", message("checker.practise"))
        return of_report(problem, "passed", said, links=[practice, *_lessons(problem), slowest])
    if not said.board:
        return of_report(problem, verdict.kind, said, marks=marks)
    needs_marks = bool(verdict.own_run and verdict.own_run.needs_marks)
    if needs_marks and said.mistake:  # the name and its cure come before a request for another run
        said = said._replace(findings=[*said.findings, *said.own_run], own_run=())
    return of_report(
        problem,
        verdict.kind,
        said,
        marks=marks,
        runs=best(problem, board, figure, verdict.own_run, said.mistake),
        links=[_editor(problem, board), *(_lessons(problem, said.mistake) if said.mistake else [])],
        last={"problem": problem.name, "board": problem.to_code(board)},
        fingerprint=_fingerprint(problem, board, verdict.result, verdict.own_run),
        needsMarks=needs_marks,
        stepping=stepping(
            verdict.language, problem.to_text(board), verdict.result, verdict.own_run
        ),
    )


def of_run(
    problem: Problem[B],
    board: B,
    result: Result,
    own_run: OwnRun | None,
    output: str | None,
    figure: Figure,
    verdicts_fingerprint: str | None,
) -> Reply:
    """Tell of one run. If the verdict on show has told all of it, say only that."""
    expected = problem.solve(board)
    kind = "right" if result.answer == expected else "wrong"
    if result.fault:
        fault = message(f"check.{result.fault}", expected=expected)
        headline = message("checker.ran_fault", fault=fault)
    else:
        headline = message(f"checker.ran_{kind}", expected=expected, got=result.answer)
    sentences = own_run.sentences if own_run else ()
    seen = of_error(result) + of_hazards(result.hazards)
    said = Report(headline, seen, quote=result.quote, own_run=sentences)
    is_told = _fingerprint(problem, board, result, own_run) == verdicts_fingerprint
    return of_report(
        problem,
        kind,
        Report(message("checker.ran_same"), []) if is_told else said,
        marks=fault_lines(result.line, result.hazards),
        runs=best(problem, board, figure, own_run),
        links=[] if is_told else [_editor(problem, board)],
        output=output,
    )


def of_marks(problem: Problem[B], board: B, own_run: OwnRun, figure: Figure) -> Reply:
    headline = message("checker.from_marks", expected=problem.solve(board))
    return of_report(
        problem,
        "wrong" if own_run.first_wrong else "note",
        Report(headline, [], own_run=own_run.sentences),
        runs=best(problem, board, figure, own_run),
        links=[_editor(problem, board)],
    )


def of_trace(trace: dict[str, Any], figure: Figure) -> Reply:
    """Pack a trace, with a note of where it opens and of what it leaves out."""
    first, last = trace["start"] + 1, trace["start"] + len(trace["lines"])
    is_whole = first == 1 and not trace["lines"][-1][0]
    kept = "" if is_whole else message("stepper.window", first=f"{first:,}", last=f"{last:,}")
    note = in_every_language(message(f"stepper.opens_{trace['opens']}", kept=kept))
    payload = {"runs": [trace], "figure": figure, "opensAt": trace["moments"].get(trace["opens"])}
    return {"runs": {"show": pack(payload), "titles": [], "note": note}}


def of_note(problem: Problem[B], note: Message) -> Reply:
    return of_report(problem, "note", Report(note, []))


def of_refusal(problem: Problem[B], cause: Message) -> Reply:
    return of_report(problem, "note", Report(message("checker.bad_board"), [cause]))


def _fingerprint(problem: Problem[B], board: B, result: Result, own_run: OwnRun | None) -> str:
    """Sum up a run, so that two runs have the same fingerprint if they fail in the same way."""
    reading: object = [render("en", each) for each in own_run.sentences] if own_run else []
    if own_run and own_run.first_wrong:  # its sentence names a line only if one was found
        reading = own_run.first_wrong.step, own_run.first_wrong.variable
    return repr((problem.to_code(board), result.answer, result.fault, result.quote, reading))


def of_report(problem: Problem[B], kind: str, said: Report, **more: object) -> Reply:
    return {"problem": problem.name, "kind": kind, "report": _in_words(said), **more}


def _in_words(said: Report) -> dict[str, object]:
    key = next((key for cause, key in _CAUSES.items() if said.quote.endswith(cause)), None)
    notes = [message(key)] if key else []
    return {
        "headline": in_every_language(said.headline),
        "ownRun": [in_every_language(each) for each in said.own_run],
        "findings": [in_every_language(each) for each in notes + said.findings],
        "board": said.board,
        "quote": said.quote,
        "second": _in_words(said.second) if said.second else None,
    }


def fault_lines(line: int, hazards: Sequence[Hazard]) -> list[dict[str, object]]:
    """List the lines to mark: only those that a traceback or a hazard names."""
    lines = [line, *(hazard.line for hazard in hazards)]
    return [{"line": each, "why": "crash"} for each in lines if each]


def stepping(language: str, text: str, result: Result, own_run: OwnRun | None = None) -> object:
    """Give what the `step` task needs of a run, or None if it cannot be stepped through."""
    step = max(own_run.first_wrong.step, 1) if own_run and own_run.first_wrong else 0
    fault = result.fault if result.fault == "crash" or result.overran else ""
    can_step = language == "py" and result.fault != "compile"
    return {"text": text, "aim": (step, fault, result.line)} if can_step else None


def _link(address: str, label: Message) -> dict[str, object]:
    return {"address": address, "label": in_every_language(label)}


def on_site(problem: Problem[B], board: B) -> str:
    """Give the board's address on the static site, which has only one page."""
    return f"?{problem.name}={problem.to_code(board)}"


def _editor(problem: Problem[B], board: B, label: str = "") -> dict[str, object]:
    played = _link(on_site(problem, board), message(label or "site.open_board"))
    return {**_link(problem.address(board), message(label or "debug.open_board")), "onSite": played}


def _lessons(problem: Problem[B], mistake: Mistake | None = None) -> Sequence[dict[str, object]]:
    """Link to the lessons that explain a mistake, or with none given, to all."""
    return [
        _link(lesson.page, message("checker.lesson", title=message(f"app.{lesson.page}")))
        for lesson in problem.lessons
        if not mistake or mistake.name in lesson.mistakes
    ]


def best(
    problem: Problem[B],
    board: B,
    bare: Figure,
    own_run: OwnRun | None,
    mistake: Mistake | None = None,
) -> dict[str, object]:
    """Give the right run: beside the program's own, or else the mistake's, or else alone."""
    figure = coloured(bare, problem.replay.heat_scale(board))
    right = message("app.right_run", answer=problem.solve(board))
    if own_run and own_run.comparison:
        return titled(pack_comparison(own_run.comparison, figure), message("checker.yours"), right)
    if mistake:
        compared = problem.replay.comparison(board, mistake)
        return titled(pack_comparison(compared, figure), problem.wrong_title(board, mistake), right)
    return titled(pack_run(problem.replay.record(board), figure), right)


def titled(packed: str, *titles: Message) -> dict[str, object]:
    return {"show": packed, "titles": [in_every_language(title) for title in titles]}
