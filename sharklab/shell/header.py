"""What every page has around it: the title, the links to the other pages and the language."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st
from streamlit.navigation.page import Page

from sharklab.base.words import LANGUAGES
from sharklab.shell import address, inputs, internals, state
from sharklab.shell.language import language, t

HOME = "home"
FOR_EITHER_PROBLEM = ("learn", "debug")
CARRIED = ("lang", "practice", "answer", "answers", "boards")  # parameters, less any `-PROBLEM`
# Streamlit would fetch an emoji or a named icon from another host.
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">'
    '<path d="M2 13C4 6 8 3 13 2c-2 4-2 8 1 11z" fill="#0a6b62"/></svg>'
)


def enter(pages: Mapping[str, Page], current: str, problem: str | None) -> None:
    """Set up the page. `problem` is the one that it is about, for later pages to open with."""
    title = "Shark Lab" if current == HOME else f"{pages[current].title} · Shark Lab"
    st.set_page_config(page_title=title, page_icon=ICON, layout="wide")
    state.put("pages", pages)
    if problem:
        state.put("problem", problem)
    _note_order(current)


def show(listed: Sequence[str], current: str) -> None:
    pages = state.get("pages")
    with st.container(horizontal=True, vertical_alignment="center", key="header", gap="xsmall"):
        carried = _carried()
        st.page_link(pages[HOME], label="**Shark Lab**", query_params=carried)
        for name in listed:
            st.page_link(pages[name], query_params=carried | _problem_for(name))
        _language_switch()
    if current in listed:
        internals.mark_link([HOME, *listed].index(current) + 1)


def carry(boards: Callable[[], dict[str, str]]) -> None:
    """Have every link carry the link codes that this function gives."""
    state.put("carried-boards", boards)


def _note_order(page: str) -> None:
    """Remember the neighbour order. Find my bug drops it with a comparison, which is no choice."""
    order = address.parameters().get("order")
    if order or page not in FOR_EITHER_PROBLEM:
        state.put("order", order)


def _carried() -> dict[str, str]:
    """Give what a link to another page takes along, so that a reload there loses nothing."""
    asked = address.parameters()
    chosen = {name: value for name, value in asked.items() if name.partition("-")[0] in CARRIED}
    if order := state.get("order"):
        chosen["order"] = order
    return {**state.get("carried-boards")(), **chosen}


def _problem_for(page: str) -> dict[str, str]:
    problem = page in FOR_EITHER_PROBLEM and state.get("problem")
    return {"problem": problem} if problem else {}


def link(page: str, label: str, **more: str) -> None:
    """Link to a page. `more` adds parameters, or with an empty value, leaves one behind."""
    parameters = _carried() | _problem_for(page) | more
    kept = {name: value for name, value in parameters.items() if value or name not in more}
    st.page_link(state.get("pages")[page], label=label, query_params=kept)


def _language_switch() -> None:
    def choose(name: str) -> None:
        address.update({"lang": name})

    inputs.choice(t("app.language"), "language", LANGUAGES, language(), choose)


def apologise(_error: Exception) -> bool:
    """Show an apology in place of the traceback, which Streamlit has already logged."""
    st.error(t("app.unexpected"))
    return True
