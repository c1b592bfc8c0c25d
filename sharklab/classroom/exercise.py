"""A teacher's list of boards, and its link code. The format is in docs/reference.md."""

import re
from binascii import crc32
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from sharklab.boards.board import Board
from sharklab.boards.links import MAX_CODE_LENGTH, seal, unseal
from sharklab.boards.reading.found import Found
from sharklab.problem import AnyProblem
from sharklab.problem.questions import Attempt, Moment, questions
from sharklab.problems import PROBLEMS
from solvers.messages import BoardError, Message, message

MOST_TASKS = 12

_NAMES = "|".join(PROBLEMS)
_BODY = re.compile(rf"(?:{_NAMES})-[0-9a-z-]+")
_BETWEEN_TASKS = re.compile(rf"-(?=(?:{_NAMES})-)")

MOST_READ = 200  # boards in one text, since everyone waits while the server reads it

Read = tuple[AnyProblem, Found[Board]]


class Task(NamedTuple):
    """One board of an exercise."""

    problem: AnyProblem
    board: Board

    @property
    def code(self) -> str:
        return f"{self.problem.name}-{self.problem.to_code(self.board)}"

    @property
    def moments(self) -> list[Moment]:
        return questions(self.problem.practice, self.board)

    def attempt(self, answers: str) -> Attempt[Board]:
        """Replay the answers that Practice has stored for this board."""
        attempt = Attempt(self.problem.practice, self.board, self.moments)
        attempt.replay(answers.split())
        return attempt


@dataclass(frozen=True)
class Question:
    task: Task = field(hash=False)  # a big board is slow to hash, and the place will do
    moment: Moment
    place: tuple[int, int]  # the board's number, and the question's on that board, from 1

    @property
    def address(self) -> str:
        """Give the frame that explains the answer, relative to the app's root."""
        follow = f"&follow={self.moment.shark}" if self.moment.shark else ""
        return f"{self.task.problem.address(self.task.board)}&frame={self.moment.turn}{follow}"


@dataclass(frozen=True)
class Exercise:
    tasks: tuple[Task, ...] = ()

    @cached_property
    def body(self) -> str:
        return "-".join(task.code for task in self.tasks)

    @property
    def code(self) -> str:
        return seal(self.body)

    @property
    def address(self) -> str:
        """Give the students' page, relative to the app's root."""
        return f"exercise?set={self.code}"

    @cached_property
    def questions(self) -> list[Question]:
        return [
            Question(task, moment, (board, number))
            for board, task in enumerate(self.tasks, 1)
            for number, moment in enumerate(task.moments, 1)
        ]

    @cached_property
    def paper(self) -> str:
        """A checksum of the questions, so that a row is never read against other ones."""
        asked = [
            (*q.place, q.moment.turn, q.moment.shark, *q.moment.answer) for q in self.questions
        ]
        return f"{crc32(' '.join(str(n) for each in asked for n in each).encode()) & 0xFFFF:04x}"

    def refusal(self, task: Task) -> Message | None:
        """Say why a board cannot be added, if it cannot."""
        if task in self.tasks:
            return message("teach.already_there", number=self.tasks.index(task) + 1)
        if len(self.tasks) >= MOST_TASKS:
            return message("teach.too_many", most=MOST_TASKS)
        if len(Exercise((*self.tasks, task)).code) > MAX_CODE_LENGTH:
            return message("teach.too_long", most=f"{MAX_CODE_LENGTH:,}")
        return None

    def with_tasks(self, tasks: Iterable[Task]) -> "Exercise":
        """Add the boards that have no `refusal`."""
        longer = self
        for task in tasks:
            if not longer.refusal(task):
                longer = Exercise((*longer.tasks, task))
        return longer

    def without(self, task: Task) -> "Exercise":
        return Exercise(tuple(each for each in self.tasks if each != task))

    def moved(self, task: Task, by: int) -> "Exercise":
        """Move a board up or down the list, as far as the list goes."""
        if task not in self.tasks:
            return self
        others, at = self.without(task).tasks, max(0, self.tasks.index(task) + by)
        return Exercise((*others[:at], task, *others[at:]))


def short_name(code: str) -> str:
    """Name a code in eight characters. Browsers store answers under it, so it must stay."""
    return f"{crc32(code.encode()):08x}"


@lru_cache(maxsize=64)
def from_code(code: str) -> Exercise:
    """Open an exercise's link code. Raises BoardError."""
    parts = _BETWEEN_TASKS.split(unseal(code, _BODY)[0])
    if len(parts) > MOST_TASKS or len(set(parts)) < len(parts):
        raise BoardError("link.damaged")
    named = (part.split("-", 1) for part in parts)
    return Exercise(tuple(Task(PROBLEMS[n], PROBLEMS[n].from_code(board)) for n, board in named))


class Added(NamedTuple):
    exercise: Exercise
    refusals: list[Message]  # one for each board that was left out
    notes: list[Message]  # what the reader assumed, and which boards were there already


def add_text(exercise: Exercise, text: str) -> Added:
    """Add every whole board that fits. Raises BoardError if the text has none, whole or broken."""
    refusals: list[Message] = []
    notes: list[Message] = []
    for number, (problem, found) in enumerate(_boards(text), 1):
        place = {"number": number, "line": found.line}
        task = Task(problem, found.board) if found.board else None
        if task and not exercise.refusal(task):
            exercise = exercise.with_tasks([task])
            notes += [message("teach.about_board", cause=note, **place) for note in found.notes]
            continue
        cause = exercise.refusal(task) if task else found.error
        said = notes if task in exercise.tasks else refusals
        said.append(message("teach.about_board", cause=cause, **place))
    return Added(exercise, refusals, notes)


def _boards(text: str) -> list[Read]:
    """Find the boards of every problem, in the text's order."""
    read = _readings(text)
    if not read:
        raise BoardError("teach.no_board")
    # With no blank line between them, a board runs on into the other problem's that follows it.
    wholes = [each for each in read if each[1].board]
    starts = {
        whole.line
        for owner, whole in wholes
        for problem, found in read
        if problem is not owner and not found.board and found.start < whole.start < found.end
    }
    cuts = sorted(line - 1 for line in starts)[:MOST_TASKS]  # each costs another reading
    lines = re.split(r"\r\n?|\n", text)
    boards = []
    for start, end in zip([0, *cuts], [*cuts, len(lines)], strict=True):
        part = "\n" * start + "\n".join(lines[start:end])  # the lines keep their numbers
        boards += _likeliest(_readings(part) if cuts else read)
    return boards


def _readings(text: str) -> list[Read]:
    """Read the text as each problem's. The last comes first: its header is the least ambiguous."""
    read: list[Read] = []
    for problem in reversed(PROBLEMS.values()):
        try:
            read += [(problem, found) for found in problem.read(text, (), MOST_READ).boards]
        except BoardError as error:
            if error.message.key != f"read.no_{problem.name}_board":
                raise
    return read


def _likeliest(read: list[Read]) -> list[Read]:
    """Where the readings of two problems share lines, keep one."""
    kept: list[Read] = []
    for problem, found in sorted(read, key=lambda each: _doubt(each[1])):
        rivals = (other for owner, other in kept if owner is not problem)
        if not any(found.start < other.end and other.start < found.end for other in rivals):
            kept.append((problem, found))
    return sorted(kept, key=lambda each: each[1].start)


def _doubt(found: Found[Board]) -> tuple[bool, bool, int]:
    """Rank a whole board first, then a broken one with its header, then the one that is earlier."""
    cause = found.error.args.get("cause") if found.error else None
    return found.board is None, cause == message("read.no_header"), found.start
