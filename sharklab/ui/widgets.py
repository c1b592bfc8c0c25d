"""The bridge from a page to the browser code in `sharklab/player/web`."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import streamlit as st

from sharklab.ui.language import language
from sharklab.ui.server import asset_path

_LOADER = """
export default async function (component) {
  const { mount } = await import(new URL(component.data.entry, document.baseURI));
  return mount(component);
}
"""


@cache
def _component() -> Callable[..., Any]:
    # Plotly misbehaves in a shadow DOM, so styles are not isolated.
    return st.components.v2.component("sharklab", js=_LOADER, isolate_styles=False)


def widget(
    kind: str, key: str, on: Mapping[str, Callable[[], None]] | None = None, **data: object
) -> None:
    """The key keeps one widget alive across reruns. `on` names what the browser may send."""
    callbacks = {f"on_{name}_change": callback for name, callback in (on or {}).items()}
    data = {"entry": asset_path("mount.js"), "widget": kind, "language": language(), **data}
    _component()(key=key, data=data, **callbacks)


def sent(key: str, name: str) -> Any:
    """The last value that the widget with this key sent under this name."""
    return st.session_state.get(key, {}).get(name)
