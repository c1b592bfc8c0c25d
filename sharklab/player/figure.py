"""The Plotly heatmap that the browser fills with one frame at a time."""

from functools import cache
from typing import Any

import plotly.graph_objects as go

from sharklab.player.palette import DISTANCE_SHADES, SMELL_SHADES

CLEAR = "rgba(0,0,0,0)"


@cache
def _bare_heatmap() -> dict[str, Any]:
    """Axes, gaps and labels go on a canvas above it, which is several times faster to redraw."""
    figure = go.Figure(
        go.Heatmap(showscale=False, hoverinfo="skip", zmin=0),
        go.Layout(
            template="none",
            margin={"l": 0, "r": 0, "t": 0, "b": 0},
            paper_bgcolor=CLEAR,
            plot_bgcolor=CLEAR,
            xaxis={"visible": False},
            yaxis={"visible": False},
        ),
    ).to_dict()
    del figure["layout"]["template"]
    return {"trace": figure["data"][0], "layout": figure["layout"]}


def _heatmap(**trace: object) -> dict[str, Any]:
    return {**_bare_heatmap(), "trace": {**_bare_heatmap()["trace"], **trace}}


def distance_figure() -> dict[str, Any]:
    """z is the BFS distance."""
    return _heatmap(colorscale=list(enumerate(DISTANCE_SHADES)))


def smell_figure(k: int) -> dict[str, Any]:
    """z is hue * (k + 1) + timer, so one scale shows both the owner and the time left."""
    top = len(SMELL_SHADES) * (k + 1) - 1
    scale = []
    for hue, (fading, fresh) in enumerate(SMELL_SHADES):
        scale += [[hue * (k + 1) / top, fading], [(hue * (k + 1) + k) / top, fresh]]
    return _heatmap(colorscale=scale, zmax=top)
