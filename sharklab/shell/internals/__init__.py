"""All that leans on Streamlit's own elements or private names.

`tests/shell/test_internals.py` says which of them an upgrade has taken away.
"""

from functools import cache
from pathlib import Path

import streamlit as st
from streamlit import net_util
from streamlit.runtime.scriptrunner import get_script_run_ctx

STATIC = Path(st.__path__[0]) / "static"


def came_from_history() -> bool:
    """Tell whether Back or Forward set off this run."""
    context = get_script_run_ctx()
    return context is not None and context.is_history_navigation


def mark_link(number: int) -> None:
    """Colour one of the header's links, counted from 1.

    A container around it would move from link to link, and take the focus or a click with it.
    """
    st.html(f"<style>.st-key-header > :nth-child({number}) {{ --shade: var(--here) }}</style>")


def stop_public_address_lookup() -> None:
    """Make Streamlit do without this computer's public address.

    It would ask an outside host for it: for the banner of a headless server that listens on every
    address, and whenever a websocket comes from an origin that it does not know.
    """
    net_util.get_external_ip = cache(lambda: None)
