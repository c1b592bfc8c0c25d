"""What a class missed most: by question, by kind of question, and by the rule that was broken."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sharklab.classroom.exercise import Question
from sharklab.classroom.rows import Submission
from solvers.grid import Cell
from solvers.messages import Message


class Misses(NamedTuple):
    """How a class did on one question, or on all those of a kind or rule."""

    question: Question  # of several, the one that shows it best
    name: str  # of the kind or the rule
    missed: int
    out_of: int

    @property
    def share(self) -> float:
        return self.missed / self.out_of


def by_question(results: Sequence[Submission]) -> list[Misses]:
    """Rank the questions that someone answered, by the share of those who missed them."""
    answered, missed = Counter[Question](), Counter[Question]()
    for result in results:
        pairs = zip(result.exercise.questions, result.responses, strict=True)
        answered.update(question for question, response in pairs if response)
        missed.update(result.missed)
    return _ranked([Misses(q, q.moment.kind, missed[q], count) for q, count in answered.items()])


def by_kind(results: Sequence[Submission]) -> list[Misses]:
    """Rank the kinds of question, by the share of their answers that missed."""
    kinds: defaultdict[str, list[Misses]] = defaultdict(list)
    for each in by_question(results):
        kinds[each.name].append(each)
    return _ranked(
        [
            Misses(
                alike[0].question, kind, sum(m.missed for m in alike), sum(m.out_of for m in alike)
            )
            for kind, alike in kinds.items()
        ]
    )


def by_rule(results: Sequence[Submission]) -> list[Misses]:
    """Rank the rules, by their share of the wrong first clicks. A skip breaks no rule."""
    rules: defaultdict[str, Counter[Question]] = defaultdict(Counter)
    clicks = wrong_clicks(results)
    for (question, cell), count in sorted(clicks.items(), key=lambda each: each[0][0].place):
        rules[broken_rule(question, cell).key.partition(".no_")[2]][question] += count
    return _ranked(
        [
            Misses(where.most_common(1)[0][0], rule, where.total(), clicks.total())
            for rule, where in rules.items()
        ]
    )


def wrong_clicks(results: Sequence[Submission]) -> Counter[tuple[Question, Cell]]:
    return Counter(
        (question, response.wrong_cell)
        for result in results
        for question, response in zip(result.exercise.questions, result.responses, strict=True)
        if response and response.wrong_cell
    )


def broken_rule(question: Question, cell: Cell) -> Message:
    """Give what Practice says to that click."""
    problem, board = question.task
    return problem.practice.ruled_out(board, question.moment, cell)


def _ranked(found: list[Misses]) -> list[Misses]:
    return sorted(found, key=lambda each: (-each.share, -each.missed, each.question.place))
