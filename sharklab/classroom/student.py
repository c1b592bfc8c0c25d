"""A student's way through an exercise: the start, each board in Practice, and the summary.

The browser keeps the name and the answers, and sends them whenever the server has not heard them.
"""

import streamlit as st

from sharklab.classroom import rows
from sharklab.classroom.exercise import Exercise, from_code, short_name
from sharklab.lessons import practice
from sharklab.shell import address, header, widgets
from sharklab.shell.language import language, plain, t
from solvers.messages import BoardError

START, SUMMARY = "start", "summary"  # the other steps are the boards' numbers


def linked_exercise() -> Exercise | None:
    """Give the exercise in the address, or say on the page why there is none."""
    try:
        exercise = from_code(address.parameters().get("set", ""))
        if exercise.questions:
            return exercise
        st.info(t("teach.nothing_to_ask"))
    except BoardError as error:
        if "set" in address.parameters():
            st.error(t("teach.link_error", cause=error.message))
        else:
            st.info(t("teach.needs_link"))
    header.link("teach", t("teach.to_maker"), tab="exercise")
    return None


def show(exercise: Exercise) -> None:
    key = f"exercise-{short_name(exercise.code)}"
    boards = [str(number) for number in range(1, len(exercise.tasks) + 1)]
    steps = [START, *boards, SUMMARY]
    asked = address.parameters().get("at", START)
    step = asked if asked in steps else START

    def go(wanted: object) -> None:
        if wanted in steps and wanted != address.parameters().get("at", START):
            address.update({"at": str(wanted)})

    def on_go() -> None:
        go((widgets.sent(key, "go") or {}).get("step"))

    on = {"go": on_go, "sheet": lambda: None}
    widgets.show("classroom/web/student.js", key, on, step=step, **_data(exercise, key, step))
    if step in boards:
        task, following = exercise.tasks[int(step) - 1], steps[steps.index(step) + 1]
        button = "to_summary" if following == SUMMARY else "next_board"
        onward = practice.Onward(button, lambda: go(following))
        with st.container(key="exercise"):
            practice.play(f"{key}-{step}", task.problem, task.board, task.moments, onward)


def _data(exercise: Exercise, key: str, step: str) -> dict[str, object]:
    """Give the `StudentData` of `classroom/web/student.js`, less its step."""
    heard = _heard(exercise, key)
    name, student_id, answers = heard or ("", "", [""] * len(exercise.tasks))
    boards = []
    for at, task in enumerate(exercise.tasks):
        player, paper = f"{key}-{at + 1}", practice.paper_of(task.problem, task.board, task.moments)
        if step == str(at + 1):  # its player tells the server first
            answers[at] = practice.heard_answers(player, paper) or answers[at]
        attempt = task.attempt(answers[at])
        boards.append(
            {
                "progress": {"key": player, "paper": paper, "answers": answers[at]},
                "title": plain(f"app.{task.problem.name}"),
                "questions": len(task.moments),
                "answered": len(attempt.responses),
                "right": sum(attempt.marks),
                "isDone": len(attempt.marks) == len(task.moments),
            }
        )
    data: dict[str, object] = {
        "store": key,
        "boards": boards,
        "name": name,
        "studentId": student_id,
    }
    data["longestName"] = rows.LONGEST_NAME
    if heard and step == SUMMARY:
        result = rows.result_of(name, student_id, exercise, answers)
        data["summary"] = rows.cells(result, language())[1:]
        data["row"] = rows.to_row(result, language())
    return data


def _heard(exercise: Exercise, key: str) -> tuple[str, str, list[str]] | None:
    """Give the name, the id and each board's answers, once the browser has sent them."""
    match widgets.sent(key, "sheet"):
        case {"name": str(name), "studentId": str(student_id), "answers": list(answers)} if (
            rows.STUDENT_ID.fullmatch(student_id) and len(answers) == len(exercise.tasks)
        ):
            return name, student_id, list(map(str, answers))
    return None
