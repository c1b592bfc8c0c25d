"""The sentences under a verdict's headline: what was seen, and warnings."""

import re
import sys
from collections.abc import Sequence
from itertools import islice
from textwrap import shorten

from sharklab.boards.board import B
from sharklab.judge.checking import SMALL_SIDE, Verdict
from sharklab.judge.diagnose import Fit, right_answer
from sharklab.judge.results import Hazard, Result
from sharklab.judge.stages.naming import LEAST_ALIKE, ignores_input, is_constant
from sharklab.judge.stages.pace import NAMES, Pace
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
    "unpack": "to unpack|cannot unpack",
    "none": "'NoneType'|NullPointerException",
    "type": "TypeError",
    "attribute": "AttributeError",
    "number": "invalid literal for int|NumberFormatException",
    "end_of_input": "EOFError",
    "recursion": "maximum recursion depth|StackOverflowError",
    "zero": "ZeroDivisionError|/ by zero",
}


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


def warnings(verdict: Verdict[B]) -> list[Message]:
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
