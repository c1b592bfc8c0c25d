"""The router. Start it with `streamlit run app.py`."""

from copy import copy
from functools import cache

import streamlit as st
from streamlit.navigation.page import Page

from sharklab.editor.url_sync import VIEW_PARAMETERS
from sharklab.problems import PROBLEMS
from sharklab.shell import address, header, language, server, state
from sharklab.shell.internals import index_page
from sharklab.shell.language import t

LESSONS = [lesson.page for problem in PROBLEMS.values() for lesson in problem.lessons]
IN_HEADER = ["learn", *PROBLEMS, *LESSONS, "debug"]
PAGES = ["home", *IN_HEADER, "teach", "exercise"]


@language.settled()
def main() -> None:
    # Copies, because a run marks the page that it shows.
    pages = {name: copy(page(name, t(f"app.{name}"))) for name in PAGES}
    # The default page has no address of its own, and a redirect would trap the Back button.
    shown = page_at_root()
    root = copy(page(shown, t(f"app.{shown}"), is_root=True))
    current = st.navigation([root, *pages.values()], position="hidden")
    state.put("root", None if current.url_path else shown)
    with header.around(pages, IN_HEADER, current.url_path or shown):
        current.run()


@cache
def page(name: str, title: str, is_root: bool = False) -> Page:
    """Make a page once, since Streamlit looks for its file each time."""
    path = "root" if is_root else name
    return st.Page(f"pages/{name}.py", title=title, url_path=path, default=is_root)


def page_at_root() -> str:
    """Name the page that `/` shows: the first page, unless a link asks for a board or a view."""
    asked = address.parameters()
    if linked := next((name for name in PROBLEMS if name in asked), None):
        return linked
    if asked.keys() & {"practice", *VIEW_PARAMETERS}:
        return next(iter(PROBLEMS))
    return state.get("root") or "home"  # switching Practice off must not leave the page


# With a plain script, a cold deep link would go straight to `pages/` and skip this file.
app = st.App(
    main,
    routes=server.routes(),
    middleware=[*server.middleware(), *index_page.middleware()],
    lifespan=server.lifespan,
    on_script_error=header.apologise,
)
