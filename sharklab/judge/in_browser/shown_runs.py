"""Picks and packs the runs that the workbench's player shows for one board."""

from sharklab.base.words import in_every_language
from sharklab.boards.board import B
from sharklab.judge.own_run.comparing import OwnRun
from sharklab.problem import Problem
from sharklab.problem.replay import Figure, coloured, pack_comparison, pack_run
from sharklab.problem.rulebook import Mistake
from solvers.messages import Message, message


def best(
    problem: Problem[B],
    board: B,
    bare: Figure,
    own_run: OwnRun | None,
    mistake: Mistake | None = None,
) -> dict[str, object]:
    """Give the right run: beside the program's own, or else the mistake's, or else alone."""
    figure = coloured(bare, problem.replay.heat_scale(board))
    right = message("app.right_run", answer=problem.solve(board))
    if own_run and own_run.comparison:
        return titled(pack_comparison(own_run.comparison, figure), message("checker.yours"), right)
    if mistake:
        compared = problem.replay.comparison(board, mistake)
        return titled(pack_comparison(compared, figure), problem.wrong_title(board, mistake), right)
    return titled(pack_run(problem.replay.record(board), figure), right)


def titled(packed: str, *titles: Message) -> dict[str, object]:
    return {"show": packed, "titles": [in_every_language(title) for title in titles]}
