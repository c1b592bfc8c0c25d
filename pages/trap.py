"""The dx/dy lesson."""

import streamlit as st

from sharklab.editor import url_sync
from sharklab.lessons import folds
from sharklab.problems.baby import BABY
from sharklab.problems.baby.lesson import orders, own_board, walkthrough
from sharklab.shell.language import t

editor = url_sync.editor_of(BABY, "trap")
order = orders.chosen()
with st.container(key="lesson"):
    st.title(t("trap.title"), anchor=False)
    st.markdown(t("trap.lead"))
    with st.container():
        orders.reminder(order)
        own_board.arrival(editor)
    with st.container(key="predict"):
        st.header(t("trap.predict"), anchor="predict")
        walkthrough.predict(order)
    with st.container(key="watch"):
        st.header(t("trap.watch"), anchor="watch")
        walkthrough.watch(order)
    with st.container(key="fix"):
        st.header(t("trap.fix"), anchor="fix")
        walkthrough.fix()
    all_orders = folds.Fold(t("trap.orders"), t("trap.orders_lead"), lambda: orders.show(order))
    breaking = folds.Fold(
        t("trap.break"), t("trap.break_lead"), lambda: own_board.show(editor, order)
    )
    folds.show({"orders": all_orders, "break": breaking})
