"""The server's own routes, and its start."""

import gc
import gzip
import mimetypes
import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import cache, partial
from pathlib import Path
from threading import Lock

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from sharklab.base.packages import PACKAGES
from sharklab.base.words import language_of
from sharklab.boards.links import repaired
from sharklab.player import showing, standalone
from sharklab.player.assets import asset_folder, assets
from sharklab.player.payloads import bare_heatmap
from sharklab.problem import AnyProblem
from sharklab.shell import internals
from sharklab.shell.language import language_of_request
from solvers.messages import BoardError

KEEP_FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
# An embed names the assets' version, so it is not kept. The disposition tells it from Streamlit's.
EMBED_HEADERS = {"Cache-Control": "no-cache", "Content-Disposition": "inline"}
OPEN_FILES = 10_240  # each learner holds four, and the usual soft limit is 1,024
SWITCH_SECONDS = 0.03  # about one rerun, so that reruns finish in turn instead of all late

Problems = Mapping[str, AnyProblem]
# The compiler takes seconds to compress, and a whole class may ask for it at once.
_compressing: defaultdict[Path | str, Lock] = defaultdict(Lock)


def routes(problems: Problems) -> list[BaseRoute]:
    """List our routes, under the base path, which Streamlit adds only to its own."""
    base = _base_path()
    return [
        Route(f"{base}/{asset_folder()}{{name:path}}", _asset),
        *(Mount(f"{base}/{p.name}/{p.version}", KeptFiles(p.local_folder)) for p in PACKAGES),
        Route(f"{base}/{showing.FOLDER}{{name}}", partial(_board_file, problems)),
        Route(f"{base}/{showing.EMBED_PATH}", partial(_embed, problems)),
    ]


def with_streamlits_files(app: ASGIApp) -> ASGIApp:
    """Serve Streamlit's scripts and styles compressed. It allows no route there."""
    start = f"{_base_path()}/static"
    files = Router([Mount(start, KeptFiles(lambda: internals.STATIC / "static"))])

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        is_file = scope.get("path", "").startswith((f"{start}/js/", f"{start}/css/"))
        await (files if is_file else app)(scope, receive, send)

    return serve


def _base_path() -> str:
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


class KeptFiles(StaticFiles):
    """A folder whose addresses change with its content. It may arrive while the app runs."""

    def __init__(self, find_folder: Callable[[], Path | None]) -> None:
        super().__init__()
        self.find_folder = find_folder

    async def get_response(self, path: str, scope: Scope) -> Response:
        self.all_directories = list(filter(None, [self.find_folder()]))
        found, details = self.lookup_path(path)
        if not (details and Path(found).is_file()):
            return Response(status_code=404)
        return await run_in_threadpool(_kept, Request(scope), Path(found))


def _asset(request: Request) -> Response:
    name = request.path_params["name"]
    return _kept(request, name) if name in assets() else Response(status_code=404)


def _kept(request: Request, file: Path | str) -> Response:
    """Send a file, or the asset of that name, compressed only once."""
    media_type, _ = mimetypes.guess_type(file)
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(_content(file), 200, KEEP_FOR_GOOD, media_type)
    with _compressing[file]:
        return Response(
            _gzipped(file), 200, KEEP_FOR_GOOD | {"Content-Encoding": "gzip"}, media_type
        )


def _content(file: Path | str) -> bytes:
    return file.read_bytes() if isinstance(file, Path) else assets()[file]


@cache
def _gzipped(file: Path | str) -> bytes:
    return gzip.compress(_content(file), compresslevel=6)


def _embed(problems: Problems, request: Request) -> HTMLResponse:
    asked, language = repaired(request.query_params), language_of_request(request)
    try:
        name = next((name for name in problems if name in asked), None)
        if name is None:
            raise BoardError("link.damaged")
        data = showing.linked(problems[name], asked, language)
    except BoardError as error:
        return HTMLResponse(standalone.error_page(error.message, language), 400, EMBED_HEADERS)
    return HTMLResponse(standalone.embed_page(data, language), headers=EMBED_HEADERS)


def _board_file(problems: Problems, request: Request) -> Response:
    """Make a file from a link code. Another learner's rerun can sweep away a Streamlit download."""
    asked = request.path_params
    try:
        problem, make = problems[asked["problem"]], showing.FILES[asked["name"]]
        board = problem.from_code(asked["code"])
    except (KeyError, BoardError):
        return Response(status_code=404)
    content = make(problem, board, language_of(asked["language"]))
    media_type, _ = mimetypes.guess_type(asked["name"])
    return Response(content, 200, {"Content-Disposition": "attachment"}, media_type)


@asynccontextmanager
async def lifespan(_app: st.App) -> AsyncIterator[None]:
    """Ready the process for a whole class."""
    internals.stop_public_address_lookup()
    allow_more_open_files()
    _gzipped("plotly.min.js")
    bare_heatmap()
    # A full collection would walk every imported object, and stall all learners meanwhile.
    gc.freeze()
    sys.setswitchinterval(SWITCH_SECONDS)
    yield


def allow_more_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
