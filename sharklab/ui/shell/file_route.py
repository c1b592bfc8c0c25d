"""Makes a board's files from its link code.

They belong to no session. Streamlit's own downloads can be swept away by another learner's rerun.
"""

from starlette.requests import Request
from starlette.responses import Response

from sharklab.base.words import language_of
from sharklab.player.showing import FILES, FOLDER
from sharklab.problems import PROBLEMS
from solvers.messages import BoardError

PATH = FOLDER + "{name}"


def respond(request: Request) -> Response:
    asked = request.path_params
    if asked["problem"] not in PROBLEMS or asked["name"] not in FILES:
        return Response(status_code=404)
    problem = PROBLEMS[asked["problem"]]
    try:
        board = problem.from_code(asked["code"])
    except BoardError:
        return Response(status_code=404)
    content = FILES[asked["name"]](problem, board, language_of(asked["language"]))
    media_type = "text/html" if asked["name"].endswith(".html") else "text/plain"
    return Response(content, media_type=media_type, headers={"Content-Disposition": "attachment"})
