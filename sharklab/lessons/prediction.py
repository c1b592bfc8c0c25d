"""A lesson's still figure that asks for a click before the answer is shown."""

from collections.abc import Collection, Sequence
from typing import Generic, NamedTuple

import streamlit as st

from sharklab.boards.board import B
from sharklab.player import payloads
from sharklab.problem import Problem
from sharklab.shell import state, widgets
from sharklab.shell.language import t
from solvers.grid import Cell
from solvers.messages import Message

Guess = Cell | str  # a cell that was clicked, or the label of a button


class Prediction(NamedTuple, Generic[B]):
    board: B
    text: Message
    answer: Guess
    cells: Collection[Cell] = ()  # a click elsewhere is no guess
    on_misclick: Message | None = None
    buttons: Sequence[str] = ()
    turn: int = 0
    shark: int = 0


def ask(key: str, problem: Problem[B], questions: Sequence[Prediction[B]]) -> bool:
    """Ask the next question. Return True once all are answered or skipped. A new key restarts."""
    guesses: list[Guess | None] = state.kept(f"{key}-guesses", list)
    if len(guesses) >= len(questions):
        _show_marks(key, questions, guesses)
        return True
    question = questions[len(guesses)]
    n = question.board.n

    def on_answer() -> None:
        given = widgets.sent(key, "answer")
        guess = divmod(given["cell"], n) if "cell" in given else given["action"]
        if guess == "skip":
            guesses.extend([None] * len(questions))
        elif guess in question.cells or guess in question.buttons:
            guesses.append(guess)
        else:
            state.put(f"{key}-misclicked", True)

    sentences = [question.text]
    if state.get(f"{key}-misclicked") and question.on_misclick:
        sentences.append(question.on_misclick)
    state.put(f"{key}-misclicked", False)
    quiz = {
        "turn": question.turn,
        "shark": question.shark,
        "open": True,
        "say": sentences,
        "rings": [],
        "actions": [*question.buttons, "skip"],
    }
    data = {"problem": problem.name, "show": payloads.single_run(problem, question.board)}
    widgets.show(
        "lessons/web/quiz-player.js", key, {"answer": on_answer}, layout="still", quiz=quiz, **data
    )
    return False


def _show_marks(key: str, questions: Sequence[Prediction[B]], guesses: list[Guess | None]) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        for question, guess in zip(questions, guesses, strict=False):
            if guess:
                mark = "app.guess_right" if guess == question.answer else "app.guess_wrong"
                st.markdown(t(mark, guess=guess, answer=question.answer), width="content")
        st.button(t("app.predict_again"), key=f"{key}-again", on_click=guesses.clear)
