"""The learner's own `dx` and `dy`, as two rows of numbers that are tied to the chosen order."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import streamlit as st

from sharklab.problem.rulebook import letters
from sharklab.problems.baby.lesson import order_of, steps_of
from sharklab.shell import inputs, state
from sharklab.shell.language import plain, t
from solvers.grid import Order

NAMES = ("dx", "dy")


@dataclass
class Lists:
    order: Order  # the last one that they made. They make none while a change is half done.
    steps: dict[str, list[int]]  # by the list's name
    row: str  # the name of the list that changes the row

    @property
    def made(self) -> Order | None:
        return order_of(*(self.steps[name] for name in _row_first(self.row)))


def show(order: Order, choose: Callable[[str], None]) -> None:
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
