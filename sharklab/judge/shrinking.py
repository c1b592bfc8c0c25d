"""From a failing board to a smaller one that fails in the same way."""

from sharklab.boards.board import B
from sharklab.judge.attempts import SHORT_SECONDS, Attempts, fault_kind
from sharklab.judge.diagnose import explains, prediction, right_answer
from sharklab.problem.rulebook import Mistake

CONFIRMING = 1.5  # seconds for which the shrunk board must hang


def shrink(attempts: Attempts[B], start: B, mistake: Mistake | None, most_runs: int) -> B:
    """Shrink a board until there are `most_runs` runs. The mistake must go on explaining it."""
    if attempts.results[start].overran:
        return _shrink_hang(attempts, start, most_runs)
    board = start
    while smaller := _next_alike(attempts, board, mistake, most_runs):
        board = smaller
    return board


def _next_alike(attempts: Attempts[B], board: B, mistake: Mistake | None, most: int) -> B | None:
    problem, kind = attempts.problem, fault_kind(attempts.results[board])

    def may_fail(each: B) -> bool:
        right = right_answer(problem, each)
        return not mistake or prediction(problem, each, mistake) not in (None, right)

    for batch in attempts.batches(filter(may_fail, problem.trials.smaller(board)), most):
        if attempts.seconds_left() < SHORT_SECONDS:
            break
        results = attempts.attempt(batch, "shrinking", attempts.seconds_left())
        for each, result in zip(batch, results, strict=True):
            explained = not mistake or explains(problem, each, mistake, result.answer)
            if fault_kind(result) == kind and explained and attempts.fails(each):
                return each
    return None


def _shrink_hang(attempts: Attempts[B], start: B, most_runs: int) -> B:
    """Shrink under short time limits. They prove little, so the last board gets a longer one."""
    board = start
    while smaller := _next_hanging(attempts, board, most_runs - 1):
        board = smaller
    if board == start:
        return start
    (result,) = attempts.run([board], "shrinking", CONFIRMING)
    attempts.results[board] = result
    return board if result.overran else start


def _next_hanging(attempts: Attempts[B], board: B, most_runs: int) -> B | None:
    for batch in attempts.batches(attempts.problem.trials.smaller(board), most_runs):
        seconds = attempts.short_limit(batch)
        if seconds > min(CONFIRMING, attempts.seconds_left() - CONFIRMING):
            break
        results = attempts.attempt(batch, "shrinking", seconds)
        for each, result in zip(batch, results, strict=True):
            if result.overran:
                return each
    return None
