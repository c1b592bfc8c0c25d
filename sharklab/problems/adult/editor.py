"""The controls that edit an Adult Shark board."""

from dataclasses import replace
from random import Random

import streamlit as st

from sharklab.boards.drafts import Draft
from sharklab.editor import changes, controls, tables
from sharklab.editor.editor_state import EditorState
from sharklab.problems.adult.draft import FACINGS, LINES, AdultDraft
from sharklab.shell import inputs
from sharklab.shell.language import plain, t
from solvers.adult import generate
from solvers.adult.board import MAX_K, AdultBoard


def show(editor: EditorState[AdultBoard]) -> None:
    def set_k(k: int) -> None:
        changes.edit(editor, lambda draft: replace(_as_adult(draft), k=k))

    def renumber() -> None:
        changes.edit(editor, lambda draft: _as_adult(draft).renumbered())

    with st.container(horizontal=True):
        controls.side_field(editor)
        inputs.number(t("editor.k"), "adult-k", _as_adult(editor.draft).k, (1, MAX_K), set_k)
    _grid(editor)
    habits = st.expander(t("editor.habits"), key="adult-habits", on_change="rerun")
    if habits.open and _as_adult(editor.draft).sharks:
        with habits:
            _habits(editor)
    controls.tools(editor, lambda: _random_tab(editor))
    messages = controls.messages(editor)
    if editor.error and editor.error.key == "board.number_gap":
        messages.button(t("editor.renumber"), type="primary", on_click=renumber)


def _as_adult(draft: Draft[AdultBoard]) -> AdultDraft:
    assert isinstance(draft, AdultDraft)
    return draft


def _random_tab(editor: EditorState[AdultBoard]) -> None:
    def random_board(rng: Random, chosen: controls.Choices) -> AdultBoard:
        n = editor.draft.n
        sharks = round(chosen.percent / 100 * n * n)
        if chosen.option:
            return generate.ending_board(rng, n, sharks)
        return generate.random_board(rng, n, sharks, _as_adult(editor.draft).k)

    controls.random_tab(editor, random_board, percent=(20, 50), option=t("editor.ends"))


def _grid(editor: EditorState[AdultBoard]) -> None:
    # From N and not from the sharks, so that the columns keep their width during typing.
    tables.grid_editor(editor, digits=len(str(editor.draft.n**2 // 2)))
    st.caption("  \n".join([t("editor.adult_key"), t("editor.adult_keys")]))


def _habits(editor: EditorState[AdultBoard]) -> None:
    sharks = [f"#{shark}" for shark in _as_adult(editor.draft).sharks]
    lines = [
        f"{shark}  {facing}" for shark in sharks for facing in tables.DIRECTION_LABELS.values()
    ]
    tables.direction_editor(editor, FACINGS, [plain("editor.facing")], sharks)
    st.caption(t("editor.lines_help"))
    tables.direction_editor(editor, LINES, lines, plain("editor.ranks").split())
    st.caption(t("editor.lines_keys"))
