"""The teacher's list of boards. It lives in the address, and links between pages carry it."""

from collections.abc import Sequence

from sharklab.boards.board import B
from sharklab.classroom.exercise import Exercise, Task, from_code
from sharklab.problem import Problem
from sharklab.shell import address, header
from sharklab.shell.language import t
from solvers.messages import BoardError, Message

PARAMETER = "boards"


def read() -> tuple[Exercise, Message | None]:
    """Give the list, or an empty one and why the address could not be read."""
    code = address.parameters().get(PARAMETER)
    try:
        return from_code(code) if code else Exercise(), None
    except BoardError as error:
        return Exercise(), error.message


def current() -> Exercise:
    return read()[0]


def write(exercise: Exercise) -> None:
    if not exercise.tasks:
        address.update({}, drop=[PARAMETER])
    elif exercise != current():
        address.update({PARAMETER: exercise.code})


def offer(problem: Problem[B], boards: Sequence[B]) -> None:
    """Link to the list with these boards added, as many as fit."""
    tasks = [Task(problem, board) for board in boards]
    longer = current().with_tasks(tasks)
    if count := len(set(tasks) & set(longer.tasks)):
        label = t("teach.offer", count=count)
        header.link("teach", label, tab="exercise", **{PARAMETER: longer.code})
