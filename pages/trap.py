"""The dx/dy lesson."""

import streamlit as st

from sharklab.ui.benches import open_bench
from sharklab.ui.language import t
from sharklab.ui.trap import breaking, explaining, ordering

bench, order = open_bench("trap"), ordering.chosen()
with st.container(key="lesson"):
    st.title(t("trap.title"), anchor=False)
    st.markdown(t("trap.lead"))
    with st.container():
        breaking.arrival(bench)
    with st.container(key="predict"):
        st.header(t("trap.predict"), anchor="predict")
        explaining.predict(order)
    with st.container(key="watch"):
        st.header(t("trap.watch"), anchor="watch")
        explaining.watch(order)
    with st.container(key="fix"):
        st.header(t("trap.fix"), anchor="fix")
        explaining.fix()
    with st.container(key="orders"):
        st.header(t("trap.orders"), anchor="orders")
        ordering.show(order)
    with st.container(key="break"):
        st.header(t("trap.break"), anchor="break")
        breaking.show(bench, order)
