"""The lesson's small figures: titles, and the ring of cells two steps away."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from sharklab.base.words import ARROWS
from sharklab.problems.baby.lesson.trap import RING_CENTRE, RING_SIDE, Outcome, misplaced, ring
from sharklab.shell.language import plain
from solvers.grid import Cell, Order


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
