"""Find my bug: the workbench, and three other ways from a wrong answer to its cause."""

import streamlit as st

from sharklab.shell import inputs
from sharklab.shell.language import t
from sharklab.ui.debug import answer_tabs, code_tab, mistakes_tab, navigation

TABS = {
    "code": code_tab.show,
    "answers": answer_tabs.handed_out,
    "board": answer_tabs.own_board,
    "mistakes": mistakes_tab.show,
}

with st.container(key="debug", gap="xsmall"):
    st.title(t("debug.title"), anchor=False)
    labels = {name: t(f"debug.{name}") for name in TABS}
    tab = navigation.tab()
    with inputs.open_tab("debug-tabs", labels, tab, lambda name: navigation.go(way=name)):
        TABS[tab](navigation.problem())
