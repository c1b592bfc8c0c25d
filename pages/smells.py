"""The smell-timing lesson."""

import streamlit as st

from sharklab.problems.adult.lesson import sections
from sharklab.shell.language import t

SECTIONS = {"together": sections.together, "fading": sections.fading, "limit": sections.limit}

with st.container(key="lesson"):
    st.title(t("smells.title"), anchor=False)
    st.markdown(t("smells.lead"))
    for name, section in SECTIONS.items():
        with st.container(key=name):
            st.header(t(f"smells.{name}"), anchor=name)
            st.markdown(t(f"smells.{name}_lead"))
            section()
