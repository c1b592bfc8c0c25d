"""What the player is given to show: recorded runs with their Plotly figure, packed."""

from functools import cache, lru_cache

import plotly.graph_objects as go

from sharklab.boards.board import B
from sharklab.problem import Problem
from sharklab.problem.replay import (
    Comparison,
    Figure,
    coloured,
    pack,
    pack_comparison,
    pack_run,
)
from sharklab.problem.rulebook import Mistake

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


def _figure(problem: Problem[B], board: B) -> Figure:
    return coloured(bare_heatmap(), problem.replay.heat_scale(board))


@lru_cache(maxsize=256)
def single_run(problem: Problem[B], board: B) -> str:
    return pack_run(problem.replay.record(board), _figure(problem, board))


@lru_cache(maxsize=64)
def single_queue(problem: Problem[B], board: B, turn: int) -> str:
    assert problem.queue_record
    return pack_run(problem.queue_record(board, turn), _figure(problem, board))


@lru_cache(maxsize=64)
def mistake_beside_rules(problem: Problem[B], board: B, mistake: Mistake) -> str:
    """Pack a wrong run beside the right one, to open where they diverge."""
    return pack_comparison(problem.replay.comparison(board, mistake), _figure(problem, board))


def two_runs(problem: Problem[B], board: B, compared: Comparison, opens_at: int = 0) -> str:
    return pack_comparison(compared, _figure(problem, board), opens_at)


@cache
def idea(problem: Problem[B], name: str) -> str:
    """Pack the figure of one of the course's ideas."""
    found = next(each for each in problem.course.ideas if each.name == name)
    return pack({"runs": found.runs(), "figure": _figure(problem, found.board)})
