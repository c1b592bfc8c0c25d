"""The first three sections: predict, watch the queue, fix it."""

from functools import lru_cache

import streamlit as st

from sharklab.lessons import folds, prediction
from sharklab.player import payloads
from sharklab.problem.rulebook import Mistake, letters
from sharklab.problems.baby import BABY, queue
from sharklab.problems.baby.lesson import trap
from sharklab.problems.baby.lesson.trap import lists_of
from sharklab.problems.baby.ui import trap_figures
from sharklab.shell import widgets
from sharklab.shell.language import plain, t
from solvers.baby.board import BabyBoard
from solvers.baby.rules import BabyRules
from solvers.grid import READING_ORDER, Order
from solvers.messages import message


def predict(order: Order) -> None:
    lead = t("trap.predict_lead")
    st.markdown(f"{lead} {t('trap.mirrored')}" if trap.is_mirrored(order) else lead)
    board = trap.telling_board(order)
    result, sea = trap.outcome(board, order), BabyRules(board)
    food, on_misclick = set(filter(sea.is_food, sea.fish)), message("quiz.pick_food")
    assert result.right_cell
    assert result.wrong_cell
    ask_rule = message("quiz.trap_rule", size=board.size)
    ask_first_found = message("quiz.trap_found", order=trap_figures.arrows(order))
    questions = [
        prediction.Prediction(board, ask_rule, result.right_cell, food, on_misclick),
        prediction.Prediction(board, ask_first_found, result.wrong_cell, food, on_misclick),
    ]
    if not prediction.ask(f"trap-predict-{letters(order)}", BABY, questions):
        return
    example = t("trap.example_usual" if order == READING_ORDER else "trap.example_other")
    st.markdown(f"{t('trap.differ', **result._asdict())}\n\n{example}")
    _both_runs("trap-answer", board, order)
    size = trap.CLASSIC_SIZE - 1
    folds.folded("smaller", t("trap.smaller", size=size), lambda: _smaller_shark(order, size))


def _both_runs(key: str, board: BabyBoard, order: Order) -> None:
    runs = payloads.mistake_beside_rules(BABY, board, Mistake("first-found", letters(order)))
    widgets.pair(key, BABY, runs, trap_figures.titles(trap.outcome(board, order)))


def _smaller_shark(order: Order, size: int) -> None:
    board = trap.telling_board(order, size)
    result = trap.outcome(board, order)
    if order == READING_ORDER:
        st.markdown(t("trap.wall_hides_it"))
    else:
        st.markdown(t("trap.differ" if result.meal == 0 else "trap.lucky", **result._asdict()))
    _both_runs("trap-smaller", board, order)


def watch(order: Order) -> None:
    board = trap.telling_board(order)
    lists = lists_of(order).replace("\n", "; ")
    st.markdown(f"{t('trap.watch_lead', order=trap_figures.arrows(order))} `{lists}`")
    # Titles that named the cells would give the first question away.
    titles = [plain("trap.search_wrong"), plain("trap.search_right")]
    widgets.pair("trap-queue", BABY, _both_searches(board, order), titles)
    st.subheader(t("trap.reason"), anchor=False)
    figure, words = st.columns([2, 3], vertical_alignment="center")
    with figure:
        trap_figures.rings(order)
    words.markdown(t("trap.ring_lead", count=len(trap.misplaced(order))))


@lru_cache(maxsize=64)
def _both_searches(board: BabyBoard, order: Order) -> str:
    return payloads.two_runs(BABY, board, queue.comparison(board, order))


def fix() -> None:
    st.markdown(t("trap.fix_lead"))
    tabs = st.tabs([t(f"trap.{cure}") for cure in trap.CURES])
    for tab, cure in zip(tabs, trap.CURES, strict=True):
        change, words = tab.columns([3, 2], gap="medium")
        change.code(BABY.programs.diff("first_found", cure), language="diff", wrap_lines=True)
        words.markdown(t(f"trap.{cure}_why"))
        whole = tab.expander(plain("trap.whole_function"))
        whole.code(BABY.programs.source(cure), wrap_lines=True)
