"""A diagnosis from answers alone: what the learner says that their program printed."""

from functools import lru_cache
from typing import Generic, NamedTuple

from sharklab.boards.board import B
from sharklab.judge import diagnose
from sharklab.judge.diagnose import Answers, right_answer
from sharklab.judge.report import title
from sharklab.problem import Problem
from sharklab.problem.rulebook import Mistake
from solvers.messages import Message, message

LEAST_CONSTANT = 3  # equal answers, to say that the program always gives that one
LEAST_BESIDE_A_CRASH = 2  # wrong answers that a mistake must predict if it leaves a crash open


class Diagnosis(NamedTuple, Generic[B]):
    findings: list[Message]
    mistakes: list[Mistake]
    board: B | None = None  # one that fails


@lru_cache(maxsize=32)
def of_one_board(problem: Problem[B], board: B, got: int) -> Diagnosis[B]:
    expected = right_answer(problem, board)
    if got == expected:
        return Diagnosis([message("check.is_right", got=got)], [])
    mistakes = diagnose.giving(problem, board, got)
    lead = message("check.gives" if mistakes else "check.none_gives", got=got, expected=expected)
    return Diagnosis([lead, *map(title, mistakes)], mistakes, board)


def of_boards(problem: Problem[B], answers: Answers[B], untried: int) -> Diagnosis[B]:
    """Diagnose some answers, with `untried` handouts left. None is a crash or a hang."""
    failing = [board for board, got in answers.items() if got != right_answer(problem, board)]
    failing.sort(key=lambda board: len(list(problem.own_run.states(board))))  # the shortest run
    more = [message("check.go_on", count=untried)] if untried > 0 else []
    if not failing:
        return Diagnosis(more or [message("check.all_right", count=len(answers))], [])
    if len(answers) == 1 and (got := answers[failing[0]]) is not None:
        return of_one_board(problem, failing[0], got)
    numbers = {board: got for board, got in answers.items() if got is not None}
    if len(answers) >= LEAST_CONSTANT and len(set(answers.values())) == 1 and numbers:
        constant = message("check.constant", got=answers[failing[0]])
        return Diagnosis([constant, *more], [], failing[0])
    # Some mistakes leave no answer on some boards. Failing that, a crash is a second bug.
    fits = diagnose.explaining_all(problem, answers, least_failures=1)
    fits = fits or diagnose.explaining_all(problem, numbers, LEAST_BESIDE_A_CRASH)
    if fits:
        key = "check.fits_so_far" if more else "check.fits"
        said = [message(key, mistake=title(fit.mistake), count=fit.boards) for fit in fits]
        shown = _explained(problem, answers, failing, fits[0].mistake)
        return Diagnosis(said + more, [fit.mistake for fit in fits], shown)
    if unanswered := [board for board in failing if board not in numbers]:
        return Diagnosis([message("check.no_answer")], [], unanswered[0])
    return Diagnosis([message("check.unknown")], [], failing[0])


def _explained(problem: Problem[B], answers: Answers[B], failing: list[B], mistake: Mistake) -> B:
    return next(b for b in failing if diagnose.explains(problem, b, mistake, answers[b]))
