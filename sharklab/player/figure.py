"""The Plotly heatmap that the browser fills with one frame at a time."""

from functools import cache

import plotly.graph_objects as go

from sharklab.problem.replay import Figure, HeatScale, coloured

CLEAR = "rgba(0,0,0,0)"


@cache
def bare_heatmap() -> Figure:
    """Build the heatmap alone. Axes, gaps and labels go on a canvas, which redraws far faster."""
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


def heatmap(scale: HeatScale) -> Figure:
    return coloured(bare_heatmap(), scale)
