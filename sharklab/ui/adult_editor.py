"""The controls that edit an Adult Shark board."""

from dataclasses import replace

import streamlit as st

from sharklab.boards.drafts import AdultDraft, Entries
from sharklab.ui import benches, editing, fields, tables
from sharklab.ui.bench import Bench
from sharklab.ui.language import plain, t
from solvers.adult.board import MAX_K


def show(bench: Bench[AdultDraft]) -> None:
    def set_k(k: int) -> None:
        benches.edit(bench, replace(bench.draft, k=k))

    def k_field() -> None:
        fields.number(t("editor.k"), "adult-k", bench.draft.k, (1, MAX_K), set_k)

    editing.top_row(bench, k_field)
    editing.tabs(bench, _table)
    habits = st.expander(t("editor.habits"), key="adult-habits", on_change="rerun")
    if habits.open and bench.draft.sharks:
        with habits:
            _facings(bench)
            _preferences(bench)


def _table(bench: Bench[AdultDraft]) -> None:
    tables.grid_editor(bench, digits=len(str(len(bench.draft.sharks))))
    st.caption(t("editor.adult_key"))


def _facings(bench: Bench[AdultDraft]) -> None:
    sharks = bench.draft.sharks

    def on_edit(rows: Entries) -> None:
        changed = {
            shark: bench.draft.habits_of(shark)._replace(facing=facing)
            for shark, facing in zip(sharks, rows[0], strict=True)
        }
        benches.edit(bench, bench.draft.with_habits(changed))

    row = tuple(bench.draft.habits_of(shark).facing for shark in sharks)
    labels = [plain("editor.facing")], [f"#{shark}" for shark in sharks]
    tables.direction_editor("adult-facings", (row,), labels, on_edit)


def _preferences(bench: Bench[AdultDraft]) -> None:
    sharks = bench.draft.sharks

    def on_edit(rows: Entries) -> None:
        changed = {
            shark: bench.draft.habits_of(shark)._replace(lines=rows[4 * at : 4 * at + 4])
            for at, shark in enumerate(sharks)
        }
        benches.edit(bench, bench.draft.with_habits(changed))

    rows = tuple(line for shark in sharks for line in bench.draft.habits_of(shark).lines)
    names = [
        f"#{shark}  {facing}" for shark in sharks for facing in tables.DIRECTION_LABELS.values()
    ]
    st.caption(t("editor.lines_help"))
    labels = names, plain("editor.ranks").split()
    tables.direction_editor("adult-lines", rows, labels, on_edit)
