"""Serves the page of an embed snippet, with no Streamlit session."""

from starlette.requests import Request
from starlette.responses import HTMLResponse

from sharklab.boards.links import repaired
from sharklab.player import embed
from sharklab.ui.shell.language import language_of_request
from solvers.messages import BoardError

# The page names the assets' version, so it is not kept. The disposition tells it from Streamlit's.
HEADERS = {"Cache-Control": "no-cache", "Content-Disposition": "inline"}


def respond(asset_folder: str, request: Request) -> HTMLResponse:
    asked = repaired(request.query_params)
    language = language_of_request(request)
    try:
        return HTMLResponse(embed.player_page(asked, language, asset_folder), headers=HEADERS)
    except BoardError as error:
        return HTMLResponse(embed.error_page(error, language), 400, HEADERS)
