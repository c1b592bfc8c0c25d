"""The one owner of `st.query_params`: reads and writes the parameters in the address bar."""

from collections.abc import Collection

import streamlit as st

from sharklab.boards.links import repaired

STREAMLITS_OWN = ("embed", "embed_options")  # it keeps them by itself, and refuses to be given them


def parameters() -> dict[str, str]:
    return repaired(st.query_params.to_dict())


def update(changes: dict[str, str], drop: Collection[str] = ()) -> None:
    """Set some parameters and drop others, in one write: each adds to the browser's history."""
    left_out = {*drop, *STREAMLITS_OWN}
    kept = {name: value for name, value in parameters().items() if name not in left_out}
    st.query_params.from_dict({**kept, **changes})
