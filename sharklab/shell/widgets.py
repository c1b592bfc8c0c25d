"""The bridge from a page to a room's browser code, and the players that any page may show."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

import streamlit as st

from sharklab.base.words import render
from sharklab.boards.board import B
from sharklab.boards.links import linked_view
from sharklab.editor import inbox
from sharklab.editor.editor_state import EditorState
from sharklab.player import showing
from sharklab.player.assets import assets
from sharklab.problem import Problem
from sharklab.problem.rulebook import Mistake
from sharklab.shell import address, state
from sharklab.shell.language import language, plain
from sharklab.shell.server import asset_folder


@cache
def _component() -> Callable[..., object]:
    js = assets()["shell/web/loader.js"].decode()
    css = assets()["shell/web/loader.css"].decode()
    # Plotly misbehaves in a shadow DOM, so styles are not isolated.
    return st.components.v2.component("sharklab", js=js, css=css, isolate_styles=False)


def show(
    kind: str, key: str, on: Mapping[str, Callable[[], None]] | None = None, **data: object
) -> None:
    """Show a widget, which `key` keeps alive across reruns. `on` names what it may send."""
    callbacks = {f"on_{name}_change": callback for name, callback in (on or {}).items()}
    data = {"folder": asset_folder(), "widget": kind, "language": language(), **data}
    data["onFailure"] = {"notice": plain("player.not_loaded"), "retry": plain("player.retry")}
    _component()(key=key, data=data, **callbacks)


def sent(key: str, name: str) -> Any:
    """Give the last value that the widget with this key sent under this name."""
    return state.get(key, {}).get(name)


def key_of(editor: EditorState[B]) -> str:
    return f"{editor.name}-player"


def own_run(editor: EditorState[B], **more: object) -> None:
    """Show the editor's run. `more` adds to the player's data."""
    key, problem, spoken = key_of(editor), editor.problem, language()
    data = {
        **showing.run(problem, editor.board, spoken, sent(key, "queue")),
        "stale": render(spoken, editor.out_of_date) if editor.out_of_date else "",
        "done": inbox.current().done,
        "view": linked_view(address.parameters()),
        "keptAs": key,
    }
    if editor.error or editor.refusal:
        data["caveat"] = "stale" if editor.error else "refused"
    on = {"queue": lambda: None} if problem.queue_record else None
    show("player", key, on, **{**data, **more})


def side_by_side(key: str, problem: Problem[B], board: B, mistake: Mistake, **look: object) -> None:
    """Show a mistake's run beside the right one. `look` adds to the player's data."""
    data = showing.comparison(problem, board, mistake, language())
    show("player", key, None, **data, **look)


def pair(key: str, problem: Problem[B], payload: str, titles: list[str]) -> None:
    """Show two packed runs on one scrubber."""
    data = {"problem": problem.name, "show": payload, "titles": titles}
    show("player", key, None, layout="pair", **data)


def figure(
    key: str, problem: Problem[B], payload: str, titles: Sequence[str] = (), detail: str = ""
) -> None:
    """Show a packed run, or two under their titles, with few controls, beside a page's prose."""
    layout = "pair" if titles else "page"
    data = {"problem": problem.name, "show": payload, "titles": titles, "view": {"detail": detail}}
    show("player", key, None, layout=layout, figure=True, **data)
