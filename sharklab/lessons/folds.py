"""A lesson's further sections, which stay folded until they are opened or linked to."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import streamlit as st

from sharklab.shell import state, widgets

ANCHORS = "anchors"


class Fold(NamedTuple):
    title: str
    label: str  # says what is inside
    content: Callable[[], None]


def show(folds: Mapping[str, Fold]) -> None:
    """Show each section under its title. `folds` is by anchor."""

    def on_link() -> None:
        if (anchor := widgets.sent(ANCHORS, "link")["anchor"]) in folds:
            unfold(anchor)

    for anchor, fold in folds.items():
        with st.container(key=anchor):
            st.header(fold.title, anchor=anchor)
            folded(anchor, fold.label, fold.content)
    # A browser never sends the `#anchor` of an address, so it has to be asked.
    with st.container(key="anchors-unseen"):
        widgets.show("lessons/web/anchors.js", ANCHORS, {"link": on_link}, anchors=list(folds))


def folded(name: str, label: str, content: Callable[[], None]) -> None:
    """Show a fold that outlives a change of page or language. Only an open one is built."""
    key = f"{name}-fold"
    state.put(key, state.get(f"{name}-is-open", False))
    fold = st.expander(
        label, key=key, on_change=lambda: state.put(f"{name}-is-open", state.get(key))
    )
    if fold.open:
        with fold:
            content()


def unfold(name: str) -> None:
    state.put(f"{name}-is-open", True)
