"""The lessons' questions and words, with no browser."""

import sys

import pytest
from streamlit.testing.v1 import AppTest

from sharklab.lessons.prediction import DOUBLE_CLICK_MS
from sharklab.shell import widgets


@pytest.fixture(autouse=True)
def _restore_main(monkeypatch):
    """Streamlit leaves its script as `__main__`, which a later test's child process would run."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])


@pytest.fixture
def clicks(monkeypatch):
    """Stands in for the browser: the next question is sent the clicks that are put in this list."""
    waiting = []

    def show(_kind, _key, on=None, **_data):
        while on and waiting:
            on["answer"]()

    monkeypatch.setattr(widgets, "show", show)
    monkeypatch.setattr(widgets, "sent", lambda *_: waiting.pop(0))
    return waiting


def two_questions():
    from sharklab.lessons.prediction import Prediction, ask
    from sharklab.problems.baby import BABY
    from solvers.messages import message

    board, text = BABY.course.example, message("quiz.pick_food")
    ask("two", BABY, [Prediction(board, text, (0, 0), {(1, 0), (1, 3)})] * 2)


@pytest.mark.parametrize(
    ("cell", "later", "answers_both"),
    [(4, DOUBLE_CLICK_MS - 1, False), (4, DOUBLE_CLICK_MS, True), (7, 1, True)],
)
def test_a_double_click_answers_one_question(clicks, cell, later, answers_both):
    app = AppTest.from_function(two_questions, default_timeout=60).run()
    for click in ({"cell": 4, "at": 1000}, {"cell": cell, "at": 1000 + later}):
        clicks.append(click)
        app.run()
    assert not app.run().exception
    assert any("You said" in each.value for each in app.markdown) == answers_both
