"""The first page: what this is, three ways in, and a board to play and to edit."""

import streamlit as st

from sharklab.editor import simulation, url_sync
from sharklab.problems.baby import BABY
from sharklab.shell import header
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
    simulation.player(url_sync.editor_of(BABY), figure=True, keptAs=None)
    header.link("baby", t("home.edit"), practice="")
