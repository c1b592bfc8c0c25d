"""The lessons' questions and words, with no browser."""

import sys

import pytest
from streamlit.testing.v1 import AppTest

from sharklab.lessons.prediction import DOUBLE_CLICK_MS
from sharklab.problem.rulebook import ORDERS
from sharklab.problems.baby import lesson
from sharklab.problems.baby.lesson import lists_of
from sharklab.problems.baby.lesson.walkthrough import arrows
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


def first_two_steps(name):
    from sharklab.problem.rulebook import ORDERS
    from sharklab.problems.baby.lesson import walkthrough

    walkthrough.predict(ORDERS[name])
    walkthrough.watch(ORDERS[name])


def opened(name):
    return AppTest.from_function(first_two_steps, args=(name,), default_timeout=60).run()


def words(app):
    assert not app.exception
    return [element.value for element in (*app.markdown, *app.caption, *app.info)]


def test_step_two_says_the_same_in_every_order_and_so_gives_no_answer_away(clicks):
    said = set()
    for name, order in ORDERS.items():
        _, *step_two = words(opened(name))
        text = " ".join(step_two).replace(arrows(order), "")
        text = text.replace(lists_of(order).replace("\n", "; "), "")
        said.add(text.replace(f"{len(lesson.misplaced(order))} round", ""))
    assert len(said) == 1


@pytest.mark.parametrize(
    ("cell", "later", "answers_both"),
    [(4, DOUBLE_CLICK_MS - 1, False), (4, DOUBLE_CLICK_MS, True), (7, 1, True)],
)
def test_a_double_click_answers_one_question(clicks, cell, later, answers_both):
    app = opened("ULRD")
    for click in ({"cell": 4, "at": 1000}, {"cell": cell, "at": 1000 + later}):
        clicks.append(click)
        app.run()
    assert any("You said" in text for text in words(app.run())) == answers_both
