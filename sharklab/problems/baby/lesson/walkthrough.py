"""The first three sections: predict, watch the queue, fix it."""

from collections.abc import Sequence
from functools import lru_cache
from html import escape

import streamlit as st

from sharklab.base.words import ARROWS
from sharklab.lessons import folds, prediction
from sharklab.player import payloads
from sharklab.problem.rulebook import Mistake, letters
from sharklab.problems.baby import BABY, lesson, queue
from sharklab.problems.baby.lesson import RING_CENTRE, RING_SIDE, Outcome, lists_of, misplaced, ring
from sharklab.shell import widgets
from sharklab.shell.language import plain, t
from solvers.baby.board import BabyBoard
from solvers.baby.rules import BabyRules
from solvers.grid import READING_ORDER, Cell, Order
from solvers.messages import message


def arrows(order: Order) -> str:
    return "\u00a0".join(ARROWS[direction] for direction in order)  # kept on one line


def titles(result: Outcome) -> list[str]:
    return [
        plain("trap.title_wrong", total=result.wrong),
        plain("trap.title_right", total=result.right),
    ]


def rings(order: Order) -> None:
    """Show the ring twice: numbered in the queue's order, and in the rule's."""
    cells, marked = ring(order), misplaced(order)
    queued = _table(plain("trap.ring_queue", order=arrows(order)), cells, marked)
    ruled = _table(plain("trap.ring_rule"), sorted(cells), marked)
    st.html(f'<div class="rings">{queued}{ruled}</div>')


def _table(caption: str, cells: Sequence[Cell], marked: set[Cell]) -> str:
    def entry(cell: Cell) -> str:
        if cell not in cells:
            return "<td>★</td>" if cell == RING_CENTRE else "<td></td>"
        style = "misplaced" if cell in marked else "ring"
        return f'<td class="{style}">{cells.index(cell) + 1}</td>'

    sides = range(RING_SIDE)
    rows = "".join(f"<tr>{''.join(entry((r, c)) for c in sides)}</tr>" for r in sides)
    return f"<table><caption>{escape(caption)}</caption>{rows}</table>"


def predict(order: Order) -> None:
    lead = t("trap.predict_lead")
    st.markdown(f"{lead} {t('trap.mirrored')}" if lesson.is_mirrored(order) else lead)
    board = lesson.telling_board(order)
    result, sea = lesson.outcome(board, order), BabyRules(board)
    food, on_misclick = set(filter(sea.is_food, sea.fish)), message("quiz.pick_food")
    assert result.right_cell
    assert result.wrong_cell
    ask_rule = message("quiz.trap_rule", size=board.size)
    ask_first_found = message("quiz.trap_found", order=arrows(order))
    questions = [
        prediction.Prediction(board, ask_rule, result.right_cell, food, on_misclick),
        prediction.Prediction(board, ask_first_found, result.wrong_cell, food, on_misclick),
    ]
    if not prediction.ask(f"trap-predict-{letters(order)}", BABY, questions):
        return
    example = t("trap.example_usual" if order == READING_ORDER else "trap.example_other")
    st.markdown(f"{t('trap.differ', **result._asdict())}\n\n{example}")
    _both_runs("trap-answer", board, order)
    size = lesson.CLASSIC_SIZE - 1
    folds.folded("smaller", t("trap.smaller", size=size), lambda: _smaller_shark(order, size))


def _both_runs(key: str, board: BabyBoard, order: Order) -> None:
    runs = payloads.mistake_beside_rules(BABY, board, Mistake("first-found", letters(order)))
    widgets.pair(key, BABY, runs, titles(lesson.outcome(board, order)))


def _smaller_shark(order: Order, size: int) -> None:
    board = lesson.telling_board(order, size)
    result = lesson.outcome(board, order)
    if order == READING_ORDER:
        st.markdown(t("trap.wall_hides_it"))
    else:
        st.markdown(t("trap.differ" if result.meal == 0 else "trap.lucky", **result._asdict()))
    _both_runs("trap-smaller", board, order)


def watch(order: Order) -> None:
    board = lesson.telling_board(order)
    lists = lists_of(order).replace("\n", "; ")
    st.markdown(f"{t('trap.watch_lead', order=arrows(order))} `{lists}`")
    # Titles that named the cells would give the first question away.
    titles = [plain("trap.search_wrong"), plain("trap.search_right")]
    widgets.pair("trap-queue", BABY, _both_searches(board, order), titles)
    st.subheader(t("trap.reason"), anchor=False)
    figure, words = st.columns([2, 3], vertical_alignment="center")
    with figure:
        rings(order)
    words.markdown(t("trap.ring_lead", count=len(lesson.misplaced(order))))


@lru_cache(maxsize=64)
def _both_searches(board: BabyBoard, order: Order) -> str:
    return payloads.two_runs(BABY, board, queue.comparison(board, order))


def fix() -> None:
    st.markdown(t("trap.fix_lead"))
    tabs = st.tabs([t(f"trap.{cure}") for cure in lesson.CURES])
    for tab, cure in zip(tabs, lesson.CURES, strict=True):
        change, words = tab.columns([3, 2], gap="medium")
        change.code(BABY.programs.diff("first_found", cure), language="diff", wrap_lines=True)
        words.markdown(t(f"trap.{cure}_why"))
        whole = tab.expander(plain("trap.whole_function"))
        whole.code(BABY.programs.source(cure), wrap_lines=True)
