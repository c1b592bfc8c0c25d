"""Find my bug: the workbench, and three other ways from a wrong answer to its cause."""

import streamlit as st

from sharklab.shell import inputs
from sharklab.shell.language import t
from sharklab.workbench import answers_tab, navigation, tabs

TABS = {
    "code": tabs.show,
    "answers": answers_tab.handed_out,
    "board": answers_tab.own_board,
    "mistakes": tabs.show,
}

with st.container(key="debug", gap="xsmall"):
    st.title(t("debug.title"), anchor=False)
    labels = {name: t(f"debug.{name}") for name in TABS}
    tab = navigation.tab()
    with inputs.open_tab("debug-tabs", labels, tab, lambda name: navigation.go(way=name)):
        TABS[tab](navigation.problem())
