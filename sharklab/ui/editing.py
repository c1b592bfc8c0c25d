"""The ways to edit a bench's board, which always show the same one."""

from collections.abc import Callable, Sequence
from typing import Any

import streamlit as st

from sharklab.ui import benches, dealing, fields, pasting, practice
from sharklab.ui.bench import Bench
from sharklab.ui.language import markdown, t
from solvers.grid import MAX_N, MIN_N

WAYS = ("table", "paint", "text", "random")


def top_row(bench: Bench[Any], more: Callable[[], None] = lambda: None) -> None:
    """The size, `more` fields, and the buttons that apply to every way of editing."""

    def resize(n: int) -> None:
        benches.edit(bench, bench.draft.resized(n))

    def clear() -> None:
        benches.edit(bench, bench.draft.cleared())

    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall", key="top-row"):
        fields.number(t("editor.side"), f"{bench.name}-n", bench.draft.n, (MIN_N, MAX_N), resize)
        more()
        with st.container(horizontal=True, gap="xxsmall", width="content", wrap=False):
            st.button(
                t("editor.undo"), on_click=benches.undo, args=[bench], disabled=not bench.past
            )
            st.button(
                t("editor.redo"), on_click=benches.redo, args=[bench], disabled=not bench.future
            )
            st.button(t("editor.clear"), on_click=clear)


def way_of(bench: Bench[Any]) -> str:
    way: str = st.session_state.get(f"{bench.name}-way", WAYS[0])
    return way


def tabs(
    bench: Bench[Any],
    table: Callable[[Bench[Any]], None],
    ways: Sequence[str] = WAYS,
) -> None:
    def remember(way: str) -> None:
        st.session_state[f"{bench.name}-way"] = way

    labels, way = {way: t(f"editor.{way}") for way in ways}, way_of(bench)
    with fields.open_tab(f"{bench.name}-tabs", labels, way, remember):
        if way == "table":
            table(bench)
        elif way == "text":
            pasting.show(bench, spoils=not practice.is_on())
        elif way == "random":
            dealing.show(bench)
        else:
            help_key = f"editor.{bench.problem.name}_paint"
            st.markdown(t("editor.practice_paint" if practice.is_on() else help_key))
    # Always a container, so that what follows keeps its place and its state.
    with st.container():
        _complaint(bench)


def _complaint(bench: Bench[Any]) -> None:
    if not bench.error:
        return
    st.error(markdown(bench.error))
    if bench.error.key == "board.number_gap":
        st.button(
            t("editor.renumber"),
            type="primary",
            on_click=lambda: benches.edit(bench, bench.draft.renumbered()),
        )
