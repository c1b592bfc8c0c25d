"""What a page asks for while Streamlit is still starting.

Otherwise the network idles: an element's script is asked for when the element arrives, and
plotly.js only once those have run.
"""

import json

from sharklab.player.assets import assets, widget_styles
from sharklab.player.imports import with_imports
from sharklab.problems import PROBLEMS
from sharklab.ui.internals import static_files
from sharklab.ui.shell.routes import asset_folder

ON_EVERY_PAGE = ("BidiComponent", "Html", "PageLink", "ButtonGroup")
ABOVE_A_SIMULATION = ("Selectbox", "Checkbox")  # the table would hold up the heatmap
STARTER = "web/loading/head-start.js"
SHELL = (STARTER, "web/editor/editing.js")
PLAYER = ("player/web/player.js", "player/web/kinds.js")
WORKBENCH = "web/workbench/workbench.js"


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
    return "".join(map(_module_link, static_files.scripts_of(*elements)))


def _ours(*entries: str) -> str:
    modules = with_imports(entries, assets().__getitem__)
    return "".join(_module_link(f"{asset_folder()}/{name}") for name in modules)


def _module_link(address: str) -> str:
    return f'<link rel="modulepreload" crossorigin href="{address}">'


def _link(kind: str, asset: str) -> str:
    return f'<link rel="preload" as="{kind}" href="{asset_folder()}/{asset}">'
