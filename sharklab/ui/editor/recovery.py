"""What the browser keeps of an editor, so that a reload or a server restart loses nothing.

The address holds the last valid board. A snapshot holds the rest: see docs/formats.md.
"""

from contextlib import suppress

from sharklab.boards.board import B
from sharklab.boards.drafts import draft_data, draft_from_data
from sharklab.ui.editor.editor_state import EditorState
from solvers.grid import is_within


def snapshot(editor: EditorState[B]) -> dict[str, object]:
    data: dict[str, object] = {"code": editor.code, "tab": editor.tab}
    if editor.has_own_draft:
        data["draft"] = draft_data(editor.draft)
    if pasted := editor.pasted:
        data["pasted"] = {"text": pasted.text, "picked": pasted.picked}
    return data


def restore(editor: EditorState[B], data: object) -> bool:
    """Bring a snapshot back. False if it is of another board than the one in the address."""
    if not isinstance(data, dict) or data.get("code") != editor.code:
        return False
    if data.get("tab") in editor.tabs:
        editor.tab = data["tab"]
    if "draft" in data:
        with suppress(ValueError):
            editor.amend(draft_from_data(editor.draft, data["draft"]))
    match data.get("pasted"):
        case {"text": str(text), "picked": picked}:
            pasted = editor.read(text)
            if is_within(picked, 0, len(pasted.boards) - 1):
                pasted.picked = picked
            editor.show(pasted)
            if pasted.refusal:
                editor.tab = "text"
    editor.past.clear()  # or one Undo would take back all that was restored
    return True
