"""The player on a page: an editor's own run, or a wrong run beside the right one."""

from collections.abc import Sequence

from sharklab.base.words import render
from sharklab.boards.board import B
from sharklab.boards.links import linked_view
from sharklab.player import showing
from sharklab.problem import Problem
from sharklab.problem.rulebook import Mistake
from sharklab.ui.editor import inbox
from sharklab.ui.editor.editor_state import EditorState
from sharklab.ui.shell import address, browser_widget
from sharklab.ui.shell.language import language


def key_of(editor: EditorState[B]) -> str:
    return f"{editor.name}-player"


def own_run(editor: EditorState[B], **more: object) -> None:
    """Show the editor's run. `more` adds to the player's data."""
    key, problem, spoken = key_of(editor), editor.problem, language()
    data = {
        **showing.run(problem, editor.board, spoken, browser_widget.sent(key, "queue")),
        "stale": render(spoken, editor.out_of_date) if editor.out_of_date else "",
        "done": inbox.current().done,
        "view": linked_view(address.parameters()),
        "keptAs": key,
    }
    if editor.error or editor.refusal:
        data["caveat"] = "stale" if editor.error else "refused"
    on = {"queue": lambda: None} if problem.queue_record else None
    browser_widget.show("player", key, on, **{**data, **more})


def side_by_side(key: str, problem: Problem[B], board: B, mistake: Mistake, **look: object) -> None:
    """Show a mistake's run beside the right one. `look` adds to the player's data."""
    data = showing.comparison(problem, board, mistake, language())
    browser_widget.show("player", key, None, **data, **look)


def pair(key: str, problem: Problem[B], payload: str, titles: list[str]) -> None:
    """Show two packed runs on one scrubber."""
    data = {"problem": problem.name, "show": payload, "titles": titles}
    browser_widget.show("player", key, None, layout="pair", **data)


def figure(
    key: str, problem: Problem[B], payload: str, titles: Sequence[str] = (), detail: str = ""
) -> None:
    """Show a packed run, or two under their titles, with few controls, beside a page's prose."""
    layout = "pair" if titles else "page"
    data = {"problem": problem.name, "show": payload, "titles": titles, "view": {"detail": detail}}
    browser_widget.show("player", key, None, layout=layout, figure=True, **data)
