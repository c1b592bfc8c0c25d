"""A class's plan on one page: each part with its link, and all the links in a box to hand out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from sharklab.classroom import figures
from sharklab.shell import header
from sharklab.shell.language import plain, t
from solvers.messages import message


class Activity(NamedTuple):
    name: str
    title: str  # the key of its page's or its step's own
    minutes: int
    page: str
    parameters: Mapping[str, str]

    @property
    def address(self) -> str:
        return f"{self.page}?{urlencode(self.parameters)}".removesuffix("?")


def show(parts: Sequence[Activity]) -> DeltaGenerator:
    """Show the plan, and give the column beside it."""
    timetable, beside = st.columns([2, 1], gap="large")
    timetable.subheader(t("home.plan_title"), anchor=False)
    timetable.markdown(t("home.plan_lead"))
    start, links = 0, {}
    for number, part in enumerate(parts, 1):
        minutes = {"start": start, "end": start + part.minutes}
        row = timetable.container(border=True, key=f"part-{part.name}")
        when, what, link = row.columns([2, 10, 4], gap="small", vertical_alignment="center")
        when.markdown(t("home.minutes", **minutes))
        what.markdown(t(f"home.plan_{part.name}"))
        link.html(
            figures.new_tab_link(part.address, message("home.plan_link", title=message(part.title)))
        )
        links[part.address] = f"{number}. {plain(part.title)}"
        start += part.minutes
    with beside:
        st.subheader(t("teach.plan_links"), anchor=False)
        figures.handout("plan-links", plain("teach.plan_label"), plain("teach.copy_links"), links)
        header.link("teach", t("teach.to_maker"), tab="exercise")
    return beside
