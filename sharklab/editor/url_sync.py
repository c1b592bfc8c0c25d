"""The session's editors, kept in step with the address bar."""

import time
from collections.abc import Collection
from typing import Any

from sharklab.boards.board import B
from sharklab.editor.editor_state import EditorState, Offer
from sharklab.problem import AnyProblem, Problem
from sharklab.shell import address, header, state
from sharklab.shell.internals import came_from_history

# Where a link opens the player. They are dropped when the board changes.
VIEW_PARAMETERS = ("frame", "detail", "follow", "meal", "code", "solution")
MOST_LATE_CODES = 8
LATE_LINK_SECONDS = 5  # a link that was drawn before an edit may be clicked for about this long

Editors = dict[str, EditorState[Any]]  # by page


def all_editors() -> Editors:
    editors: Editors = state.get("editors")
    return editors


def _editors_from_address(problems: Collection[AnyProblem], offer: Offer) -> Editors:
    editors = []
    for problem in problems:
        defaults = {problem.name: next(iter(problem.samples.values()))}
        defaults |= {lesson.page: lesson.board for lesson in problem.lessons if lesson.board}
        editors += [EditorState(page, problem, b, problems, offer) for page, b in defaults.items()]
    for editor in editors:
        editor.open(address.parameters().get(editor.name))
        editor.past.clear()
    return {editor.name: editor for editor in editors}


def editor_of(problem: Problem[B], page: str | None = None) -> EditorState[B]:
    """Give the editor of the problem's own page, or of one of its lessons."""
    return all_editors()[page or problem.name]


def enter_page(page: str, problems: Collection[AnyProblem], offer: Offer) -> None:
    """Settle, for each editor, whether the address or the editor has the newer board."""
    state.kept("editors", lambda: _editors_from_address(problems, offer))
    header.carry(codes)
    is_new_page = state.get("page") != page
    state.put("page", page)
    for name, editor in all_editors().items():
        if is_new_page:
            oldest = time.monotonic() - LATE_LINK_SECONDS
            editor.late_codes = {code: at for code, at in editor.late_codes.items() if at > oldest}
        code = address.parameters().get(name)
        if name == page or _is_late(editor, code):
            follow_address(editor, code)


def _is_late(editor: EditorState[B], code: str | None) -> bool:
    """Tell whether the browser sent this code before it had heard of the last edit."""
    return code in editor.late_codes and not came_from_history()


def follow_address(editor: EditorState[B], code: str | None) -> None:
    """Open the code that the address holds for an editor, if it is news: from Back, or a link."""
    if code == editor.code:
        return
    if _is_late(editor, code):
        address.update({editor.name: editor.code or ""})
    else:
        editor.open(code)


def codes() -> dict[str, str]:
    """Give the code of each board that is not its page's default, for a link to carry."""
    return {
        name: editor.problem.to_code(editor.board) if editor.link_error else editor.code
        for name, editor in all_editors().items()
        if editor.code is not None
    }


def write_address(editor: EditorState[B]) -> None:
    """Put the last valid board in the address, if it is new: each write adds to the history."""
    code = editor.problem.to_code(editor.board)
    if code == editor.code or (editor.error and editor.board == editor.board_in_address):
        return
    recent = list(editor.late_codes.items())[-MOST_LATE_CODES:]
    editor.late_codes = {**dict(recent), editor.code: time.monotonic()}
    editor.code, editor.board_in_address = code, editor.board
    address.update({editor.name: code}, drop=VIEW_PARAMETERS)
