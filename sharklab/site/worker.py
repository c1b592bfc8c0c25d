"""The board in a link, for the player of the static site. In the app, the server does this."""

from sharklab.base.words import in_every_language
from sharklab.boards.links import linked_view, repaired
from sharklab.judge.in_page import Post, Request
from sharklab.problem.replay import coloured, pack_run
from sharklab.problems import PROBLEMS
from sharklab.workbench.replies import Reply, on_site
from solvers.grid import is_within
from solvers.messages import BoardError, message


def reply_to(asked: Request, _post: Post) -> Reply:
    """Give the `Played` of `site/web/site.js`. The sample stands in for a bad code."""
    problem = PROBLEMS[asked["problem"]]
    parameters, error = repaired(asked["query"]), None
    try:
        board = problem.from_code(parameters[problem.name])
    except BoardError as refusal:
        board = problem.from_code(asked["sample"])
        error = in_every_language(message("app.link_error", cause=refusal.message))
    figure = coloured(asked["figure"], problem.replay.heat_scale(board))
    data: dict[str, object] = {
        "problem": problem.name,
        "show": pack_run(problem.replay.record(board), figure),
        "address": on_site(problem, board),
        "view": linked_view(parameters),
    }
    if problem.queue_record:
        data["queue"] = {"meal": -1, "show": None}
        if is_within(meal := asked["meal"], 0, board.n**2):
            queue = pack_run(problem.queue_record(board, meal), figure)
            data["queue"] = {"meal": meal, "show": queue}
    return {"data": data, "text": problem.to_text(board), "error": error}
