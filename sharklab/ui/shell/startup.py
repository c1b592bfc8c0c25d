"""Readies the server's process for a whole class."""

import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import import_module

import streamlit as st

from sharklab.player.payloads import bare_heatmap
from sharklab.ui.internals import privacy
from sharklab.ui.shell import routes

OPEN_FILES = 10_240  # each learner holds four, and the usual soft limit is 1,024
SWITCH_SECONDS = 0.03  # about one rerun, so that reruns finish in turn instead of all late


@asynccontextmanager
async def lifespan(_app: st.App) -> AsyncIterator[None]:
    privacy.stop_public_address_lookup()
    allow_more_open_files()
    routes.warm_up()
    bare_heatmap()
    import_module("sharklab.ui.editor.tables")
    # A full collection would walk every imported object, and stall all learners meanwhile.
    gc.freeze()
    sys.setswitchinterval(SWITCH_SECONDS)
    yield


def allow_more_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
