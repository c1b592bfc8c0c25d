"""How a button or a field changes an editor: after the keys before it, and into the address."""

from collections.abc import Callable

from sharklab.boards.board import B
from sharklab.boards.drafts import Draft
from sharklab.editor import inbox, url_sync
from sharklab.editor.editor_state import EditorState


def apply(editor: EditorState[B], action: Callable[[], None]) -> None:
    # When two messages share a run, Streamlit calls its own widgets back before ours.
    inbox.receive()
    action()
    url_sync.write_address(editor)


def edit(editor: EditorState[B], change: Callable[[Draft[B]], Draft[B]]) -> None:
    apply(editor, lambda: editor.edit(change(editor.draft)))


def load(editor: EditorState[B], board: B) -> None:
    apply(editor, lambda: editor.load(board))
