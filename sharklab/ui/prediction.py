"""A lesson's still figure that asks for a click before the answer is shown."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import streamlit as st

from sharklab.player.shows import single_run
from sharklab.problems import AnyProblem
from sharklab.ui.language import t
from sharklab.ui.widgets import sent, widget
from solvers.grid import Cell
from solvers.messages import Message


class Question(NamedTuple):
    text: Message
    answer: Cell
    choices: Collection[Cell]  # a click elsewhere is a slip and not a guess
    slip: Message
    turn: int = 0
    shark: int = 0


def ask(key: str, problem: AnyProblem, board: Any, questions: Sequence[Question]) -> bool:
    """True once every question is answered or skipped. A new key asks afresh."""
    guesses: list[Cell | None] = st.session_state.setdefault(f"{key}-guesses", [])
    if len(guesses) == len(questions):
        _marks(key, questions, guesses)
        return True
    question = questions[len(guesses)]

    def answer() -> None:
        place = sent(key, "answer").get("cell")
        cell = None if place is None else divmod(place, board.n)
        if cell is None:
            guesses.extend([None] * (len(questions) - len(guesses)))
        elif cell not in question.choices:
            st.session_state[f"{key}-slipped"] = True
        elif len(guesses) < len(questions):
            guesses.append(cell)

    slipped = st.session_state.pop(f"{key}-slipped", False)
    quiz = {
        "turn": question.turn,
        "shark": question.shark,
        "open": True,
        "say": [question.text, *[question.slip] * slipped],
        "rings": [{"cell": r * board.n + c, "tone": "ink"} for r, c in filter(None, guesses)],
        "actions": ["skip"],
    }
    show = single_run(problem, board)
    widget("player", key, {"answer": answer}, show=show, layout="still", quiz=quiz)
    return False


def _marks(key: str, questions: Sequence[Question], guesses: list[Cell | None]) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        for question, guess in zip(questions, guesses, strict=True):
            if guess:
                mark = "app.guess_right" if guess == question.answer else "app.guess_wrong"
                st.markdown(t(mark, guess=guess, answer=question.answer), width="content")
        st.button(t("app.predict_again"), key=f"{key}-again", on_click=guesses.clear)
