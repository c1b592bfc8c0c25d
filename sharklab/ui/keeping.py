"""The files that a learner can keep. Each is made only when its button is pressed."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from sharklab.player.export import replay_page
from sharklab.ui import practice
from sharklab.ui.bench import Bench
from sharklab.ui.language import language, t


def show(bench: Bench[Any]) -> None:
    if practice.is_on():
        return
    panel = st.expander(t("editor.keep"), key=f"{bench.name}-keep", on_change="rerun")
    if not panel.open:
        return
    problem, board, spoken = bench.problem, bench.board, language()
    files: dict[str, tuple[str, Callable[[], str]]] = {
        "board": ("txt", lambda: problem.to_text(board)),
        "log": ("txt", lambda: problem.log(board, spoken)),
        "replay": ("html", lambda: replay_page(problem, board, spoken)),
    }
    with panel:
        for name, (suffix, make) in files.items():
            st.download_button(
                t(f"editor.keep_{name}"),
                make,
                f"{problem.name}-{name}.{suffix}",
                "text/html" if suffix == "html" else "text/plain",
                on_click="ignore",
                width="stretch",
            )
        st.caption(t("editor.keep_stale" if bench.error else "editor.keep_help"))
