"""Painting on the player's board."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from sharklab.boards import brushes
from sharklab.boards.drafts import AdultDraft, Draft
from sharklab.ui import benches, players
from sharklab.ui.bench import Bench
from sharklab.ui.widgets import sent
from solvers.baby.board import SHARK
from solvers.grid import RIGHT, is_within

KITS: dict[str, tuple[tuple[str, ...], Callable[..., Draft]]] = {
    "baby": (brushes.BABY_BRUSHES, brushes.paint_baby),
    "adult": (brushes.ADULT_BRUSHES, brushes.paint_adult),
}


def player(bench: Bench[Any]) -> None:
    names, paint = KITS[bench.problem.name]
    done = f"{bench.name}-strokes-done"

    def apply_strokes() -> None:
        n = bench.draft.n
        for stroke in sent(players.key_of(bench), "strokes") or ():
            if stroke["id"] > st.session_state.get(done, 0):
                st.session_state[done] = stroke["id"]
                cells = [divmod(at, n) for at in stroke["cells"] if is_within(at, 0, n * n - 1)]
                if cells and stroke["brush"] in names:
                    bench.edit(paint(bench.draft, stroke["brush"], cells))
        benches.write_address(bench)

    canvas = {
        "brushes": names,
        "n": bench.draft.n,
        "pieces": _pieces(bench.draft) if bench.error else [],
        "done": st.session_state.get(done, 0),
    }
    players.own_run(bench, {"strokes": apply_strokes}, canvas=canvas)


def _pieces(draft: Draft) -> list[dict[str, object]]:
    """An invalid draft has no run to draw, so its entries are drawn as they stand."""

    def look(entry: object) -> dict[str, object]:
        if isinstance(draft, AdultDraft) and is_within(entry, 1, draft.n**2):
            facing = draft.habits_of(entry).facing or RIGHT
            return {"shape": "shark", "label": str(entry), "facing": facing}
        if entry == SHARK:
            return {"shape": "shark", "label": "", "facing": RIGHT}
        return {"shape": "same", "label": "?" if entry is None else str(entry)[:3]}

    entries = enumerate(draft.entries().values())
    return [{"cell": at, **look(entry)} for at, entry in entries if entry != 0]
