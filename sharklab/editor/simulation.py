"""The parts that the two simulation pages share."""

from collections.abc import Sequence

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from sharklab.base.words import render
from sharklab.boards.board import B
from sharklab.boards.links import linked_view
from sharklab.editor import changes, inbox
from sharklab.editor.editor_state import EditorState
from sharklab.editor.tables import BIGGEST_SMALL_BOARD
from sharklab.lessons import practice
from sharklab.player import showing
from sharklab.problem.questions import questions
from sharklab.shell import address, state, widgets
from sharklab.shell.language import language, plain, t


def heading(editor: EditorState[B]) -> None:
    """Show the row above both: the problem, its rules, the samples and the switch for Practice."""
    problem = editor.problem.name
    with st.container(horizontal=True, vertical_alignment="center", key="heading"):
        st.title(t(f"app.{problem}"), anchor=False, width="content")
        with st.popover(t("editor.rules")):
            st.markdown(t(f"editor.{problem}_goal"))
            st.markdown(t(f"editor.{problem}_rules"))
        _sample_picker(editor)
        practice.switch()
    with st.container():
        if editor.link_error:
            st.error(t("app.link_error", cause=editor.link_error))


def columns(editor: EditorState[B]) -> Sequence[DeltaGenerator]:
    """Make the editor's column and the player's. A big board gives the table more width."""
    share = 26.5 if editor.draft.n <= BIGGEST_SMALL_BOARD else 35.5
    return st.container(key="simulation").columns([share, 100 - share], gap="medium")


def _sample_picker(editor: EditorState[B]) -> None:
    problem = editor.problem.name
    boards = editor.problem.samples
    names = {board: name for name, board in boards.items()}
    shown = None if editor.error else names.get(editor.board)
    key = state.hold(f"{problem}-sample-{language()}-{practice.is_on()}", shown)
    titles = {name: plain(f"samples.{problem}-{name}") for name in boards}
    if practice.is_on():  # a title says what happens
        titles = {name: plain("editor.numbered", number=at) for at, name in enumerate(boards, 1)}

    def load(name: str | None) -> None:
        if name:
            changes.load(editor, boards[name])

    st.selectbox(
        t("editor.sample"),
        list(boards),
        index=list(boards).index(shown) if shown else None,
        required=True,
        filter_mode=None,
        format_func=lambda name: titles[name],
        key=key,
        on_change=state.on_change(key, load),
        placeholder=plain("editor.own_board"),
        label_visibility="collapsed",
        width=270,
    )
    # A fixed height, so that the table does not move under the first edit.
    with st.container(height=44, border=False, vertical_alignment="center", key="watch-for"):
        watch = f"samples.{problem}-{shown}-watch" if shown else "editor.own_watch"
        st.caption(t("editor.practice_watch" if practice.is_on() else watch))


def player(editor: EditorState[B], **look: object) -> None:
    """Show the editor's run. `look` adds to the player's data."""
    key, problem, spoken = f"{editor.name}-player", editor.problem, language()
    data = {
        **showing.run(problem, editor.board, spoken, widgets.sent(key, "queue")),
        "stale": render(spoken, editor.out_of_date) if editor.out_of_date else "",
        "done": inbox.current().done,
        "view": linked_view(address.parameters()),
        "keptAs": key,
        "editable": _editable(editor),
    }
    if editor.error or editor.refusal:
        data["caveat"] = "stale" if editor.error else "refused"
    on = {"queue": lambda: None} if problem.queue_record else None
    widgets.show("editor/web/editor-player.js", key, on, **data | look)


def exercise(editor: EditorState[B]) -> None:
    """Ask about the moments of the editor's board that have something to teach."""
    problem, board = editor.problem, editor.board
    moments, link = questions(problem.practice, board), f"{problem.address(board)}&practice=1"
    with st.container(key="exercise"):
        practice.play(f"{editor.name}-questions", problem, board, moments, address=link)


def _editable(editor: EditorState[B]) -> dict[str, object]:
    """Give the `Editable` of `web/editor-player.js`. An invalid draft's entries are drawn."""
    entries = enumerate(editor.draft.entries().values())
    pieces = [{"cell": at, **editor.draft.look_of(entry)} for at, entry in entries if entry != 0]
    return {
        "editor": editor.name,
        "brushes": editor.draft.brushes,
        "n": editor.draft.n,
        "pieces": pieces if editor.error else None,
        "biggest": editor.draft.biggest,
        "isLoaded": editor.is_loaded,
    }
