"""A verdict as sentences, for the terminal and the browser alike."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from sharklab.judge.cases import CASES
from sharklab.judge.checking import Verdict, ignores_input, is_constant
from sharklab.judge.naming import right_answer
from sharklab.problems import AnyProblem, Mistake
from solvers.messages import Message, message

MOST_PARTIAL = 2


class Report(NamedTuple):
    headline: Message
    findings: list[Message]
    board: str | None = None  # in judge format
    expected: int | None = None
    got: int | None = None
    quote: str = ""  # the program's own words
    mistake: Mistake | None = None  # the one to compare with


def comparison_query(problem: AnyProblem, board: Any, mistake: Mistake | None) -> dict[str, str]:
    query = {"problem": problem.name, "board": problem.to_code(board)}
    if mistake:
        query |= {"mistake": mistake.name} | ({"order": mistake.order} if mistake.order else {})
    return query


def address(problem: AnyProblem, board: Any, mistake: Mistake | None) -> str:
    if not mistake:
        return problem.address(board)
    return f"debug?{urlencode(comparison_query(problem, board, mistake))}"


def title(mistake: Mistake) -> Message:
    """Some boards cannot tell orders apart, so a title leaves the order out."""
    return message("check.title", name=mistake.name, title=message(f"mistakes.{mistake.name}"))


def explanation(mistake: Mistake) -> list[Message]:
    return [message(f"mistakes.{mistake.name}-{part}") for part in ("does", "rule", "cure")]


def report(verdict: Verdict) -> Report:
    problem, board, results = verdict.problem, verdict.board, verdict.results
    warnings = [message("check.noisy")] * any(result.noisy for result in results.values())
    if board is None:
        return Report(message("check.passed", count=len(results)), warnings)
    result = results[board]
    if result.fault == "compile":
        return Report(message("check.compile"), [], quote=result.quote)
    expected = right_answer(problem, board)
    headline = message(f"check.{result.fault or 'wrong'}", expected=expected, got=result.answer)
    findings = _hints(verdict) if result.fault else _causes(verdict)
    mistake = next((fit.mistake for fit in verdict.named + verdict.partial), None)
    text = problem.to_text(board)
    return Report(
        headline, findings + warnings, text, expected, result.answer, result.quote, mistake
    )


def _causes(verdict: Verdict) -> list[Message]:
    got = verdict.results[verdict.board].answer
    if ignores_input(verdict.results):
        return [message("check.ignores_input", got=got)]
    said = []
    for fit in verdict.named:
        said.append(message("check.named", **{**fit._asdict(), "mistake": title(fit.mistake)}))
        said += explanation(fit.mistake)
    for fit in verdict.partial[:MOST_PARTIAL]:
        facts = {"mistake": title(fit.mistake), "missed": fit.boards - fit.predicted}
        key = "check.partial" if facts["missed"] else "check.unsure"
        said.append(message(key, boards=fit.boards, **facts))
    if not said:
        said.append(message("check.unknown"))
    if is_constant(verdict.results):
        said.append(message("check.constant", got=got))
    elif not verdict.named and CASES[verdict.problem.name].oddity(verdict.board) == "past_nine":
        said += hint(verdict.problem, verdict.board)
    return said


def _hints(verdict: Verdict) -> list[Message]:
    """A board is special only if the program answers others."""
    if all(result.fault for result in verdict.results.values()):
        return [message("check.every_board", problem=message(f"app.{verdict.problem.name}"))]
    return hint(verdict.problem, verdict.board)


def hint(problem: AnyProblem, board: Any) -> list[Message]:
    oddity = CASES[problem.name].oddity(board)
    return [message(f"check.hint_{oddity}")] if oddity else []
