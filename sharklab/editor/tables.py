"""A draft's tables as `st.data_editor`. `web/` takes their keys and pastes."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd
import streamlit as st
from streamlit.elements.lib.column_types import ColumnConfig

from sharklab.base.words import ARROWS
from sharklab.boards.board import B
from sharklab.boards.drafts import GRID, Entry, entry_from
from sharklab.editor import changes
from sharklab.editor.editor_state import EditorState
from sharklab.shell import state
from sharklab.shell.language import plain
from solvers.grid import Cell

ROW_HEIGHT = 28
HEADER_HEIGHT = 35
BIGGEST_SMALL_BOARD = 11
MOST_ROWS_SHOWN = 8  # of a table of directions
DIRECTION_LABELS: dict[Entry, str] = {code: f"{arrow} {code}" for code, arrow in ARROWS.items()}
_DIRECTION_CODES = {label: code for code, label in DIRECTION_LABELS.items()}


class Sizes(NamedTuple):
    """In pixels. The browser needs them too, because the editor draws its cells on a canvas."""

    names: int  # the width of the rows' names
    width: int
    height: int


@dataclass
class _MouseEdits:
    """The edits that the editor took by itself: from a menu, the fill handle or a cut.

    It draws each over its data until the data agrees. Where the draft has moved on, as after
    Undo, only a new key wipes them.
    """

    entries: Mapping[Cell, Entry] = field(default_factory=dict)
    generation: int = 0


def grid_editor(editor: EditorState[B], digits: int | None = None) -> None:
    """Show the grid. Give `digits`, the room that a cell needs, if numbers may have several."""
    n = editor.draft.n
    names = pd.Index([str(line) for line in range(n)], dtype=object)  # whole-number names misbehave
    is_small = n <= BIGGEST_SMALL_BOARD
    width = max(14 + 7 * (digits or 1), min(48, (300 if is_small else 420) // n))
    sizes = Sizes(names=28, width=width, height=ROW_HEIGHT if is_small else 22)
    frame = pd.DataFrame(np.array(editor.draft.cells, dtype=float), index=names, columns=names)
    column = st.column_config.NumberColumn(width=width, alignment="center")
    with st.container(key=f"grid-{editor.name}", gap=None):
        typing = "digits" if digits is None else "numbers"
        st.html(_description(editor, GRID, frame, sizes, typing) + _ruler(n, sizes))
        _editor(editor, GRID, frame, sizes, column, height="content")


def direction_editor(
    editor: EditorState[B], table: str, index: Sequence[str], columns: Sequence[str]
) -> None:
    labels = [list(map(DIRECTION_LABELS.get, row)) for row in editor.draft.table(table)]
    frame = pd.DataFrame(labels, index=list(index), columns=list(columns), dtype="string")
    sizes = Sizes(names=76, width=52, height=ROW_HEIGHT)
    column = st.column_config.SelectboxColumn(
        width=sizes.width, options=list(DIRECTION_LABELS.values())
    )
    # Half a row more shows that the table goes on.
    tallest = HEADER_HEIGHT + ROW_HEIGHT * MOST_ROWS_SHOWN + ROW_HEIGHT // 2
    with st.container(key=f"directions-{table}", gap=None):
        st.html(_description(editor, table, frame, sizes, "directions"))
        _editor(
            editor,
            table,
            frame,
            sizes,
            column,
            "content" if len(labels) <= MOST_ROWS_SHOWN else tallest,
        )


def _editor(
    editor: EditorState[B],
    table: str,
    frame: pd.DataFrame,
    sizes: Sizes,
    column: ColumnConfig,
    height: int | Literal["content"],
) -> None:
    name, columns, rows = f"{editor.name}-{table}", list(frame.columns), editor.draft.table(table)
    taken = state.kept(f"{name}-mouse-edits", _MouseEdits)
    if any(
        not editor.draft.has_cell(table, (r, c)) or rows[r][c] != entry
        for (r, c), entry in taken.entries.items()
    ):
        taken.entries, taken.generation = {}, taken.generation + 1
    key = f"{name}-{taken.generation}"

    def apply_edits() -> None:
        entries = {
            (int(row), columns.index(heading)): entry_from(_DIRECTION_CODES.get(value, value))
            for row, changed in state.get(key)["edited_rows"].items()
            for heading, value in changed.items()
            if heading in columns
        }
        new = dict(entries.items() - taken.entries.items())
        taken.entries = entries
        changes.edit(editor, lambda draft: draft.with_entries(table, new))

    row_names = st.column_config.TextColumn("", width=sizes.names, disabled=True, pinned=True)
    st.data_editor(
        frame,
        key=key,
        on_change=apply_edits,
        placeholder="",
        column_config={"_index": row_names, **dict.fromkeys(columns, column)},
        row_height=sizes.height,
        width="content",
        height=height,
        alt=plain(f"editor.table_{table}"),
    )


def _description(
    editor: EditorState[B], table: str, frame: pd.DataFrame, sizes: Sizes, typing: str
) -> str:
    """Write an empty element that tells the browser about the table beside it."""
    rows, columns = frame.shape
    facts = {
        "editor": editor.name,
        "table": table,
        "typing": typing,
        "rows": rows,
        "columns": columns,
    }
    return f'<span data-editable="{escape(json.dumps(facts | sizes._asdict()))}"></span>'


def _ruler(n: int, sizes: Sizes) -> str:
    """Write the numbers that cover the editor's header, whose icons hide a narrow column's."""
    numbers = "".join(f'<span style="width:{sizes.width}px">{at}</span>' for at in range(n))
    corner = f'<span style="width:{sizes.names}px"></span>'
    return f'<div class="ruler" aria-hidden="true">{corner}{numbers}</div>'
