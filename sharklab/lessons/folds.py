"""A lesson's last section, which stays folded until it is opened or linked to."""

from collections.abc import Callable, Sequence

import streamlit as st

from sharklab.shell import state, widgets

ANCHORS = "anchors"


def show(
    anchor: str, title: str, label: str, content: Callable[[], None], above: Sequence[str]
) -> None:
    """Show a fold that outlives a change of page or language. `above` names the other sections."""

    def on_link() -> None:
        if widgets.sent(ANCHORS, "link")["anchor"] == anchor:
            unfold(anchor)

    key, is_open = f"{anchor}-fold", f"{anchor}-is-open"
    with st.container(key=anchor):
        st.header(title, anchor=anchor)
        state.put(key, state.get(is_open, False))
        fold = st.expander(label, key=key, on_change=lambda: state.put(is_open, state.get(key)))
        if fold.open:  # what is not built costs the server nothing
            with fold:
                content()
    # A browser never sends the `#anchor` of an address, so it has to be asked.
    with st.container(key="anchors-unseen"):
        widgets.show("lessons/web/anchors.js", ANCHORS, {"link": on_link}, anchors=[*above, anchor])


def unfold(anchor: str) -> None:
    state.put(f"{anchor}-is-open", True)
