"""The one owner of `st.session_state`. The address bar's owner is `address.py`."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import streamlit as st

from sharklab.shell.internals import came_from_history

T = TypeVar("T")


def kept(key: str, make: Callable[[], T]) -> T:
    """Give the session's object under this key, and make it on first use."""
    if key not in st.session_state:
        st.session_state[key] = make()
    return cast("T", st.session_state[key])


def get(key: str, default: object = None) -> Any:
    """Give a widget's value, or what was `put` under this key."""
    return st.session_state.get(key, default)


def put(key: str, value: object) -> None:
    st.session_state[key] = value


def hold(key: str, value: object) -> str:
    """Make the widget with this key show the value, and return the key.

    Give the widget the same value as its default. A browser that draws it late, after a second
    rerun, sees only the default, and would send that back as an edit.
    """
    if key in st.session_state and st.session_state[key] != value:
        st.session_state[key] = value
    return key


def on_change(key: str, act: Callable[[Any], object]) -> Callable[[], None]:
    """Make the callback of a widget that the server sets too. `act` gets the learner's choice.

    Back and Forward send every widget's value too. In a second one that comes before the first is
    answered, that value is out of date, and would pass for a choice.
    """

    def callback() -> None:
        if not came_from_history():
            act(get(key))

    return callback
