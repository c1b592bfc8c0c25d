"""The fourth section: any of the 24 neighbour orders."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import streamlit as st

from sharklab.editor import changes, url_sync
from sharklab.lessons import folds
from sharklab.problem.rulebook import ORDERS, letters
from sharklab.problems.baby import BABY
from sharklab.problems.baby.lesson import (
    BREAKS_EVERY_ORDER,
    misplaced,
    order_of,
    outcome,
    smallest,
    steps_of,
    walkthrough,
)
from sharklab.shell import address, inputs, state
from sharklab.shell.language import plain, t
from solvers.baby.board import SHARK, BabyBoard
from solvers.grid import READING_ORDER, Order, occupied

NAMES = ("dx", "dy")


@dataclass
class Lists:
    order: Order  # the last one that they made. They make none while a change is half done.
    steps: dict[str, list[int]]  # by the list's name
    row: str  # the name of the list that changes the row

    @property
    def made(self) -> Order | None:
        return order_of(*(self.steps[name] for name in _row_first(self.row)))


def _lists(order: Order, choose: Callable[[str], None]) -> None:
    """Show the lists. `choose` is given the letters of each order that they come to make."""
    lists = _lists_for(order)

    def use() -> None:
        if made := lists.made:
            lists.order = made
            choose(letters(made))

    def set_step(name: str, at: int, step: int) -> None:
        lists.steps[name][at] = step
        use()

    def set_row(name: str) -> None:
        lists.row = name
        use()

    st.markdown(t("trap.lists"))
    for name in NAMES:
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
            st.markdown(f"`{name} =`", width=56)
            for at, step in enumerate(lists.steps[name]):
                key = state.hold(f"trap-{name}-{at}", step)
                change = state.on_change(key, partial(set_step, name, at))
                st.number_input(
                    f"{name}[{at}]",
                    min_value=-1,
                    max_value=1,
                    value=step,
                    key=key,
                    on_change=change,
                    label_visibility="collapsed",
                    width=56,
                )
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(t("trap.which_is_rows"), width="content")
        titles = {name: name for name in NAMES}
        inputs.choice(plain("trap.which_is_rows"), "trap-rows", titles, lists.row, set_row)
    st.caption(t("trap.rows_help"))
    if not lists.made:
        st.warning(t("trap.bad_steps"))


def _lists_for(order: Order) -> Lists:
    """Give the learner's lists, written anew if the order was chosen in another way."""
    lists: Lists | None = state.get("trap-lists")
    if not lists or lists.order != order:
        row = lists.row if lists else NAMES[0]
        steps = dict(zip(_row_first(row), map(list, steps_of(order)), strict=True))
        lists = Lists(order, steps, row)
        state.put("trap-lists", lists)
    return lists


def _row_first(row: str) -> list[str]:
    return sorted(NAMES, key=lambda name: name != row)


def chosen() -> Order:
    return ORDERS.get(address.parameters().get("order", "").upper(), READING_ORDER)


def reminder(order: Order) -> None:
    """Say that the page follows another order than the one that its title is about."""
    if order != READING_ORDER:
        st.info(t("trap.follows_order", order=walkthrough.arrows(order)))


def show(order: Order) -> None:
    controls, figure = st.columns(2, gap="large")
    with controls:
        _arrow_picker(order)
        _lists(order, _choose)
    with figure:
        walkthrough.rings(order)
        count = len(misplaced(order))
        st.markdown(t("trap.order_verdict", order=walkthrough.arrows(order), count=count))
        _handout(order)
    folds.folded("trap-table", t("trap.all_orders"), _all_orders)


def _choose(name: str) -> None:
    address.update({"order": name})


def _arrow_picker(order: Order) -> None:
    st.selectbox(
        t("trap.order"),
        list(ORDERS),
        index=list(ORDERS).index(letters(order)),
        format_func=lambda name: f"{walkthrough.arrows(ORDERS[name])}   {name}",
        key=state.hold("trap-order", letters(order)),
        on_change=state.on_change("trap-order", _choose),
    )


def _handout(order: Order) -> None:
    """Give a board that breaks the learner's program whichever order it has."""
    result = outcome(BREAKS_EVERY_ORDER, order)
    st.markdown(t("trap.breaks_all", order=walkthrough.arrows(order), **result._asdict()))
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
        st.text(walkthrough.arrows(ORDERS[name]), width=90)
        for differs in ("meal", "total"):
            board = smallest(name, differs)
            fish = sum(size != SHARK for size in occupied(board.cells).values())
            rows = " / ".join(" ".join(map(str, row)) for row in board.cells)
            label = f"{plain(f'trap.smallest_{differs}', n=board.n, fish=fish)} `{rows}`"
            st.button(label, key=f"{differs}-{name}", on_click=_load, args=(name, board), width=400)
