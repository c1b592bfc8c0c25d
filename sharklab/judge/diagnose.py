"""Which known mistakes explain a program's answers. A wrong name is worse than none."""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from sharklab.boards.board import B
from sharklab.judge.results import Result
from sharklab.problem import Problem
from sharklab.problem.rulebook import Mistake

Answers = Mapping[B, int | None]  # board -> what the program printed, if it printed a number

LEAST_FAILURES = 3  # that a mistake must predict, to be named
LEAST_BOARDS = 20  # that it must predict, to be named from answers alone
LEAST_ALIKE = 8  # runs, to say that the program always does the same


class Fit(NamedTuple):
    """How a mistake does on the boards where every program with that mistake would agree."""

    mistake: Mistake
    boards: int
    failures: int  # the program's wrong answers on those
    is_constant: bool  # it predicts one answer for all, as many a bug would give


@cache
def suspects(problem: Problem[B]) -> list[Mistake]:
    """List every mistake, and the one that takes an order once for each wrong order."""
    rulebook, mistakes = problem.rulebook, []
    for name in rulebook.mistakes:
        orders = rulebook.wrong_orders if name == rulebook.ordered_mistake else [""]
        mistakes += [Mistake(name, order) for order in orders]
    return mistakes


@lru_cache(maxsize=2048)
def right_answer(problem: Problem[B], board: B) -> int:
    return problem.solve(board)


@lru_cache(maxsize=4096)
def prediction(problem: Problem[B], board: B, mistake: Mistake) -> int | None:
    """Give what programs with this mistake print, or None in a corner where they differ."""
    answers = problem.trials.wrong_answers(board, mistake)
    return answers.pop() if len(answers) == 1 else None


def explains(problem: Problem[B], board: B, mistake: Mistake, got: int | None) -> bool:
    return got is not None and got == prediction(problem, board, mistake)


def _fit(problem: Problem[B], answers: Answers[B], mistake: Mistake) -> Fit:
    fair = [board for board in answers if prediction(problem, board, mistake) is not None]
    predicted = [prediction(problem, board, mistake) for board in fair]
    failures = sum(answers[board] != right_answer(problem, board) for board in fair)
    return Fit(mistake, len(fair), failures, is_constant=len(set(predicted)) == 1)


def explaining_all(problem: Problem[B], answers: Answers[B], least_failures: int) -> list[Fit]:
    """Find the mistakes that never miss an answer, since a wrong name is worse than none."""
    wrong_first = sorted(answers, key=lambda board: answers[board] == right_answer(problem, board))
    fits = [
        _fit(problem, answers, mistake)
        for mistake in suspects(problem)
        if all(prediction(problem, b, mistake) in (None, answers[b]) for b in wrong_first)
    ]
    return _best_of_each([each for each in fits if each.failures >= least_failures])


def giving(problem: Problem[B], board: B, got: int) -> list[Mistake]:
    """Find the mistakes that, in any of their forms, give this wrong answer. Name each once."""
    found = [m for m in suspects(problem) if got in problem.trials.wrong_answers(board, m)]
    return [each.mistake for each in _best_of_each([_fit(problem, {board: got}, m) for m in found])]


def _best_of_each(fits: list[Fit]) -> list[Fit]:
    best: dict[str, Fit] = {}
    for each in sorted(fits, key=lambda each: -each.failures):
        best.setdefault(each.mistake.name, each)
    return list(best.values())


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
    fits = explaining_all(problem, answers, LEAST_FAILURES)
    if like is not None:
        return [fit for fit in fits if fit.mistake.name in like]
    is_sure = len(fits) == 1 and fits[0].boards >= LEAST_BOARDS and not fits[0].is_constant
    return fits if is_sure else []
