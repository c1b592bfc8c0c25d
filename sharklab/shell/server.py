"""The server's own routes, and its start."""

import gc
import gzip
import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path, PurePosixPath
from threading import Lock

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from sharklab.base import packages
from sharklab.base.words import language_of
from sharklab.boards.links import repaired
from sharklab.player import embed
from sharklab.player.assets import assets, version
from sharklab.player.payloads import bare_heatmap
from sharklab.player.showing import EMBED_PATH, FILES, FOLDER
from sharklab.problems import PROBLEMS
from sharklab.shell import internals
from sharklab.shell.internals import index_page
from sharklab.shell.language import language_of_request
from solvers.messages import BoardError

# Not from `mimetypes`, which on Windows may call JavaScript plain text.
MEDIA_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".tar": "application/x-tar",
    ".zip": "application/zip",
}
KEEP_FOR_GOOD = "public, max-age=31536000, immutable"

_found: dict[packages.Package, dict[str, Path]] = {}
# The compiler takes seconds to compress, and a whole class may ask for it at once.
_compressing: defaultdict[Path, Lock] = defaultdict(Lock)

# The page names the assets' version, so it is not kept. The disposition tells it from Streamlit's.
HEADERS = {"Cache-Control": "no-cache", "Content-Disposition": "inline"}

PATH = FOLDER + "{name}"

OPEN_FILES = 10_240  # each learner holds four, and the usual soft limit is 1,024
SWITCH_SECONDS = 0.03  # about one rerun, so that reruns finish in turn instead of all late


def asset_folder() -> str:
    """Give the assets' address, relative to any page, so that it holds behind a proxy."""
    return f"lab/{version()}"


def routes() -> list[Route]:
    """List our routes, under the base path, which Streamlit adds only to its own."""
    base = _base_path()
    return [
        Route(f"{base}/lab/{{version}}/{{name:path}}", _asset),
        *(
            Route(f"{base}/{each.name}/{each.version}/{{name:path}}", partial(_package_file, each))
            for each in packages.PACKAGES
        ),
        Route(f"{base}/{PATH}", respond),
        Route(f"{base}/{EMBED_PATH}", partial(respond, asset_folder())),
    ]


def middleware() -> list[Middleware]:
    """Serve Streamlit's scripts and styles as ours are served. It allows no route there."""
    return [Middleware(_with_streamlits_files)]


def _base_path() -> str:
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


def _with_streamlits_files(app: ASGIApp) -> ASGIApp:
    paths = {f"{_base_path()}/{address}": path for address, path in index_page.paths().items()}

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "GET" and (path := paths.get(scope["path"])):
            response = await run_in_threadpool(_file, path, Request(scope))
            await response(scope, receive, send)
        else:
            await app(scope, receive, send)

    return serve


@cache
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)


@cache
def _gzipped_file(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6)


def _asset(request: Request) -> Response:
    """Serve a file under any version, as the loader's retries need, but let only ours be kept."""
    if (body := assets().get(request.path_params["name"])) is None:
        return Response(status_code=404)
    is_current = request.path_params["version"] == version()
    return _respond(request, lambda: body, lambda: _gzipped(body), is_current)


def _package_file(package: packages.Package, request: Request) -> Response:
    if not (path := _package_files(package).get(request.path_params["name"])):
        return Response(status_code=404)
    return _file(path, request)


def _file(path: Path, request: Request) -> Response:
    """Serve a file whose address changes with its content."""

    def gzipped() -> bytes:
        with _compressing[path]:
            return _gzipped_file(path)

    return _respond(request, path.read_bytes, gzipped, is_current=True)


def _package_files(package: packages.Package) -> dict[str, Path]:
    """List a package's files. A missing one is looked for again, as it may still arrive."""
    if not _found.get(package):
        _found[package] = package.local_files()
    return _found[package]


def _respond(
    request: Request, plain: Callable[[], bytes], gzipped: Callable[[], bytes], is_current: bool
) -> Response:
    headers = {"Cache-Control": KEEP_FOR_GOOD if is_current else "no-store"}
    headers["Vary"] = "Accept-Encoding"
    media_type = MEDIA_TYPES[PurePosixPath(request.scope["path"]).suffix]
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(plain(), headers=headers, media_type=media_type)
    headers["Content-Encoding"] = "gzip"
    return Response(gzipped(), headers=headers, media_type=media_type)


def warm_up() -> None:
    _gzipped(assets()["plotly.min.js"])


def respond(asset_folder: str, request: Request) -> HTMLResponse:
    asked = repaired(request.query_params)
    language = language_of_request(request)
    try:
        return HTMLResponse(embed.player_page(asked, language, asset_folder), headers=HEADERS)
    except BoardError as error:
        return HTMLResponse(embed.error_page(error, language), 400, HEADERS)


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


@asynccontextmanager
async def lifespan(_app: st.App) -> AsyncIterator[None]:
    internals.stop_public_address_lookup()
    allow_more_open_files()
    warm_up()
    bare_heatmap()
    import_module("sharklab.editor.tables")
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
