"""The dx/dy lesson."""

import streamlit as st

from sharklab.editor import url_sync
from sharklab.lessons import folds
from sharklab.problems.baby import BABY
from sharklab.problems.baby.ui import trap_orders, trap_own_board, trap_walkthrough
from sharklab.shell import header
from sharklab.shell.language import t

editor = url_sync.editor_of(BABY, "trap")
order = trap_orders.chosen()
header.add_style("problems/baby/ui/trap.css")
with st.container(key="lesson"):
    st.title(t("trap.title"), anchor=False)
    st.markdown(t("trap.lead"))
    with st.container():
        trap_orders.reminder(order)
        trap_own_board.arrival(editor)
    with st.container(key="predict"):
        st.header(t("trap.predict"), anchor="predict")
        trap_walkthrough.predict(order)
    with st.container(key="watch"):
        st.header(t("trap.watch"), anchor="watch")
        trap_walkthrough.watch(order)
    with st.container(key="fix"):
        st.header(t("trap.fix"), anchor="fix")
        trap_walkthrough.fix()
    orders = folds.Fold(t("trap.orders"), t("trap.orders_lead"), lambda: trap_orders.show(order))
    own_board = folds.Fold(
        t("trap.break"), t("trap.break_lead"), lambda: trap_own_board.show(editor, order)
    )
    folds.show({"orders": orders, "break": own_board})
