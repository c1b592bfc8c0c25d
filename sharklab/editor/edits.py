"""Applies the edits that the browser sends: typed cells, pastes, brush strokes and undoing."""

import re
from collections.abc import Mapping, Sequence

from sharklab.boards.board import B
from sharklab.boards.drafts import GRID, Draft, Entries, Entry, entry_from
from sharklab.editor.editor_state import EditorState
from solvers.grid import MAX_N, MIN_N, Cell, is_within
from solvers.messages import BoardError

LONGEST_TEXT = 50_000  # every preference line of a full board, with arrows, is half of this
_ARROW = re.compile(r"[↑↓←→] ?")  # as in a cell copied from a table of directions
_NUMBER = re.compile(r"-?[0-9]{1,9}")


def apply(editor: EditorState[B], edit: object) -> None:
    """Change the editor as the edit says. One that does not fit the draft does nothing."""
    match edit:
        case {"kind": "cell", "table": str(table), "cell": [int(row), int(column)], **rest}:
            # Every number typed is a step, changed or not, so that Ctrl+Z retraces the keys.
            if not rest.get("amends"):
                editor.begin_step()
            entries = {(row, column): entry_from(rest.get("value"))}
            editor.amend(editor.draft.with_entries(table, entries))
        case {"kind": "paste", "table": str(table), "cell": [int(r), int(c)], "text": str(text)}:
            _paste(editor, table, (r, c), text)
        case {"kind": "stroke", "brush": str(brush), "cells": list(places), **rest}:
            n = editor.draft.n
            cells = [divmod(place, n) for place in places if is_within(place, 0, n * n - 1)]
            editor.edit(_after_stroke(editor.draft, brush, cells, entry_from(rest.get("value"))))
        case {"kind": "text", "text": str(text)}:
            editor.show(editor.read(text))
            editor.tab = "text"
        case {"kind": "undo"}:
            editor.undo()
        case {"kind": "redo"}:
            editor.redo()


def _after_stroke(draft: Draft[B], brush: str, cells: Sequence[Cell], value: Entry) -> Draft[B]:
    """Apply a stroke on the picture. A piece that is moved onto another swaps places with it."""
    entries = draft.entries()
    match brush, cells:
        case "move", [start, end] if entries[start]:
            return draft.with_cells({start: entries[end], end: entries[start]})
        case "number", [cell]:
            left = draft.cells_of(value) if draft.is_shark(value) else []
            return draft.with_cells({**dict.fromkeys(left, 0), cell: value})
    return draft.painted(brush, cells) if cells and brush in draft.brushes else draft


def _is_a_board(draft: Draft[B], block: Entries, entries: Mapping[Cell, Entry]) -> bool:
    if not block or not MIN_N <= len(block) == len(block[0]) <= MAX_N:
        return False
    try:
        draft.with_only(len(block), entries).board()
    except BoardError:
        return False
    return True


def _paste(editor: EditorState[B], table: str, corner: Cell, text: str) -> None:
    """Fill the cells from the corner with a block that fits. Read any other text as a board.

    A block that is a whole board takes the old one's place, whatever their sizes.
    """
    block = block_of(text) or ()
    entries = {
        (corner[0] + r, corner[1] + c): entry
        for r, row in enumerate(block)
        for c, entry in enumerate(row)
    }
    if table == GRID and corner == (0, 0) and _is_a_board(editor.draft, block, entries):
        editor.edit(editor.draft.with_only(len(block), entries))
        return
    if entries and editor.draft.has_cell(table, max(entries)):
        editor.edit(editor.draft.with_entries(table, entries))
        return
    pasted = editor.read(text)
    if entries and not pasted.boards:
        pasted.error = BoardError(
            "paste.does_not_fit", cell=corner, rows=len(block), columns=len(block[0])
        )
    editor.show(pasted)
    if pasted.refusal or pasted.has_remarks:
        editor.tab = "text"


def block_of(text: str) -> Entries | None:
    """Read the text's rows of numbers, if they are of one length and it holds nothing else."""
    if len(text) > LONGEST_TEXT:
        return None
    rows = [_cells(line) for line in _ARROW.sub("", text).strip("\r\n").splitlines()]
    if len({len(row) for row in rows}) != 1 or not rows[0]:
        return None
    if not all(_NUMBER.fullmatch(cell) for row in rows for cell in row):
        return None
    return tuple(tuple(map(int, row)) for row in rows)


def _cells(line: str) -> list[str]:
    if "\t" in line:  # from a spreadsheet, where water is often left blank
        return [cell.strip() or "0" for cell in line.split("\t")]
    return line.replace(",", " ").split()
