"""The spreadsheet row that a student hands in. The format is in docs/reference.md.

Its last cell is a code that holds all of it, so nothing that a spreadsheet or a chat app does to
the other cells matters.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sharklab.base.words import say
from sharklab.boards.links import MAX_CODE_LENGTH, seal, unseal
from sharklab.classroom import exercise as exercises
from sharklab.classroom.exercise import Exercise, Question
from sharklab.problem.questions import Response
from solvers.messages import BoardError

PREFIX = "sharklab-"
LONGEST_NAME = 40
LONGEST_CODE = MAX_CODE_LENGTH + 1000  # an exercise's, with the longest name and every question

STUDENT_ID = re.compile(r"[0-9a-f]{6}")
_MARK = re.compile(r"[yse]|n[0-9]{1,3}")
_BODY = re.compile(
    rf"x(?P<name>(?:[0-9a-f]{{2}})*)-(?P<student_id>{STUDENT_ID.pattern})-(?P<paper>[0-9a-f]{{4}})"
    rf"-(?P<marks>(?:{_MARK.pattern})+)-(?P<exercise>[0-9a-z-]+)"
)


class Submission(NamedTuple):
    """One student's go at an exercise."""

    name: str
    student_id: str  # random, to tell namesakes from one row that was pasted twice
    exercise: Exercise
    responses: Sequence[Response | None]  # one a question; None where it was not reached

    @property
    def right(self) -> int:
        return sum(response.is_right for response in self.responses if response)

    @property
    def unanswered(self) -> int:
        return sum(response is None for response in self.responses)

    @property
    def missed(self) -> list[Question]:
        pairs = zip(self.exercise.questions, self.responses, strict=True)
        return [question for question, response in pairs if response and not response.is_right]


def result_of(name: str, student_id: str, exercise: Exercise, answers: Iterable[str]) -> Submission:
    """Work out a result from the answers that Practice has stored for each board."""
    responses: list[Response | None] = []
    for task, given in zip(exercise.tasks, answers, strict=True):
        made = task.attempt(given).responses
        responses += [*made, *[None] * (len(task.moments) - len(made))]
    return Submission(tidy_name(name), student_id, exercise, responses)


def tidy_name(name: str) -> str:
    """Put a name on one line, with no tab and nothing invisible."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    return "".join(filter(str.isprintable, spaced))[:LONGEST_NAME].strip()


def as_text(cell: str) -> str:
    """Put an apostrophe before what a spreadsheet might take for a formula, number or date."""
    is_plain = cell[:1].isalpha() and not re.search(r"(?i)\d|^(true|false)$", cell)
    return cell if is_plain else f"'{cell}"


def kinds_in_words(kinds: Counter[str], language: str) -> str:
    named = ((say(language, f"teach.kind_{kind}"), count) for kind, count in kinds.most_common())
    return " · ".join(f"{name} ×{count}" for name, count in named)


def cells(result: Submission, language: str) -> list[str]:
    """Give what a person reads: the name, the score, and the kinds of question missed."""
    kinds = Counter(question.moment.kind for question in result.missed)
    listed = kinds_in_words(kinds, language)
    # In words, since a spreadsheet would make a date of 3/5.
    score = say(language, "teach.score", right=result.right, total=len(result.responses))
    if result.unanswered:
        score = say(language, "teach.unfinished", score=score, count=result.unanswered)
    missed = say(language, "teach.missed" if kinds else "teach.none_missed", kinds=listed)
    return [result.name or say(language, "teach.no_name"), score, missed]


def to_row(result: Submission, language: str) -> str:
    name, *others = cells(result, language)
    return "\t".join([as_text(name), *others, to_code(result)])


def to_code(result: Submission) -> str:
    name, student_id, exercise, responses = result
    marks = "".join(map(_mark, exercise.questions, responses))
    return PREFIX + seal(
        f"x{name.encode().hex()}-{student_id}-{exercise.paper}-{marks}-{exercise.body}"
    )


def _mark(question: Question, response: Response | None) -> str:
    if response is None:
        return "e"
    if response.wrong_cell:
        row, column = response.wrong_cell
        return f"n{row * question.task.board.n + column}"
    return "y" if response.is_right else "s"


class Sealed(NamedTuple):
    """A code that is whole. Opening it plays its boards, so that waits until it is needed."""

    name: str
    student_id: str
    paper: str
    marks: str
    exercise: Exercise

    def result(self) -> Submission:
        """Read the marks. Raises BoardError if they are not for this release's questions."""
        marks, questions = _MARK.findall(self.marks), self.exercise.questions
        if self.paper != self.exercise.paper or len(marks) != len(questions):
            raise BoardError("teach.other_questions")
        return Submission(
            self.name, self.student_id, self.exercise, [*map(_response, questions, marks)]
        )


def from_code(code: str) -> Sealed:
    """Check a row's code. Raises BoardError."""
    try:
        found = unseal(code.removeprefix(PREFIX), _BODY, LONGEST_CODE)
        exercise = exercises.from_code(seal(found["exercise"]))
    except BoardError as error:
        is_newer = error.message.key == "link.newer"
        raise BoardError("teach.newer_row" if is_newer else "teach.damaged_row") from error
    name = tidy_name(bytes.fromhex(found["name"]).decode(errors="replace"))
    return Sealed(name, found["student_id"], found["paper"], found["marks"], exercise)


def _response(question: Question, mark: str) -> Response | None:
    if mark == "e":
        return None
    if mark in ("y", "s"):
        return Response(mark == "y")
    n = question.task.board.n
    cell = divmod(int(mark[1:]), n)
    if cell[0] >= n or cell == question.moment.answer:
        raise BoardError("teach.damaged_row")
    return Response(False, cell)
