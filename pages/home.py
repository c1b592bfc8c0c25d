"""The first page: what this is, three ways in, and a board to play."""

import streamlit as st

from sharklab.player import payloads
from sharklab.problems.baby import BABY
from sharklab.shell import header, widgets
from sharklab.shell.language import t

WAYS_IN = ("learn", "debug", "teach")

words, figure = st.container(key="home").columns([5, 7], gap="large")
with words:
    st.title(t("home.title"), anchor=False)
    st.markdown(t("home.lead"))
    for page in WAYS_IN:
        with st.container(key=f"way-in-{page}", border=True, gap=None):
            header.link(page, t(f"home.{page}"))
            st.caption(t(f"home.{page}_for"))
with figure:
    run = payloads.single_run(BABY, BABY.samples["tie"])
    widgets.figure("home-player", BABY, run)
    header.link("baby", t("home.edit"), practice="")
