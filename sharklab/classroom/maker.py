"""Make an exercise: add samples and pasted boards, order them, and get the link."""

from collections import Counter

import streamlit as st

from sharklab.boards.links import MAX_CODE_LENGTH
from sharklab.classroom import board_list, figures, rows
from sharklab.classroom.exercise import MOST_TASKS, Added, Exercise, Task, add_text, short_name
from sharklab.editor import inbox
from sharklab.problems import PROBLEMS
from sharklab.shell import state
from sharklab.shell.language import language, markdown, plain, t
from solvers.messages import BoardError, Message, message

BOX = "boards-box"
MOST_SAID = 6  # refusals or notes after one paste
SAMPLES = {
    f"{problem.name}-{name}": Task(problem, board)
    for problem in PROBLEMS.values()
    for name, board in problem.samples.items()
}


def show() -> None:
    exercise, link_error = board_list.read()
    if link_error:
        st.error(t("teach.list_error", cause=link_error))
    adding, listed = st.columns([2, 3], gap="large")
    with adding:
        st.subheader(t("teach.add"), anchor=False)
        _sample_picker()
        _paste_box()
        with st.container(key="added", gap="xsmall"):
            _report(exercise)
        st.caption(t("teach.maker_note"))
    with listed:
        st.subheader(t("teach.order"), anchor=False)
        with st.container(key="tasks", gap="xsmall"):
            if not exercise.tasks:
                st.info(t("teach.empty", most=MOST_TASKS))
            for task in exercise.tasks:
                _card(exercise, task)
        _link(exercise)


def _title(task: Task) -> Message:
    sample = next((name for name, each in SAMPLES.items() if each == task), None)
    name = message(f"samples.{sample}") if sample else message("editor.own_board")
    return message("teach.title", problem=message(f"app.{task.problem.name}"), name=name)


def _take(added: Added) -> None:
    board_list.write(added.exercise)
    state.put("last-added", added)


def _sample_picker() -> None:
    key = f"add-sample-{language()}"
    titles = {name: plain(_title(task).key, **_title(task).args) for name, task in SAMPLES.items()}

    def add(name: str) -> None:
        if task := SAMPLES.get(name):
            exercise = board_list.current()
            refusal = exercise.refusal(task)
            _take(Added(exercise.with_tasks([task]), [refusal] if refusal else [], []))

    st.selectbox(
        t("teach.sample"),
        list(SAMPLES),
        index=None,
        format_func=titles.__getitem__,
        key=state.hold(key, None),
        on_change=state.on_change(key, add),
        placeholder=plain("teach.choose"),
    )


def _paste_box() -> None:
    def add() -> None:
        text, exercise = state.get(BOX), board_list.current()
        try:
            added = add_text(exercise, text)
        except BoardError as error:
            added = Added(exercise, [error.message], [])
        _take(added)
        # A text with a board that was left out stays, to be mended and added again.
        inbox.current().texts[BOX] = text if added.refusals else ""

    inbox.text_box(t("teach.paste"), BOX, height=190)
    st.button(t("teach.add_pasted"), key="add-pasted", on_click=add, width="stretch")


def _report(exercise: Exercise) -> None:
    """Say what became of the last boards to be added, until the list changes again."""
    added: Added | None = state.get("last-added")
    if not added or added.exercise != exercise:
        return
    for refusal in added.refusals[:MOST_SAID]:
        st.error(markdown(refusal))
    if len(added.refusals) > MOST_SAID:
        st.error(t("teach.more_refused", count=len(added.refusals) - MOST_SAID))
    for note in added.notes[:MOST_SAID]:
        st.caption(markdown(note))


def _card(exercise: Exercise, task: Task) -> None:
    def move(by: int) -> None:
        board_list.write(board_list.current().moved(task, by))

    def remove() -> None:
        board_list.write(board_list.current().without(task))

    at = exercise.tasks.index(task)
    # By the board and not its place, so that a late click never acts on another.
    key = short_name(task.code)
    with st.container(border=True, horizontal=True, vertical_alignment="center", key=f"task-{key}"):
        st.html(figures.task_card(task, at + 1, _title(task), _questions(task)))
        with st.container(horizontal=True, width="content", gap="xsmall"):
            is_last = at == len(exercise.tasks) - 1
            st.button(t("teach.up"), f"up-{key}", on_click=move, args=(-1,), disabled=at == 0)
            st.button(t("teach.down"), f"down-{key}", on_click=move, args=(1,), disabled=is_last)
            st.button(t("teach.remove"), f"remove-{key}", on_click=remove)


def _questions(task: Task) -> Message:
    kinds = Counter(moment.kind for moment in task.moments)
    if not kinds:
        return message("teach.no_question")
    listed = rows.kinds_in_words(kinds, language())
    return message("teach.questions", count=kinds.total(), kinds=listed)


def _link(exercise: Exercise) -> None:
    st.subheader(t("teach.hand_out"), anchor=False)
    if not exercise.questions:
        st.caption(t("teach.no_link"))
        return
    label = plain("teach.link", boards=len(exercise.tasks), questions=len(exercise.questions))
    figures.handout("exercise-link", label, plain("teach.copy_link"), {exercise.address: ""})
    length = {"length": f"{len(exercise.code):,}", "most": f"{MAX_CODE_LENGTH:,}"}
    st.caption(t("teach.link_note", **length))
