"""The lesson's sections: predict, see why no order works, watch the queue, and mend the search."""

from collections.abc import Sequence
from functools import lru_cache
from html import escape

import streamlit as st

from sharklab.base.words import ARROWS
from sharklab.lessons import prediction
from sharklab.player import payloads
from sharklab.problem.rulebook import ORDERS, Mistake, letters
from sharklab.problems.baby import BABY, lesson, queue
from sharklab.problems.baby.lesson import RING_CENTRE, RING_SIDE, lists
from sharklab.shell import address, inputs, state, widgets
from sharklab.shell.language import plain, t
from solvers.baby.rules import BabyRules
from solvers.grid import READING_ORDER, Cell, Order
from solvers.messages import message

LANGUAGES = {"py": "Python", "cpp": "C++", "java": "Java"}


def chosen_order() -> Order:
    return ORDERS.get(address.parameters().get("order", "").upper(), READING_ORDER)


def arrows(order: Order) -> str:
    return "\u00a0".join(ARROWS[direction] for direction in order)  # kept on one line


def predict(_order: Order) -> None:
    board = lesson.FIRST_QUESTION
    result, sea = lesson.outcome(board, READING_ORDER), BabyRules(board)
    assert result.wrong_cell
    question = message("quiz.trap_found", order=arrows(READING_ORDER))
    food, on_misclick = set(filter(sea.is_food, sea.fish)), message("quiz.pick_food")
    asked = prediction.Prediction(board, question, result.wrong_cell, food, on_misclick)
    if prediction.ask("trap-predict", BABY, [asked]):
        words, runs = st.columns([1, 2], gap="medium")
        words.markdown(t("trap.differ", **result._asdict()))
        with runs:
            widgets.side_by_side("trap-answer", BABY, board, Mistake("first-found"), compact=True)


def orders(order: Order) -> None:
    """Show the ring twice, in the queue's order and in the rule's, beside the order to change."""
    cells, marked = lesson.ring(order), lesson.misplaced(order)
    queued = _table(plain("trap.ring_queue", order=arrows(order)), cells, marked)
    ruled = _table(plain("trap.ring_rule"), sorted(cells), marked)
    figure, controls = st.columns(2, gap="large")
    figure.html(f'<div class="rings">{queued}{ruled}</div>')
    figure.markdown(t("trap.ring_lead", count=len(marked)))
    with controls:
        st.selectbox(
            t("trap.order"),
            list(ORDERS),
            index=list(ORDERS).index(letters(order)),
            format_func=lambda name: f"{arrows(ORDERS[name])}   {name}",
            key=state.hold("trap-order", letters(order)),
            on_change=state.on_change("trap-order", _choose),
        )
        lists.show(order, _choose)


def _choose(name: str) -> None:
    address.update({"order": name})


def _table(caption: str, cells: Sequence[Cell], marked: set[Cell]) -> str:
    def entry(cell: Cell) -> str:
        if cell not in cells:
            return "<td>★</td>" if cell == RING_CENTRE else "<td></td>"
        style = "misplaced" if cell in marked else "ring"
        return f'<td class="{style}">{cells.index(cell) + 1}</td>'

    sides = range(RING_SIDE)
    rows = "".join(f"<tr>{''.join(entry((r, c)) for c in sides)}</tr>" for r in sides)
    return f"<table><caption>{escape(caption)}</caption>{rows}</table>"


def watch(order: Order) -> None:
    st.markdown(t("trap.watch_lead", order=arrows(order)))
    titles = [plain("mistakes.first-found"), plain("trap.search_right")]
    data = {"problem": BABY.name, "show": _both_searches(order), "titles": titles}
    widgets.show(widgets.PLAYER, "trap-queue", None, layout="pair", **data)


@lru_cache
def _both_searches(order: Order) -> str:
    board = lesson.swapped_sea(order)
    return payloads.two_runs(BABY, board, queue.comparison(board, order))


def fix(order: Order) -> None:
    code, words = st.columns([3, 2], gap="medium")
    suffix = state.get("trap-suffix", "py")
    with code:
        inputs.choice(
            t("code.language"),
            "trap-language",
            LANGUAGES,
            suffix,
            lambda new: state.put("trap-suffix", new),
        )
        parts = (BABY.programs.excerpt(part, language=suffix) for part in ("bfs", "next_meal"))
        st.code("\n\n".join(parts), LANGUAGES[suffix].lower().replace("++", "pp"), wrap_lines=True)
    result = lesson.outcome(lesson.BREAKS_EVERY_ORDER, order)
    words.markdown(t("trap.fix_lead"))
    words.markdown(t("trap.breaks_all", order=arrows(order), **result._asdict()))
    words.container(key="breaks-all").code(BABY.to_text(lesson.BREAKS_EVERY_ORDER), language=None)
    words.caption(t("trap.aside"))
