"""The Baby Shark page's pointer to the lesson."""

import streamlit as st

from sharklab.editor.editor_state import EditorState
from sharklab.problems.baby.lesson.trap import outcome
from sharklab.problems.baby.ui import trap_orders
from sharklab.shell import header
from sharklab.shell.language import t
from solvers.baby.board import BabyBoard


def show(editor: EditorState[BabyBoard]) -> None:
    """Point to the lesson if first-found would choose a wrong meal on this board."""
    result = outcome(editor.board, trap_orders.chosen())
    if result.meal is None or editor.error:
        return
    with st.container(horizontal=True, vertical_alignment="center", key="springs"):
        facts = {"meal": result.meal + 1, "right": result.right, "wrong": result.wrong}
        st.markdown(t(f"trap.springs_{result.kind}", **facts), width="content")
        header.link("trap", t("trap.see_why"), trap=editor.problem.to_code(editor.board))
