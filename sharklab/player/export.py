"""A whole replay as one HTML file that plays offline."""

import json
import re
from base64 import b64encode
from html import escape
from string import Template

from sharklab.locales import say
from sharklab.player.assets import WEB, assets, kit
from sharklab.player.shows import single_run
from sharklab.problems import AnyProblem

ENTRY = "standalone.js"
STYLES = ("player.css", "layouts.css", "code.css")
_IMPORT = re.compile(r'(?<= from ")\./([\w-]+\.js)(?=";)')


def replay_page(problem: AnyProblem, board: object, language: str) -> str:
    data = {"kit": kit(language), "data": {"show": single_run(problem, board)}}
    return Template((WEB.parent / "export.html").read_text(encoding="utf-8")).substitute(
        language=language,
        title=escape(f"{say(language, f'app.{problem.name}')} · Shark Lab"),
        board=escape(problem.to_text(board)),
        board_label=escape(say(language, "editor.grid")),
        style="".join(assets()[name].decode() for name in STYLES),
        plotly=re.sub(r"(?i)<(?=/script|!--)", r"\\x3c", assets()["plotly.min.js"].decode()),
        modules=json.dumps({"imports": _modules(ENTRY, {})}),
        replay=json.dumps(data).replace("<", "\\u003c"),
        entry=ENTRY,
    )


def _modules(name: str, found: dict[str, str]) -> dict[str, str]:
    """Name -> data address. Such a module has no folder, so its imports lose their `./`."""
    source = assets()[name].decode()
    bare = _IMPORT.sub(r"\1", source).encode()
    found[name] = f"data:text/javascript;base64,{b64encode(bare).decode()}"
    for imported in _IMPORT.findall(source):
        if imported not in found:
            _modules(imported, found)
    return found
