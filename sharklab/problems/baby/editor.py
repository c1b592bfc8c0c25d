"""The controls that edit a Baby Shark board."""

from dataclasses import replace
from random import Random

import streamlit as st

from sharklab.boards.drafts import Draft
from sharklab.editor import changes, controls, tables
from sharklab.editor.editor_state import EditorState
from sharklab.problems.baby.draft import EATEN_LIMITS, SIZE_LIMITS, BabyDraft
from sharklab.shell import inputs
from sharklab.shell.language import t
from solvers.baby import generate
from solvers.baby.board import BabyBoard


def show(editor: EditorState[BabyBoard]) -> None:
    def random_board(rng: Random, chosen: controls.Choices) -> BabyBoard:
        return generate.random_board(rng, editor.draft.n, chosen.percent / 100)

    controls.side_field(editor)
    tables.grid_editor(editor)
    st.caption("  \n".join([t("editor.baby_key"), t("editor.baby_keys")]))
    if fold := controls.tools(editor, lambda: controls.random_tab(editor, random_board, (50, 100))):
        with fold:
            _start_fields(editor)
    messages, board = controls.messages(editor), editor.board
    if not board.is_judge_input:
        messages.caption(t("editor.mid_run", size=board.size, eaten=board.eaten))


def _as_baby(draft: Draft[BabyBoard]) -> BabyDraft:
    assert isinstance(draft, BabyDraft)
    return draft


def _start_fields(editor: EditorState[BabyBoard]) -> None:
    def set_size(size: int) -> None:
        changes.edit(editor, lambda draft: replace(_as_baby(draft), size=size))

    def set_eaten(eaten: int) -> None:
        changes.edit(editor, lambda draft: replace(_as_baby(draft), eaten=eaten))

    name, draft = editor.name, _as_baby(editor.draft)
    panel = st.expander(t("editor.start"), key=f"{name}-start", on_change="rerun")
    if panel.open:
        with panel.container(horizontal=True):
            inputs.number(t("editor.size"), f"{name}-size", draft.size, SIZE_LIMITS, set_size)
            inputs.number(t("editor.eaten"), f"{name}-eaten", draft.eaten, EATEN_LIMITS, set_eaten)
        panel.caption(t("editor.start_help"))
