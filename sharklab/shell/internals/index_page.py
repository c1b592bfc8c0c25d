"""Serves Streamlit's page with our additions."""

import json
import re
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sharklab.player.assets import assets, widget_styles
from sharklab.player.imports import with_imports
from sharklab.problems import PROBLEMS
from sharklab.shell.language import language_of_request
from sharklab.shell.server import asset_folder

FOLDER = Path(str(files("streamlit"))) / "static"

ON_EVERY_PAGE = ("BidiComponent", "Html", "PageLink", "ButtonGroup")
ABOVE_A_SIMULATION = ("Selectbox", "Checkbox")  # the table would hold up the heatmap
STARTER = "shell/web/head-start.js"
SHELL = (STARTER, "editor/web/editing.js")
PLAYER = ("player/web/player.js", "player/web/kinds.js")
WORKBENCH = "workbench/web/workbench.js"


@cache
def paths() -> dict[str, Path]:
    """List the scripts and styles by their addresses, relative to any page."""
    found = [*FOLDER.glob("static/js/*.js"), *FOLDER.glob("static/css/*.css")]
    return {path.relative_to(FOLDER).as_posix(): path for path in found}


@cache
def scripts_of(*elements: str) -> list[str]:
    """List the scripts that draw these elements. An element that is not found is passed over."""
    starts = tuple(f"static/js/{element}." for element in elements)
    entries = [address for address in paths() if address.startswith(starts)]
    return with_imports(entries, lambda address: paths()[address].read_bytes())


def links(page: str, language: str) -> str:
    """Write the tags for a page of this name, in the order in which it needs the files."""
    problem = _problems_by_page().get(page)
    elements = (*ON_EVERY_PAGE, *ABOVE_A_SIMULATION) if page in PROBLEMS else ON_EVERY_PAGE
    modules = [*SHELL, WORKBENCH] if page == "debug" else [*SHELL]
    if problem:
        modules += [*PLAYER, f"problems/{problem}/web/index.js"]
    tags = [
        _link("script", "plotly.min.js") if problem else "",
        _streamlits(*elements),
        _ours(*modules),
        *(_link("style", name) for name in widget_styles()),
        f'<script type="module">import {{ start }} from "./{asset_folder()}/{STARTER}";'
        f"start(...{json.dumps([language, problem])});</script>",
    ]
    return "".join(tags)


def _problems_by_page() -> dict[str, str]:
    """Name the problem that each page with a player most likely opens on."""
    first = next(iter(PROBLEMS))
    lessons = {each.page: name for name, problem in PROBLEMS.items() for each in problem.lessons}
    return {"": first, "home": first, "learn": first, **lessons} | {name: name for name in PROBLEMS}


def _streamlits(*elements: str) -> str:
    return "".join(map(_module_link, scripts_of(*elements)))


def _ours(*entries: str) -> str:
    modules = with_imports(entries, assets().__getitem__)
    return "".join(_module_link(f"{asset_folder()}/{name}") for name in modules)


def _module_link(address: str) -> str:
    return f'<link rel="modulepreload" crossorigin href="{address}">'


def _link(kind: str, asset: str) -> str:
    return f'<link rel="preload" as="{kind}" href="{asset_folder()}/{asset}">'


def middleware() -> list[Middleware]:
    return [Middleware(_with_our_page)]


@lru_cache(maxsize=32)
def _page(name: str, language: str) -> str:
    page = (FOLDER / "index.html").read_text(encoding="utf-8")
    added = f"<script>{assets()['shell/internals/web/older-browsers.js'].decode()}</script>"
    if main := re.search(r'<script type="module" crossorigin src="([^"]+)"', page):
        # The rest wait for Streamlit's main script, which needs the whole line until then.
        added += f"<template>{links(name, language)}</template>"
        added += (
            f'<link rel="modulepreload" crossorigin href="{main[1]}"'
            ' onload="this.after(this.previousSibling.content)">'
        )
    return page.replace("</title>", f"</title>{added}", 1)


def _with_our_page(app: ASGIApp) -> ASGIApp:
    """Wrap the app to send our page for its own. It still decides what addresses get one."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        replaced = False

        async def send_or_replace(message: Message) -> None:
            nonlocal replaced
            if _starts_page(message):
                replaced = True
                name = scope["path"].rpartition("/")[2]
                text = _page(name, language_of_request(Request(scope)))
                page = HTMLResponse(text, headers={"Cache-Control": "no-cache"})
                await page(scope, receive, send)
            elif not replaced:
                await send(message)

        await app(scope, receive, send_or_replace if scope["type"] == "http" else send)

    return serve


def _starts_page(message: Message) -> bool:
    """Tell Streamlit's page from other answers, of which only a download may be HTML."""
    if message["type"] != "http.response.start" or message["status"] != 200:
        return False
    headers = Headers(raw=message["headers"])
    is_html = headers.get("Content-Type", "").startswith("text/html")
    return is_html and "Content-Disposition" not in headers
