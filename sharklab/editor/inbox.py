"""The server's end of the browser's outbox (`web/outbox.js`).

Streamlit keeps only the last value that a widget sent, and forgets all when the server restarts.
So the browser numbers its edits and repeats them until they are confirmed, and it hands a new
session the snapshot that the old one gave it. That holds what the address cannot.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from secrets import token_hex

import streamlit as st

from sharklab.boards.board import B
from sharklab.boards.drafts import draft_data, draft_from_data
from sharklab.editor import edits, url_sync
from sharklab.editor.editor_state import TABS, EditorState
from sharklab.editor.url_sync import Editors
from sharklab.shell import state, widgets
from solvers.grid import is_within

KEY = "inbox"
VERSION = 1  # of the snapshot


@dataclass
class Inbox:
    token: str = field(default_factory=lambda: token_hex(8))  # says whose edits `done` counts
    done: int = 0  # the number of the last edit that was applied
    texts: dict[str, str] = field(default_factory=dict)  # of each `text_box`, by its key

    def receive(self, message: object, known: Editors) -> None:
        """Apply what is new in the browser's message. Receiving it twice changes nothing."""
        if not isinstance(message, dict):
            return
        match message.get("snapshot"):
            case {"token": str(token), "done": int(done), "editors": dict(kept)} if (
                token != self.token
            ):
                self.token, self.done = token, done
                if isinstance(texts := message["snapshot"].get("texts"), dict):
                    self.texts = {key: str(text) for key, text in texts.items()}
                kept = kept if message["snapshot"].get("version") == VERSION else {}
                # An edit for a board that is no longer in the address is passed over.
                known = {
                    name: editor
                    for name, editor in known.items()
                    if restore(editor, kept.get(name))
                }
        match message:
            case {"token": self.token, "edits": list(listed)}:
                for edit in listed:
                    self._apply(edit, known)

    def _apply(self, edit: object, known: Editors) -> None:
        match edit:
            case {"id": int(number), "editor": str(name), **rest} if number > self.done:
                self.done = number
                if editor := known.get(name.removesuffix("-text")):
                    edits.apply(editor, edit)
                elif rest.get("kind") == "text" and name.endswith("-box"):
                    self.texts[name] = str(rest.get("text"))

    def snapshot(self, known: Editors) -> dict[str, object]:
        kept = {name: _snapshot_of(editor) for name, editor in known.items()}
        session = {"version": VERSION, "token": self.token, "done": self.done}
        return {**session, "editors": kept, "texts": self.texts}


def current() -> Inbox:
    return state.kept("inbox-state", Inbox)


def receive() -> None:
    """Apply what the browser has sent and the editors do not yet have."""
    editors = url_sync.all_editors()
    before = {name: editor.draft for name, editor in editors.items()}
    current().receive(widgets.sent(KEY, "message"), editors)
    for name, editor in editors.items():
        if editor.draft != before[name]:
            url_sync.write_address(editor)


def text_box(label: str, key: str, height: int) -> None:
    """Show a box whose text, in `current().texts`, outlives a reload and a visit elsewhere.

    Its key ends in `-box`.
    """
    text = current().texts.get(key, "")
    keep = state.on_change(key, lambda typed: current().texts.update({key: typed}))
    st.text_area(label, text, key=state.hold(key, text), on_change=keep, height=height)


def show(page: str) -> None:
    """Put the browser's end on the page. Call it before anything that shows an editor."""
    editors = url_sync.all_editors()
    data = {"snapshot": current().snapshot(editors), "editor": page if page in editors else None}
    with st.container(key="unseen"):
        widgets.show("editor/web/editing.js", KEY, {"message": receive}, **data)
    receive()  # a session's first run calls no callback


def _snapshot_of(editor: EditorState[B]) -> dict[str, object]:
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
    if data.get("tab") in TABS:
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
