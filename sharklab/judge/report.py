"""A verdict as sentences, for the terminal and the browser alike."""

import re
import sys
from collections.abc import Sequence
from itertools import islice
from textwrap import shorten
from typing import NamedTuple

from sharklab.boards.board import B
from sharklab.judge.checking import SMALL_SIDE, Verdict
from sharklab.judge.diagnose import LEAST_ALIKE, Fit, ignores_input, is_constant, right_answer
from sharklab.judge.pace import NAMES, Pace
from sharklab.judge.results import Hazard, Result
from sharklab.problem import Problem
from sharklab.problem.rulebook import Mistake
from solvers.messages import Message, message

NEARLY_ALL = 0.9
LONGEST_LINE = 60
USUAL_ERRORS = {  # the first that fits is used
    "indent": "IndentationError|TabError",
    "syntax": "SyntaxError",
    "module": "ModuleNotFoundError",
    "unbound": "UnboundLocalError",
    "name": "NameError",
    "empty": "pop from (?:an )?empty|arg(?:ument)? is (?:an )?empty",
    "index": "IndexError|IndexOutOfBounds",
    "key": "KeyError",
    "none": "NoneType|NullPointerException",
    "unpack": "to unpack|cannot unpack",
    "type": "TypeError",
    "attribute": "AttributeError",
    "number": "invalid literal for int|NumberFormatException",
    "end_of_input": "EOFError",
    "recursion": "maximum recursion depth|StackOverflowError",
    "zero": "ZeroDivisionError|/ by zero",
}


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


def address(problem: Problem[B], board: B, mistake: Mistake | None) -> str:
    if not mistake:
        return problem.address(board)
    order = f"&order={mistake.order}" if mistake.order else ""
    code = problem.to_code(board)
    return f"debug?problem={problem.name}&board={code}&mistake={mistake.name}{order}"


def report(verdict: Verdict[B]) -> Report:
    if verdict.board is None:
        return _pass(verdict)
    result = verdict.result
    version = of_version(verdict) if verdict.kind == "crashed" else []
    if result.fault == "compile":
        seen = of_error(result) + version
        return Report(message("check.compile"), seen, quote=result.quote, line=result.line)
    said = _failure(verdict, verdict.board)
    seen, warnings = said.findings, of_warnings(verdict)
    if verdict.variation:
        seen = [of_variation(result, verdict.variation.other)]
    elif not result.fault:
        seen = of_wrong_answer(verdict, verdict.board)
    if result.fault or not seen:
        seen += of_failing_nearly_all(verdict)
    return said._replace(
        findings=seen + warnings + version,
        mistake=verdict.named[0].mistake if verdict.named else None,
        own_run=verdict.own_run.sentences if verdict.own_run else (),
        second=None if verdict.second is None else _second(verdict, verdict.second, said),
    )


def _pass(verdict: Verdict[B]) -> Report:
    assert verdict.pace is not None
    warnings = of_warnings(verdict)
    is_warned = bool(warnings) or verdict.pace.kind == "slow"
    headline = message("check.warned" if is_warned else "check.passed", count=len(verdict.results))
    said = [*warnings, of_pace(verdict, verdict.pace), *of_version(verdict)]
    return Report(headline, said, is_warned=is_warned)


def _failure(verdict: Verdict[B], board: B) -> Report:
    """Describe one failing board. Every sentence is about that board."""
    problem, result = verdict.problem, verdict.results[board]
    seen = of_overrun(verdict, board) if result.overran else of_error(result)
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


def title(mistake: Mistake) -> Message:
    """Name a mistake, without its order, since some boards cannot tell orders apart."""
    return message(f"mistakes.{mistake.name}")


def explanation(mistake: Mistake) -> list[Message]:
    return [message(f"mistakes.{mistake.name}-{part}") for part in ("does", "rule", "cure")]


def of_wrong_answer(verdict: Verdict[B], board: B) -> list[Message]:
    got = verdict.results[board].answer
    if ignores_input(verdict.results):
        return [message("check.ignores_input", got=got)]
    if verdict.named:
        return [said for fit in verdict.named for said in _named(fit, got)]
    return [message("check.constant", got=got)] if is_constant(verdict.results) else []


def _named(fit: Fit, got: int | None) -> list[Message]:
    key = "check.named_by_run" if fit.is_constant else "check.named"
    facts = {"boards": fit.boards, "failures": fit.failures, "got": got}
    return [message(key, mistake=title(fit.mistake), **facts), *explanation(fit.mistake)]


def of_failing_nearly_all(verdict: Verdict[B]) -> list[Message]:
    """Count the failures, if they are as many as a solution of another problem would have."""
    problem, results = verdict.problem, verdict.results
    failures = sum(each.answer != right_answer(problem, board) for board, each in results.items())
    if failures < max(LEAST_ALIKE, len(results) * NEARLY_ALL):
        return []
    facts = {"failures": failures, "boards": len(results)}
    return [message("check.nearly_all", problem=message(f"app.{problem.name}"), **facts)]


def of_overrun(verdict: Verdict[B], board: B) -> list[Message]:
    problem, result, said = verdict.problem, verdict.results[board], []
    if result.fault == "timeout":
        key = "check.stopped_in_loop" if result.line else "check.stopped"
        said.append(message(key, seconds=f"{round(result.seconds, 1):g}", line=result.line))
    ended = {each: other.answer for each, other in verdict.results.items() if not other.overran}
    is_right = all(got == right_answer(problem, each) for each, got in ended.items())
    if is_right and len(ended) >= LEAST_ALIKE and board.n > SMALL_SIDE:
        said.append(message("check.right_when_done", count=len(ended)))
    return said + problem.trials.overrun_hints(board)


def of_variation(one: Result, other: Result) -> Message:
    if one.fault or other.fault:
        return message("check.varies_to_none", got=other.answer if one.fault else one.answer)
    return message("check.varies", got=one.answer, other=other.answer)


def of_pace(verdict: Verdict[B], pace: Pace[B]) -> Message:
    return message(
        "check.pace",
        kind=message(f"check.pace_{pace.kind}"),
        seconds=f"{max(pace.seconds, 0.1):.1f}",
        board=verdict.problem.trials.summary(pace.board),
        limit=pace.limit,
        language=NAMES.get(verdict.language) or message("check.any_language"),
    )


def of_version(verdict: Verdict[B]) -> list[Message]:
    """Name the Python that ran the program, which is the one that runs the judge."""
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    return [message("check.python", version=version)] if verdict.language == "py" else []


def of_error(result: Result) -> list[Message]:
    """Say what a usual error means, since a language words its own tersely, and in English."""
    found = (name for name, error in USUAL_ERRORS.items() if re.search(error, result.quote))
    return [message(f"errors.{name}") for name in islice(found, 1)]


def of_hazards(hazards: Sequence[Hazard]) -> list[Message]:
    return [message(f"check.{each.kind}", line=each.line, name=each.name) for each in hazards]


def of_warnings(verdict: Verdict[B]) -> list[Message]:
    """Warn of what may pass here, and fail at a judge."""
    results = list(verdict.results.values())
    shown_first = [verdict.result, *results] if verdict.board is not None else results
    said = of_hazards(verdict.hazards) + verdict.notes
    if noisy := next((result for result in shown_first if result.noisy), None):
        said.append(_noise(noisy))
    if any(result.marks for result in results):
        said.append(message("check.marks"))
    if line := max(result.file_line for result in results):
        said.append(message("check.reads_file", line=line))
    return said


def _noise(result: Result) -> Message:
    """Say what was taken for the answer, since the learner may have meant something else."""
    line = result.answer_line.replace("**", "").replace("`", "")  # or it would be bold, or code
    return message("check.noisy", got=result.answer, line=shorten(line, LONGEST_LINE))
