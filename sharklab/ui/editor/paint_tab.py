"""Painting on the player's board."""

from sharklab.boards.board import B
from sharklab.shell import widgets
from sharklab.ui.editor.editor_state import EditorState


def player(editor: EditorState[B]) -> None:
    """Show the player with its brushes. An invalid draft has no run, so its entries are drawn."""
    entries = enumerate(editor.draft.entries().values())
    pieces = [{"cell": at, **editor.draft.look_of(entry)} for at, entry in entries if entry != 0]
    painting = {
        "editor": editor.name,
        "brushes": editor.draft.brushes,
        "n": editor.draft.n,
        "pieces": pieces if editor.error else [],
    }
    widgets.own_run(editor, painting=painting)
