"""Widgets that show a value kept elsewhere, and report a change to it."""

from collections.abc import Callable, Mapping

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from sharklab.shell import state


def number(
    label: str, key: str, value: int, limits: tuple[int, int], on_change: Callable[[int], None]
) -> None:
    st.number_input(
        label,
        *limits,
        value=value,
        step=1,
        width=124,
        key=state.hold(key, value),
        on_change=state.on_change(key, on_change),
    )


def choice(
    label: str,
    key: str,
    titles: Mapping[str, str],
    current: str,
    on_change: Callable[[str], None],
    pills: bool = False,
) -> None:
    """Show a row of buttons, of which one is always chosen. `titles` is by the choices' names."""
    widget = st.pills if pills else st.segmented_control
    widget(
        label,
        list(titles),
        format_func=titles.__getitem__,
        default=current,
        key=state.hold(key, current),
        on_change=state.on_change(key, on_change),
        required=True,
        label_visibility="collapsed",
    )


def open_tab(
    key: str, labels: Mapping[str, str], current: str, on_change: Callable[[str], None]
) -> DeltaGenerator:
    """Show tabs and give the open one, so that only it is built. `labels` is by tab name."""
    names = {label: name for name, label in labels.items()}
    clicks = state.get(f"{key}-clicks", 0)

    def choose(label: str) -> None:
        state.put(f"{key}-clicks", clicks + 1)
        on_change(names[label])

    # New tabs after each click, since the browser keeps that click if Back cuts the reply short.
    # The label is in the key, as a new language needs a new one too.
    held = state.hold(f"{key}-{clicks}-{labels[current]}", labels[current])
    tabs = st.tabs(
        list(names), default=labels[current], key=held, on_change=state.on_change(held, choose)
    )
    return tabs[list(labels).index(current)]
