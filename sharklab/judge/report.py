"""A verdict as sentences, for the terminal and the browser alike."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from sharklab.boards.board import B
from sharklab.judge import findings
from sharklab.judge.checking import Verdict
from sharklab.judge.diagnose import right_answer
from sharklab.problem import Problem
from sharklab.problem.rulebook import Mistake
from solvers.messages import Message, message


class Report(NamedTuple):
    headline: Message
    findings: list[Message]
    board: str | None = None  # in judge format
    expected: int | None = None
    got: int | None = None
    quote: str = ""  # the program's own words
    mistake: Mistake | None = None  # the one to compare with
    own_run: Sequence[Message] = ()  # where its own run goes wrong; shown under the headline
    second: "Report | None" = None  # a failure of another kind, on a board of its own
    line: int = 0  # where it crashed, hung or did not compile, if that is known
    is_warned: bool = False  # the answers are right, but something needs mending


def comparison_query(problem: Problem[B], board: B, mistake: Mistake | None) -> dict[str, str]:
    query = {"problem": problem.name, "board": problem.to_code(board)}
    if mistake:
        query["mistake"] = mistake.name
    if mistake and mistake.order:
        query["order"] = mistake.order
    return query


def address(problem: Problem[B], board: B, mistake: Mistake | None) -> str:
    if not mistake:
        return problem.address(board)
    return f"debug?{urlencode(comparison_query(problem, board, mistake))}"


def report(verdict: Verdict[B]) -> Report:
    if verdict.board is None:
        return _pass(verdict)
    result = verdict.result
    version = findings.of_version(verdict) if verdict.kind == "crashed" else []
    if result.fault == "compile":
        seen = findings.of_error(result) + version
        return Report(message("check.compile"), seen, quote=result.quote, line=result.line)
    said = _failure(verdict, verdict.board)
    seen, warnings = said.findings, findings.warnings(verdict)
    if verdict.variation:
        seen = [findings.of_variation(result, verdict.variation.other)]
    elif not result.fault:
        seen = findings.of_wrong_answer(verdict, verdict.board)
    if result.fault or not seen:
        seen += findings.of_failing_nearly_all(verdict)
    return said._replace(
        findings=seen + warnings + version,
        mistake=verdict.named[0].mistake if verdict.named else None,
        own_run=verdict.own_run.sentences if verdict.own_run else (),
        second=None if verdict.second is None else _second(verdict, verdict.second, said),
    )


def _pass(verdict: Verdict[B]) -> Report:
    assert verdict.pace is not None
    warnings = findings.warnings(verdict)
    is_warned = bool(warnings) or verdict.pace.kind == "slow"
    headline = message("check.warned" if is_warned else "check.passed", count=len(verdict.results))
    said = [*warnings, findings.of_pace(verdict, verdict.pace), *findings.of_version(verdict)]
    return Report(headline, said, is_warned=is_warned)


def _failure(verdict: Verdict[B], board: B) -> Report:
    """Describe one failing board. Every sentence is about that board."""
    problem, result = verdict.problem, verdict.results[board]
    seen = findings.of_overrun(verdict, board) if result.overran else findings.of_error(result)
    expected, got = right_answer(problem, board), result.answer
    headline = message(f"check.{result.fault or 'wrong'}", expected=expected, got=got)
    text = problem.to_text(board)
    return Report(headline, seen, text, expected, got, result.quote, line=result.line)


def _second(verdict: Verdict[B], board: B, first: Report) -> Report:
    said = _failure(verdict, board)
    return said._replace(
        headline=message("check.second", headline=said.headline),
        findings=[each for each in said.findings if each not in first.findings],
    )
