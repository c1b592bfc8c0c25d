"""Finds the boards that show each named mistake, and those to hand out."""

from itertools import combinations
from random import Random

from sharklab.judge.diagnose import prediction, right_answer, suspects
from sharklab.problem.rulebook import Mistake

WITNESSES = 5  # boards that show each mistake
POOL, HANDOUT_POOL = 3000, 1500


def witnesses(problem, mistake, pool):
    """Find the smallest board that shows the mistake, then the next ones with other answers."""
    trials = problem.trials

    def shows(board):
        return prediction(problem, board, mistake) not in (None, right_answer(problem, board))

    def shrunk(board):
        smaller = next(filter(shows, trials.smaller(board)), None)
        return shrunk(smaller) if smaller else board

    def clarity(board):
        """Rank a board: a run that ends is clearer than -1, then light beats heavy."""
        answers = prediction(problem, board, mistake) or 0, right_answer(problem, board)
        return min(answers) < 0, trials.weight(board), max(answers)

    showing = sorted(filter(shows, pool), key=clarity)
    by_answers = {
        (right_answer(problem, board), prediction(problem, board, mistake)): board
        for board in reversed(showing)
    }
    smallest = min(showing[:1] + [shrunk(board) for board in showing[:40]], key=clarity)
    others = [board for board in sorted(by_answers.values(), key=clarity) if board != smallest]
    return [smallest, *others[: WITNESSES - 1]]


def told_apart(problem, board):
    """Find the pairs of mistakes that a board separates. The right rules have an empty name."""
    answers = {mistake: prediction(problem, board, mistake) for mistake in suspects(problem)}
    answers[Mistake("")] = right_answer(problem, board)
    answers = {mistake: answer for mistake, answer in answers.items() if answer is not None}
    return {
        (one, other)
        for one, other in combinations(answers, 2)
        if one.name != other.name and answers[one] != answers[other]
    }


def handouts(problem, pool, needs):
    """Pick boards greedily: each separates the most new pairs, and catches an unlisted bug too."""
    pairs = {board: told_apart(problem, board) for board in pool}
    chosen, done = [], set()
    for need in needs:
        suitable = [board for board in pairs if need(board)]
        best = max(suitable, key=lambda board: (len(pairs[board] - done), len(pairs[board])))
        chosen.append(best)
        done |= pairs.pop(best)
    return chosen


def mistake_boards(problem, sources):
    """Give the boards by purpose. `sources` is the problem's `boards.py` here."""
    trials, rng = problem.trials, Random(problem.name)
    found = sources.rare_boards(rng)
    pool = [trials.random_board(rng, rng.choice((2, 3, 3, 4, 4, 4))) for _ in range(POOL)]
    for name in problem.rulebook.mistakes:
        if name not in found:
            found[name] = witnesses(problem, Mistake(name), pool)
    bigger = [trials.random_board(rng, rng.choice((5, 6))) for _ in range(HANDOUT_POOL)]
    return found | {"handouts": handouts(problem, bigger, sources.handout_needs())}
