"""The Random tab: a board from a seed, the editor's size and a density."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import streamlit as st

from sharklab.boards.board import B
from sharklab.shell import state
from sharklab.shell.language import t
from sharklab.ui.editor import changes
from sharklab.ui.editor.editor_state import EditorState

MAX_SEED = 999_999


@dataclass
class Choices:
    """Kept apart from the widgets, whose values Streamlit forgets when their tab is closed."""

    percent: int
    seed: int = 1
    option: bool = True


def show(
    editor: EditorState[B],
    make_board: Callable[[Random, Choices], B],
    percent: tuple[int, int],
    option: str | None = None,
) -> None:
    """Show the tab. `percent` is the usual and the highest density; `option` labels a checkbox."""
    seed_key, percent_key = f"{editor.name}-seed", f"{editor.name}-density"
    option_key = f"{editor.name}-option"
    usual, highest = percent
    chosen = state.kept(f"{editor.name}-random", lambda: Choices(usual))

    def make() -> None:
        chosen.seed, chosen.percent = state.get(seed_key), state.get(percent_key)
        chosen.option = state.get(option_key, chosen.option)
        changes.load(editor, make_board(Random(chosen.seed), chosen))

    def make_next() -> None:
        state.put(seed_key, (state.get(seed_key) + 1) % (MAX_SEED + 1))
        make()

    on_seed = state.on_change(seed_key, lambda _: make())
    st.number_input(t("editor.seed"), 0, MAX_SEED, chosen.seed, key=seed_key, on_change=on_seed)
    label = t("editor.density")
    st.slider(label, 0, highest, chosen.percent, 5, "%d%%", key=percent_key, on_change=make)
    if option:
        st.checkbox(option, chosen.option, key=option_key, on_change=make)
    with st.container(horizontal=True):
        st.button(t("editor.make_board"), on_click=make, type="primary")
        st.button(t("editor.next_seed"), on_click=make_next)
