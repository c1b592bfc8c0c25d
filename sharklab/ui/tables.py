"""`st.data_editor`, made safe to use for a value that other controls change too."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd
import streamlit as st

from sharklab.boards.drafts import Entries, Entry
from sharklab.locales import ARROWS
from sharklab.ui import benches
from sharklab.ui.bench import Bench
from sharklab.ui.language import plain

ROW_HEIGHT = 28
HEADER_HEIGHT = 35
INDEX_WIDTH = 28
BIGGEST_SMALL_BOARD = 11
DIRECTION_LABELS: dict[Entry, str] = {code: f"{arrow} {code}" for code, arrow in ARROWS.items()}
_DIRECTION_CODES = {label: code for code, label in DIRECTION_LABELS.items()}


@dataclass
class _Sheet:
    """An editor reports its edits against the frame that it was given, so that frame stays put.

    Feeding it its own output loses every second edit, and edits would lie over a newly loaded
    board, so a change from elsewhere gets a new frame under a new key.
    """

    frame: pd.DataFrame
    given: Entries
    shown: Entries
    generation: int


def _editor(
    name: str,
    rows: Entries,
    labels: tuple[Sequence[str], Sequence[str]],
    codec: tuple[Callable[[Entry], object], Callable[[Any], Entry], str],
    on_edit: Callable[[Entries], None],
    **options: Any,
) -> None:
    (index, columns), (to_cell, from_cell, dtype) = labels, codec
    sheet: _Sheet | None = st.session_state.get(name)
    if (
        sheet is None
        or sheet.shown != rows
        or (list(sheet.frame.index), list(sheet.frame.columns)) != (index, columns)
        or f"{name}-{sheet.generation}" not in st.session_state  # it was off the page
    ):
        cells = [[to_cell(entry) for entry in row] for row in rows]
        frame = pd.DataFrame(cells, index=list(index), columns=list(columns), dtype=dtype)
        sheet = _Sheet(frame, rows, rows, sheet.generation + 1 if sheet else 0)
        st.session_state[name] = sheet
    key = f"{name}-{sheet.generation}"

    def apply_edits() -> None:
        edited = [list(row) for row in sheet.given]
        for row, changes in st.session_state[key]["edited_rows"].items():
            for column, value in changes.items():
                if column in columns:
                    edited[int(row)][columns.index(column)] = from_cell(value)
        sheet.shown = tuple(map(tuple, edited))
        on_edit(sheet.shown)

    st.data_editor(sheet.frame, key=key, on_change=apply_edits, placeholder="", **options)


def _typed_number(value: float | None) -> Entry:
    return int(value) if value is not None and float(value).is_integer() else value


def grid_editor(bench: Bench[Any], digits: int = 1) -> None:
    """`digits` is the length of the longest number that a cell should have room for."""
    n = bench.draft.n
    names = [str(line) for line in range(n)]  # whole-number names misbehave
    room = 300 if n <= BIGGEST_SMALL_BOARD else 420
    width = max(14 + 7 * digits, min(48, room // n))
    column = st.column_config.NumberColumn(width=width, alignment="center")
    with st.container(key=f"grid-{bench.name}", gap=None):
        st.html(_ruler(n, width))
        _editor(
            f"{bench.name}-grid",
            bench.draft.cells,
            (names, names),
            (lambda entry: entry, _typed_number, "float64"),
            lambda cells: benches.edit(bench, replace(bench.draft, cells=cells)),
            column_config={"_index": _row_names(INDEX_WIDTH), **dict.fromkeys(names, column)},
            row_height=ROW_HEIGHT if n <= BIGGEST_SMALL_BOARD else 22,
            width="content",
            height="content",
            alt=plain("editor.grid"),
        )


def _ruler(n: int, width: int) -> str:
    """Covers the editor's header, whose icons hide a narrow column's number and sort on a click."""
    numbers = "".join(f'<span style="width:{width}px">{column}</span>' for column in range(n))
    corner = f'<span style="width:{INDEX_WIDTH}px"></span>'
    return f'<div class="ruler" aria-hidden="true">{corner}{numbers}</div>'


def direction_editor(
    name: str,
    rows: Entries,
    labels: tuple[Sequence[str], Sequence[str]],
    on_edit: Callable[[Entries], None],
    most_rows: int = 8,
) -> None:
    column = st.column_config.SelectboxColumn(width=52, options=list(DIRECTION_LABELS.values()))
    _editor(
        name,
        rows,
        labels,
        (DIRECTION_LABELS.get, _DIRECTION_CODES.get, "object"),
        on_edit,
        column_config={"_index": _row_names(76), **dict.fromkeys(labels[1], column)},
        row_height=ROW_HEIGHT,
        height="content" if len(rows) <= most_rows else HEADER_HEIGHT + ROW_HEIGHT * most_rows + 14,
    )


def _row_names(width: int) -> Any:
    return st.column_config.TextColumn("", width=width, disabled=True)
