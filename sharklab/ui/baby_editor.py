"""The controls that edit a Baby Shark board."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from sharklab.boards.drafts import BabyDraft
from sharklab.ui import benches, editing, fields, tables
from sharklab.ui.bench import Bench
from sharklab.ui.language import t
from solvers.baby.board import MAX_START_SIZE


def show(bench: Bench[BabyDraft], ways: Sequence[str] = editing.WAYS) -> None:
    editing.top_row(bench)
    editing.tabs(bench, _table, ways)
    _start_fields(bench)


def _table(bench: Bench[BabyDraft]) -> None:
    tables.grid_editor(bench)
    st.caption(t("editor.baby_key"))


def _start_fields(bench: Bench[BabyDraft]) -> None:
    with st.expander(t("editor.start")):
        with st.container(horizontal=True):
            fields.number(
                t("editor.size"),
                f"{bench.name}-size",
                bench.draft.size,
                (1, MAX_START_SIZE),
                lambda size: benches.edit(bench, replace(bench.draft, size=size)),
            )
            fields.number(
                t("editor.eaten"),
                f"{bench.name}-eaten",
                bench.draft.eaten,
                (0, MAX_START_SIZE - 1),
                lambda eaten: benches.edit(bench, replace(bench.draft, eaten=eaten)),
            )
        st.caption(t("editor.start_help"))
    if not bench.board.is_judge_input:
        st.caption(t("editor.mid_run", size=bench.board.size, eaten=bench.board.eaten))
