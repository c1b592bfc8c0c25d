"""The router. Start it with `streamlit run app.py`."""

from copy import copy
from functools import cache

import streamlit as st
from starlette.middleware import Middleware
from streamlit.navigation.page import Page

from sharklab.classroom import board_list
from sharklab.editor import inbox, tables, url_sync  # noqa: F401, since pandas is slow to import
from sharklab.player.assets import player_modules
from sharklab.problems import PROBLEMS
from sharklab.shell import address, header, language, server, state
from sharklab.shell.internals.index_page import with_our_page
from sharklab.shell.language import t

LESSONS = {lesson.page: name for name, problem in PROBLEMS.items() for lesson in problem.lessons}
PROBLEM_OF = {name: name for name in PROBLEMS} | LESSONS  # by page
IN_HEADER = ["learn", *PROBLEM_OF, "debug"]
PAGES = ["home", *IN_HEADER, "teach", "exercise"]
FIRST = next(iter(PROBLEMS))


@language.settled()
def main() -> None:
    # Copies, because a run marks the page that it shows.
    pages = {name: copy(page(name, t(f"app.{name}"))) for name in PAGES}
    # The default page has no address of its own, and a redirect would trap the Back button.
    shown = page_at_root()
    root = copy(page(shown, t(f"app.{shown}"), is_root=True))
    current = st.navigation([root, *pages.values()], position="hidden")
    state.put("root", None if current.url_path else shown)
    name, asked = current.url_path or shown, address.parameters().get("problem")
    header.enter(pages, name, PROBLEM_OF.get(name, asked if asked in PROBLEMS else None))
    url_sync.enter_page(name, PROBLEMS.values(), board_list.offer)
    inbox.show(name)
    header.show(IN_HEADER, name)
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
    if asked.keys() & {"practice", *url_sync.VIEW_PARAMETERS}:
        return FIRST
    return state.get("root") or "home"  # switching Practice off must not leave the page


def modules_of(name: str) -> tuple[str, ...]:
    """Name the browser code that a page most likely needs, to be fetched while Streamlit starts."""
    judging = ("workbench/", "judge/") if name == "debug" else ()
    return *player_modules(PROBLEM_OF.get(name, FIRST)), "shell/", "editor/", *judging


# With a plain script, a cold deep link would go straight to `pages/` and skip this file.
app = st.App(
    main,
    routes=server.routes(PROBLEMS),
    middleware=[
        Middleware(server.with_streamlits_files),
        Middleware(with_our_page, {name: modules_of(name) for name in PAGES}),
    ],
    lifespan=server.lifespan,
    on_script_error=header.apologise,
)
