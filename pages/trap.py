"""The dx/dy lesson."""

import streamlit as st

from sharklab.editor import url_sync
from sharklab.lessons import folds
from sharklab.problems.baby import BABY
from sharklab.problems.baby.lesson import own_board, sections
from sharklab.shell.language import t

SECTIONS = {
    "predict": sections.predict,
    "orders": sections.orders,
    "watch": sections.watch,
    "fix": sections.fix,
}

editor, order = url_sync.editor_of(BABY, "trap"), sections.chosen_order()
with st.container(key="lesson"):
    st.title(t("trap.title"), anchor=False)
    with st.container():
        own_board.arrival(editor)
    for name, section in SECTIONS.items():
        with st.container(key=name):
            st.header(t(f"trap.{name}"), anchor=name)
            section(order)
    folds.show(
        "break",
        t("trap.break"),
        t("trap.break_lead"),
        lambda: own_board.show(editor, order),
        [*SECTIONS],
    )
