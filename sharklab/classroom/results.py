"""Read the results: the class's rows go in, and what was missed most comes out."""

from collections import Counter
from collections.abc import Sequence

import streamlit as st

from sharklab.boards.decoding import decode
from sharklab.boards.reading import MAX_BYTES
from sharklab.classroom import board_list, figures, misses, rows
from sharklab.classroom.collecting import Collected, collect
from sharklab.classroom.exercise import Question
from sharklab.classroom.figures import Ranked
from sharklab.classroom.misses import Misses
from sharklab.classroom.rows import Submission
from sharklab.editor import inbox
from sharklab.shell import header, state
from sharklab.shell.language import language, markdown, plain, t
from solvers.grid import Cell
from solvers.messages import BoardError, Message, message

BOX = "rows-box"


def show() -> None:
    given, found = st.columns([1, 2], gap="large")
    with given:
        _inputs()
        with st.container(key="skipped", gap="xsmall"):
            collected = _collect()
    with found:
        st.caption(t("teach.results_note"))
        if collected and collected.results:
            _overview(collected.results)
        else:
            st.info(t("teach.no_rows_yet"))


def _inputs() -> None:
    def read_file() -> None:
        state.put("rows-file-error", None)
        if file := state.get("rows-file"):
            try:
                texts = (state.get(BOX).rstrip(), decode(file.getvalue()))
                inbox.current().texts[BOX] = "\n".join(filter(None, texts))
            except BoardError:
                state.put("rows-file-error", message("teach.not_text", name=file.name))

    inbox.text_box(t("teach.paste_rows"), BOX, height=170)
    # A click on it leaves the box, which sends the text.
    st.button(t("teach.read"), key="read-rows", type="primary", width="stretch")
    label, megabytes = t("teach.file"), MAX_BYTES // 10**6
    file = st.file_uploader(label, key="rows-file", on_change=read_file, max_upload_size=megabytes)
    if file and (error := state.get("rows-file-error")):
        st.error(markdown(error))


def _collect() -> Collected | None:
    """Read the text, and say what was skipped."""
    text = inbox.current().texts.get(BOX, "")
    try:
        collected = collect(text, state.get("rows-of"))
    except BoardError as error:
        st.error(markdown(error.message))
        return None
    if len(collected.exercises) > 1:
        _exercise_picker(collected)
    if text.strip() and not (collected.exercises or collected.skipped):
        st.error(t("teach.no_rows"))
        return None
    for sentence in collected.skipped:
        st.warning(markdown(sentence))
    for sentence in collected.notes:
        st.caption(markdown(sentence))
    return collected


def _exercise_picker(collected: Collected) -> None:
    assert collected.chosen
    titles = {
        exercise.code: plain("teach.exercise_of", number=at, boards=len(exercise.tasks), rows=count)
        for at, (exercise, count) in enumerate(collected.exercises.items(), 1)
    }
    # A select box keeps the words that it shows, so new ones need a new key.
    key = f"rows-of-{hash(tuple(titles.items()))}"
    st.selectbox(
        t("teach.several_exercises", count=len(titles)),
        list(titles),
        index=list(titles).index(collected.chosen.code),
        format_func=titles.__getitem__,
        key=key,
        on_change=lambda: state.put("rows-of", state.get(key)),
        filter_mode=None,
    )


def _overview(results: Sequence[Submission]) -> None:
    exercise, right = results[0].exercise, sum(result.right for result in results)
    answered = sum(len(result.responses) - result.unanswered for result in results)
    with st.container(key="overview", horizontal=True, vertical_alignment="center"):
        st.markdown(t("teach.overview", students=len(results), right=right, answered=answered))
        boards = {board_list.PARAMETER: exercise.code}
        header.link("teach", t("teach.its_boards"), tab="exercise", **boards)
    if right < answered:
        _rankings(results)
    elif answered:
        st.success(t("teach.all_right"))
    st.subheader(t("teach.students"), anchor=False)
    st.html(figures.students(rows.cells(result, language()) for result in results))


def _rankings(results: Sequence[Submission]) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        _ranking("rules", [_group("rule", each) for each in misses.by_rule(results)])
        _ranking("kinds", [_group("kind", each) for each in misses.by_kind(results)])
    with right:
        clicks = misses.wrong_clicks(results)
        _ranking("questions", [_question(each, clicks) for each in misses.by_question(results)])


def _ranking(name: str, entries: Sequence[Ranked]) -> None:
    if missed := [entry for entry in entries if entry.misses.missed]:
        st.subheader(t(f"teach.worst_{name}"), anchor=False)
        st.caption(t(f"teach.worst_{name}_note"))
        st.html(figures.ranking(name, missed))


def _group(by: str, group: Misses) -> Ranked:
    most_at = message("teach.most_at", place=_place(group.question))
    return Ranked(group, message(f"teach.{by}_{group.name}"), most_at)


def _question(one: Misses, clicks: Counter[tuple[Question, Cell]]) -> Ranked:
    kind = message(f"teach.kind_{one.name}")
    title = message("teach.question", place=_place(one.question), kind=kind)
    own = [click for click in clicks if click[0] == one.question]
    if not own:
        return Ranked(one, title, message("teach.only_skipped"))
    return Ranked(one, title, misses.broken_rule(*max(own, key=clicks.__getitem__)))


def _place(question: Question) -> Message:
    board, number = question.place
    return message("teach.place", board=board, number=number)
