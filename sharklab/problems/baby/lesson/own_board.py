"""The learner's own board against first-found."""

import streamlit as st

from sharklab.editor import changes
from sharklab.editor.editor_state import EditorState
from sharklab.lessons import folds
from sharklab.problem.rulebook import Mistake, letters
from sharklab.problems.baby import BABY, lesson
from sharklab.problems.baby import editor as baby_editor
from sharklab.problems.baby.lesson import sections
from sharklab.shell import header, state, widgets
from sharklab.shell.language import t
from solvers.baby.board import BabyBoard
from solvers.grid import Order

HINTS = 3


def arrival(editor: EditorState[BabyBoard]) -> None:
    """Tell a learner who came by a link that its board is here, or why it is not."""
    work = editor.code, editor.has_own_draft
    if work != state.get("trap-seen", (None, False)):  # new since the section was last folded
        state.put("trap-seen", work)
        folds.unfold("break")
    if editor.link_error:
        st.error(t("app.link_error", cause=editor.link_error))
    elif editor.came_by_link:
        st.info(t("trap.brought"))


def show(editor: EditorState[BabyBoard], order: Order) -> None:
    left, runs = st.columns([1, 3], gap="medium")
    result = lesson.outcome(editor.board, order)
    with left:
        baby_editor.show(editor)
    with runs:
        _verdict(editor, result)
        widgets.side_by_side("trap-own", BABY, editor.board, Mistake("first-found", letters(order)))
        if result.kind != "wrong_total":
            _hints(editor, order)


def _verdict(editor: EditorState[BabyBoard], result: lesson.Outcome) -> None:
    box = st.container(key="trap-verdict")
    if editor.out_of_date:
        box.warning(t("trap.invalid"))
        return
    say = {"same": box.info, "same_total": box.warning, "wrong_total": box.success}[result.kind]
    facts = result._asdict()
    facts["meal"] = (result.meal or 0) + 1  # the sentences count meals from 1
    say(t(f"trap.{result.kind}", **facts))


def _hints(editor: EditorState[BabyBoard], order: Order) -> None:
    shown = state.get("trap-hints", 0)
    ruled, queued = lesson.swapped_pair(order)
    for number in range(1, shown + 1):
        st.markdown(t(f"trap.hint_{number}", ruled=ruled, queued=queued))
    if shown < HINTS:
        st.button(t("trap.hint"), on_click=lambda: state.put("trap-hints", shown + 1))
    else:
        board = lesson.BREAKS_EVERY_ORDER
        st.button(t("trap.give_up"), on_click=changes.load, args=(editor, board))


def notice(editor: EditorState[BabyBoard]) -> None:
    """Point to the lesson if first-found would choose a wrong meal on this board."""
    result = lesson.outcome(editor.board, sections.chosen_order())
    if result.meal is None or editor.error:
        return
    with st.container(horizontal=True, vertical_alignment="center", key="springs"):
        facts = {"meal": result.meal + 1, "right": result.right, "wrong": result.wrong}
        st.markdown(t(f"trap.springs_{result.kind}", **facts), width="content")
        header.link("trap", t("trap.see_why"), trap=editor.problem.to_code(editor.board))
