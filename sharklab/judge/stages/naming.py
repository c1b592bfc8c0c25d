"""Which known mistake a program may be told that it has. A wrong name is worse than none."""

from collections.abc import Collection, Mapping

from sharklab.boards.board import B
from sharklab.judge import diagnose
from sharklab.judge.diagnose import Answers, Fit
from sharklab.judge.results import Result
from sharklab.problem import Problem

LEAST_FAILURES = 3  # that a mistake must predict, to be named
LEAST_BOARDS = 20  # that it must predict, to be named from answers alone
LEAST_ALIKE = 8  # runs, to say that the program always does the same


def is_constant(results: Mapping[B, Result]) -> bool:
    answers = {result.answer for result in results.values()}
    return len(results) >= LEAST_ALIKE and len(answers) == 1 and None not in answers


def ignores_input(results: Mapping[B, Result]) -> bool:
    """Spot one answer given with no board read. Two mistakes give one too, but do read it."""
    return is_constant(results) and not any(result.read_input for result in results.values())


def named(problem: Problem[B], answers: Answers[B], like: Collection[str] | None) -> list[Fit]:
    """List the mistakes that predict every answer and are confirmed.

    `like` names those that run as the program does. Without it, the answers must leave no doubt.
    """
    fits = diagnose.explaining_all(problem, answers, LEAST_FAILURES)
    if like is not None:
        return [fit for fit in fits if fit.mistake.name in like]
    is_sure = len(fits) == 1 and fits[0].boards >= LEAST_BOARDS and not fits[0].is_constant
    return fits if is_sure else []
