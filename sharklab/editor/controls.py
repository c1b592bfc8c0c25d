"""The controls that every problem's editor has: its folded tools and its messages."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from sharklab.boards.board import B
from sharklab.editor import changes, text_tab
from sharklab.editor.editor_state import TABS, EditorState
from sharklab.shell import inputs, state
from sharklab.shell.language import markdown, t
from solvers.grid import MAX_N, MIN_N
from solvers.messages import message

MAX_SEED = 999_999


def tools(editor: EditorState[B], random: Callable[[], None]) -> DeltaGenerator | None:
    """Show the fold under the table, and give it if it is open. `random` fills that tab."""
    key = f"{editor.name}-tools"

    def open_tab(tab: str) -> None:
        editor.tab = tab

    state.put(key, bool(editor.tab))
    on_change = state.on_change(key, lambda is_open: open_tab(TABS[0] if is_open else ""))
    fold = st.expander(t("editor.tools"), key=key, on_change=on_change)
    if not editor.tab:  # what is not built costs the server nothing
        return None
    with fold:
        _buttons(editor)
        labels = {tab: t(f"editor.{tab}") for tab in TABS}
        with inputs.open_tab(f"{editor.name}-tabs", labels, editor.tab, open_tab):
            if editor.tab == "text":
                text_tab.show(editor)
            else:
                random()
    return fold


def side_field(editor: EditorState[B]) -> None:
    def resize(n: int) -> None:
        changes.edit(editor, lambda draft: draft.resized(n))

    inputs.number(t("editor.side"), f"{editor.name}-n", editor.draft.n, (MIN_N, MAX_N), resize)


def _buttons(editor: EditorState[B]) -> None:
    steps = (("undo", editor.undo, editor.past), ("redo", editor.redo, editor.future))
    with st.container(horizontal=True, gap="xsmall"):
        for name, action, left in steps:
            label = t(f"editor.{name}")
            st.button(label, on_click=changes.apply, args=(editor, action), disabled=not left)
        st.button(t("editor.clear"), on_click=lambda: changes.edit(editor, lambda d: d.cleared()))


def messages(editor: EditorState[B]) -> DeltaGenerator:
    """Say what is cut off and what is wrong. Call it after the last table, so that none moves."""
    # Always a container, so that what follows keeps its place and its state.
    place = st.container(key=f"messages-{editor.name}")
    if notes := editor.draft.cut_off_notes():
        farthest = max(max(row, column) for row, column in editor.draft.waiting)
        notes.append(message("editor.cut_off_kept", n=farthest + 1))
        place.warning(" ".join(map(markdown, notes)))
    if editor.error:
        place.error(markdown(editor.error))
    return place


@dataclass
class Choices:
    """Kept apart from the widgets, whose values Streamlit forgets when their tab is closed."""

    percent: int
    seed: int = 1
    option: bool = True


def random_tab(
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
