"""Find my bug: the workbench, and two other ways from a wrong answer to its cause."""

import streamlit as st

from sharklab.shell import inputs
from sharklab.shell.language import t
from sharklab.workbench import answers_tab, navigation, tabs

TABS = {"code": tabs.code, "answers": answers_tab.show, "mistakes": tabs.mistakes}

with st.container(key="debug", gap="xsmall"):
    st.title(t("debug.title"), anchor=False)
    labels = {name: t(f"debug.{name}") for name in TABS}
    tab = navigation.tab()
    with inputs.open_tab("debug-tabs", labels, tab, lambda name: navigation.go(way=name)):
        TABS[tab](navigation.problem())
