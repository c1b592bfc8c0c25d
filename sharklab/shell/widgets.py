"""The bridge from a page to a room's browser code, and the players that any page may show."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

import streamlit as st

from sharklab.boards.board import B
from sharklab.player import showing
from sharklab.problem import Problem
from sharklab.problem.rulebook import Mistake
from sharklab.shell import state
from sharklab.shell.language import language

PLAYER = "player/web/player.js"


@cache
def _component() -> Callable[..., object]:
    # In two lines, since Streamlit takes a single one for a file's path.
    js = 'import { mount } from "sharklab/shell/web/mount.js";\nexport default mount;'
    # Plotly misbehaves in a shadow DOM, so styles are not isolated.
    return st.components.v2.component("sharklab", js=js, isolate_styles=False)


def show(
    module: str, key: str, on: Mapping[str, Callable[[], None]] | None = None, **data: object
) -> None:
    """Show the widget that a module exports, which `key` keeps alive across reruns.

    `on` names what it may send.
    """
    callbacks = {f"on_{name}_change": callback for name, callback in (on or {}).items()}
    _component()(key=key, data={"module": module, "language": language(), **data}, **callbacks)


def sent(key: str, name: str) -> Any:
    """Give the last value that the widget with this key sent under this name."""
    return state.get(key, {}).get(name)


def side_by_side(key: str, problem: Problem[B], board: B, mistake: Mistake, **look: object) -> None:
    """Show a mistake's run beside the right one. `look` adds to the player's data."""
    data = showing.comparison(problem, board, mistake, language())
    show(PLAYER, key, None, **data, **look)


def figure(
    key: str, problem: Problem[B], payload: str, titles: Sequence[str] = (), detail: str = ""
) -> None:
    """Show a packed run, or two under their titles, with few controls, beside a page's prose."""
    layout = "pair" if titles else "page"
    data = {"problem": problem.name, "show": payload, "titles": titles, "view": {"detail": detail}}
    show(PLAYER, key, None, layout=layout, figure=True, **data)
