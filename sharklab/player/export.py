"""A whole replay as one HTML file that plays offline."""

import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from sharklab.base.words import render, say
from sharklab.boards.board import B
from sharklab.player.assets import assets, resources, script_json
from sharklab.player.imports import with_imports
from sharklab.player.payloads import single_run, two_runs
from sharklab.problem import Problem
from sharklab.problem.replay import Comparison
from solvers.messages import Message

ENTRY = "player/web/share/export.js"
STYLES = ("player/player", "player/layouts", "code/code", "share/share")
_NOT_PLAIN = re.compile(r"[^\t\r\n -~]")
_IMPORT = re.compile(r'(?<= from ")\.[\w./-]+\.js(?=";)')


def replay_page(
    problem: Problem[B], board: B, language: str, verdict: Sequence[Message] = ()
) -> str:
    """Build the page of a board's right run, under the sentences of a verdict if there is one."""
    return _page(problem, board, language, verdict, {"show": single_run(problem, board)})


def comparison_page(
    problem: Problem[B],
    board: B,
    language: str,
    verdict: Sequence[Message],
    compared: Comparison,
    titles: Sequence[Message],
) -> str:
    """Build the page of a wrong run beside the right one, opened where they first differ."""
    shown = {
        "show": two_runs(problem, board, compared, min(compared.divergences, default=0)),
        "titles": [render(language, title) for title in titles],
        "layout": "pair",
    }
    return _page(problem, board, language, verdict, shown)


def _page(
    problem: Problem[B],
    board: B,
    language: str,
    verdict: Sequence[Message],
    shown: Mapping[str, object],
) -> str:
    """Build the page, in ASCII, which survives a shell that re-encodes what it redirects."""
    offline = {**resources(language), "encoder": None}
    data = {"resources": offline, "data": {"problem": problem.name, **shown}}
    page = Template(Path(__file__).with_name("export.html").read_text(encoding="utf-8")).substitute(
        language=language,
        title=escape(f"{say(language, f'app.{problem.name}')} · Shark Lab"),
        verdict="".join(_paragraph(render(language, sentence)) for sentence in verdict),
        board=escape(problem.to_text(board)),
        board_label=escape(say(language, "editor.table_grid")),
        style=_inline_style("".join(assets()[f"web/{name}.css"].decode() for name in STYLES)),
        plotly=_inline_script("plotly.min.js"),
        modules=json.dumps({"imports": _modules(ENTRY, f"problems/{problem.name}/web/index.js")}),
        replay=script_json(data, ensure_ascii=True),
        entry=ENTRY,
    )
    return page.encode("ascii", "xmlcharrefreplace").decode()


def _paragraph(words: str) -> str:
    marked = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(words))
    return "<p>" + re.sub(r"`(.+?)`", r"<code>\1</code>", marked) + "</p>"


def _inline_style(css: str) -> str:
    """Escape all but plain ASCII, as CSS does it."""
    return _NOT_PLAIN.sub(lambda found: f"\\{ord(found[0]):x} ", css)


@cache
def _inline_script(name: str) -> str:
    """Escape all but plain ASCII, and whatever would end the script element."""
    plain = _NOT_PLAIN.sub(lambda found: json.dumps(found[0]).strip('"'), assets()[name].decode())
    return re.sub(r"(?i)<(?=/script|!--)", r"\\x3c", plain)


@cache
def _modules(*entries: str) -> dict[str, str]:
    """Give a data address for each entry and for all that it imports, by path."""
    paths = with_imports(entries, assets().__getitem__)
    encoded = {path: b64encode(_with_whole_paths(path).encode()).decode() for path in paths}
    return {path: f"data:text/javascript;base64,{source}" for path, source in encoded.items()}


def _with_whole_paths(path: str) -> str:
    """Rewrite a module's imports, since a data address has no folder."""
    folder, source = posixpath.dirname(path), assets()[path].decode()
    return _IMPORT.sub(lambda name: posixpath.normpath(f"{folder}/{name[0]}"), source)
