"""A run as a compact record for the player, whose types are in `player/web/types.js`.

A cell travels as row * N + column. Websockets are not compressed, so a record is deflated here.
"""

import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

# Its `kind` picks the browser code that shows it. That declares its fields, and a test checks them.
Record = dict[str, Any]
HeatScale = dict[str, Any]  # a heatmap's `colorscale` and `zmax`, in Plotly's terms
Figure = dict[str, Any]  # the `trace` and `layout` of a heatmap with no values yet


class Comparison(NamedTuple):
    wrong: Record
    right: Record
    divergences: Sequence[int]  # the turns at which the two stop being the same


def first_difference(one: Iterable[object], other: Iterable[object]) -> list[int]:
    """Find where two sequences first differ, as a list of that one index or of none."""
    for at, (mine, theirs) in enumerate(zip_longest(one, other)):
        if mine != theirs:
            return [at]
    return []


def coloured(bare: Figure, scale: HeatScale) -> Figure:
    return {"trace": {**bare["trace"], **scale}, "layout": bare["layout"]}


def pack(replay: object) -> str:
    text = json.dumps(replay, separators=(",", ":"), ensure_ascii=False)
    return b64encode(zlib.compress(text.encode(), level=5)).decode()


def pack_run(run: Record, figure: Figure) -> str:
    return pack({"runs": [run], "figure": figure})


def pack_comparison(compared: Comparison, figure: Figure, opens_at: int | None = None) -> str:
    """Pack a wrong run beside the right one, to open at a turn or else where they diverge."""
    if opens_at is None:
        opens_at = min(compared.divergences, default=0)
    runs = [{**compared.wrong, "wrong": True}, compared.right]
    return pack(
        {"runs": runs, "figure": figure, "divergences": compared.divergences, "opensAt": opens_at}
    )
