"""Practice: the player stops, and asks what comes next."""

from binascii import crc32
from collections.abc import Callable, Sequence
from typing import NamedTuple

import streamlit as st

from sharklab.boards.board import B
from sharklab.player import payloads
from sharklab.problem import Problem
from sharklab.problem.questions import Attempt, Moment
from sharklab.shell import address, state, widgets
from sharklab.shell.language import t

LAST_TURN = 10_000  # the player stops at the end of the run


class Onward(NamedTuple):
    """The way on from a finished board of an exercise."""

    button: str  # its sentence in `words.toml`
    go: Callable[[], None]


def is_on() -> bool:
    return address.parameters().get("practice") == "1"


def switch() -> None:
    def toggle(is_wanted: bool) -> None:
        if is_wanted:
            address.update({"practice": "1"})
        else:
            address.update({}, drop=["practice"])

    key = state.hold("practice", is_on())
    on_change = state.on_change(key, toggle)
    st.toggle(t("editor.practice"), is_on(), key=key, on_change=on_change, width="content")


def paper_of(problem: Problem[B], board: B, moments: Sequence[Moment]) -> int:
    """Give the checksum that ties stored answers to a board and its questions."""
    return crc32(f"{problem.to_code(board)} {list(moments)}".encode())


def heard_answers(key: str, paper: int) -> str:
    sent = widgets.sent(key, "progress") or {}
    return str(sent["answers"]) if sent.get("paper") == paper else ""


def play(
    key: str,
    problem: Problem[B],
    board: B,
    moments: Sequence[Moment],
    onward: Onward | None = None,
    **more: object,
) -> bool:
    """Ask about each moment of a board's run in turn. Return True once the learner has finished.

    The browser keeps the learner's answers under `key` and sends them all each time, so they
    outlive a reload and the server. `more` adds to the player's data, such as its `layout`.
    """
    paper = paper_of(problem, board, moments)
    answers = heard_answers(key, paper)
    attempt = Attempt(problem.practice, board, moments)
    attempt.replay(answers.split())
    # With the message's time every reply is new, and Streamlit passes over one that is not.
    at = (widgets.sent(key, "progress") or {}).get("at")
    progress = {"key": key, "paper": paper, "answers": answers, "at": at}
    quiz = {**_quiz(attempt), "progress": progress}
    on: dict[str, Callable[[], None]] = {"progress": lambda: None}
    if onward:
        on["answer"] = onward.go
        # No "Start again", which would wipe out the first tries that the exercise counts.
        quiz["actions"] = ["next", "skip"]
        if not attempt.moment:
            quiz |= {"actions": [onward.button], "leadsOn": True}
    data = {"problem": problem.name, "show": payloads.single_run(problem, board), **more}
    widgets.show("lessons/web/quiz-player.js", key, on, quiz=quiz, **data)
    return attempt.moment is None


def _quiz(attempt: Attempt[B]) -> dict[str, object]:
    """Describe where an attempt stands, as the player's `Quiz`."""
    moment, n = attempt.moment, attempt.board.n
    rings = dict.fromkeys(attempt.wrong, "wrong")
    if moment and not attempt.is_open:
        rings[moment.answer] = "right"
    # Every button keeps its place, so that a second click never lands on another.
    usable = {
        "next": moment and not attempt.is_open,
        "skip": attempt.is_open,
        "again": attempt.marks or attempt.wrong,
    }
    return {
        "turn": moment.turn if moment else LAST_TURN,
        "shark": moment.shark if moment else 0,
        "open": attempt.is_open,
        "say": attempt.sentences(),
        "rings": [{"cell": r * n + c, "tone": tone} for (r, c), tone in rings.items()],
        "actions": list(usable),
        "disabled": [name for name in usable if not usable[name]],
        "tally": f"{sum(attempt.marks)} / {len(attempt.marks)}",
    }
