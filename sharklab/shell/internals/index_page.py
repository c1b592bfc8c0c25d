"""Serves Streamlit's page with our import map and styles, and a head start for what it will need.

Otherwise the network idles: an element's script is asked for when the element arrives, and
plotly.js only once those have run.
"""

import re
from collections.abc import Mapping
from functools import cache
from html import escape
from urllib.parse import urljoin

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sharklab.base.words import say
from sharklab.player import assets
from sharklab.shell.internals import STATIC
from sharklab.shell.language import language_of_request

# The table's would hold up the heatmap.
ELEMENTS = ("BidiComponent", "Html", "PageLink", "ButtonGroup", "Selectbox", "Checkbox")

Pages = Mapping[
    str, tuple[str, ...]
]  # by name: the starts of the paths of the modules that it needs


@cache
def page(language: str, modules: tuple[str, ...]) -> str:
    """Build the page, which asks ahead for these modules."""
    text = (STATIC / "index.html").read_text(encoding="utf-8")
    (main,) = re.findall(r'<script type="module" crossorigin src="([^"]+)"', text)
    scripts = (path for name in ELEMENTS for path in STATIC.glob(f"static/js/{name}.*.js"))
    ahead = [
        assets.preloads(*modules, f"resources-{language}"),
        *(f'<link rel="modulepreload" href="static/js/{path.name}">' for path in scripts),
        '<script type="module">import "sharklab/plotly.min.js";</script>',
    ]
    head = [
        f"<script>{assets.assets()['shell/internals/web/older-browsers.js'].decode()}</script>",
        assets.import_map(),
        # The rest wait for Streamlit's main script, which needs the whole line until then.
        f"<template>{''.join(ahead)}</template>",
        f'<link rel="modulepreload" crossorigin href="{main}"',
        ' onload="this.after(this.previousSibling.content)">',
    ]
    # The styles come last, to win over those that Streamlit adds to the head.
    foot = assets.stylesheet() + assets.start_tags("shell/web/mount.js")
    text = text.replace('<html lang="en"', f'<html lang="{language}"')
    return text.replace("</title>", f"</title>{''.join(head)}").replace("</body>", f"{foot}</body>")


def _page_for(request: Request, pages: Pages) -> str:
    """Give the page with the title of the one that is asked for, as a link's preview reads it."""
    language, name = language_of_request(request), request.url.path.rpartition("/")[2]
    titles = [say(language, f"app.{name}")] if name in pages else []
    title, base = " · ".join([*titles, "Shark Lab"]), urljoin(str(request.url), ".")
    tags = assets.preview_tags(title, say(language, "home.lead").replace("**", ""), base)
    text = page(language, pages.get(name) or next(iter(pages.values())))
    return text.replace("<title>Streamlit</title>", f"<title>{escape(title)}</title>{tags}")


def with_our_page(app: ASGIApp, pages: Pages) -> ASGIApp:
    """Wrap the app to send our page for its own."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        replaced = False

        async def send_or_replace(message: Message) -> None:
            nonlocal replaced
            if _starts_page(message):
                replaced = True
                text = _page_for(Request(scope), pages)
                await HTMLResponse(text, headers={"Cache-Control": "no-cache"})(
                    scope, receive, send
                )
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
