"""The fourth section: any of the 24 neighbour orders."""

import streamlit as st

from sharklab.editor import changes, url_sync
from sharklab.lessons import folds
from sharklab.problem.rulebook import ORDERS, letters
from sharklab.problems.baby import BABY
from sharklab.problems.baby.lesson.smallest import smallest
from sharklab.problems.baby.lesson.trap import BREAKS_EVERY_ORDER, misplaced, outcome
from sharklab.problems.baby.ui import trap_figures, trap_lists
from sharklab.shell import address, state
from sharklab.shell.language import plain, t
from solvers.baby.board import SHARK, BabyBoard
from solvers.grid import READING_ORDER, Order, occupied


def chosen() -> Order:
    return ORDERS.get(address.parameters().get("order", "").upper(), READING_ORDER)


def reminder(order: Order) -> None:
    """Say that the page follows another order than the one that its title is about."""
    if order != READING_ORDER:
        st.info(t("trap.follows_order", order=trap_figures.arrows(order)))


def show(order: Order) -> None:
    controls, figure = st.columns(2, gap="large")
    with controls:
        _arrow_picker(order)
        trap_lists.show(order, _choose)
    with figure:
        trap_figures.rings(order)
        count = len(misplaced(order))
        st.markdown(t("trap.order_verdict", order=trap_figures.arrows(order), count=count))
        _handout(order)
    folds.folded("trap-table", t("trap.all_orders"), _all_orders)


def _choose(name: str) -> None:
    address.update({"order": name})


def _arrow_picker(order: Order) -> None:
    st.selectbox(
        t("trap.order"),
        list(ORDERS),
        index=list(ORDERS).index(letters(order)),
        format_func=lambda name: f"{trap_figures.arrows(ORDERS[name])}   {name}",
        key=state.hold("trap-order", letters(order)),
        on_change=state.on_change("trap-order", _choose),
    )


def _handout(order: Order) -> None:
    """Give a board that breaks the learner's program whichever order it has."""
    result = outcome(BREAKS_EVERY_ORDER, order)
    st.markdown(t("trap.breaks_all", order=trap_figures.arrows(order), **result._asdict()))
    st.container(key="breaks-all").code(BABY.to_text(BREAKS_EVERY_ORDER), language=None)
    st.button(t("trap.open_below"), on_click=_load, args=(letters(order), BREAKS_EVERY_ORDER))


def _load(name: str, board: BabyBoard) -> None:
    _choose(name)
    changes.load(url_sync.editor_of(BABY, "trap"), board)
    folds.unfold("break")
    st.toast(t("trap.loaded"))


def _all_orders() -> None:
    st.caption(t("trap.table_lead"))
    for name in ORDERS:
        _smallest_boards_row(name)


def _smallest_boards_row(name: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key=f"order-{name}"):
        st.text(trap_figures.arrows(ORDERS[name]), width=90)
        for differs in ("meal", "total"):
            board = smallest(name, differs)
            fish = sum(size != SHARK for size in occupied(board.cells).values())
            rows = " / ".join(" ".join(map(str, row)) for row in board.cells)
            label = f"{plain(f'trap.smallest_{differs}', n=board.n, fish=fish)} `{rows}`"
            st.button(label, key=f"{differs}-{name}", on_click=_load, args=(name, board), width=400)
