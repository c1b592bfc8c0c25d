"""The pages that hold a player with no Streamlit around it: an embed, and an offline file."""

import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from string import Template

from sharklab.base.words import render, say
from sharklab.boards.board import B
from sharklab.player import assets
from sharklab.player.payloads import single_run, two_runs
from sharklab.problem import Problem
from sharklab.problem.replay import Comparison
from solvers.messages import Message

ENTRY = "player/web/standalone.js"
TEMPLATE = Path(__file__).with_suffix(".html")


def embed_page(data: Mapping[str, object], language: str) -> str:
    """Build the page of an embed snippet, on the assets that a browser keeps."""
    ahead = assets.preloads(f"resources-{language}", *assets.player_modules(str(data["problem"])))
    tags = assets.import_map() + assets.stylesheet() + ahead + assets.start_tags(ENTRY)
    link = _link(f"{data['address']}&lang={language}", language)
    return _page(language, _title(data, language), _player(data) + tags, link, "data-embedded")


def error_page(cause: Message, language: str) -> str:
    sentences = escape(f"{say(language, 'share.no_run')} {render(language, cause)}")
    alert = f'{assets.stylesheet()}<p class="sl-failure" role="alert">{sentences}</p>'
    return _page(language, "Shark Lab", alert, _link(f"home?lang={language}", language))


def replay_page(
    problem: Problem[B], board: B, language: str, verdict: Sequence[Message] = ()
) -> str:
    """Build the offline page of a board's right run, under a verdict if there is one."""
    return _offline_page(problem, board, language, verdict, {"show": single_run(problem, board)})


def comparison_page(
    problem: Problem[B],
    board: B,
    language: str,
    verdict: Sequence[Message],
    compared: Comparison,
    titles: Sequence[Message],
) -> str:
    """Build the offline page of a wrong run beside the right one, opened where they differ."""
    shown = {
        "show": two_runs(problem, board, compared, min(compared.divergences, default=0)),
        "titles": [render(language, title) for title in titles],
        "layout": "pair",
    }
    return _offline_page(problem, board, language, verdict, shown)


def _offline_page(
    problem: Problem[B],
    board: B,
    language: str,
    verdict: Sequence[Message],
    shown: Mapping[str, object],
) -> str:
    """Build a page in which every file is a data address."""
    data, needed = {"problem": problem.name, **shown}, assets.player_modules(problem.name)
    modules = {name: code for name, code in assets.assets().items() if name.startswith(needed)}
    offline = assets.resources(language) | {"encoder": None}
    modules[f"resources-{language}.js"] = assets.as_module(offline)
    places = {f"sharklab/{name}": _address("javascript", code) for name, code in modules.items()}
    parts = [
        *(_paragraph(render(language, sentence)) for sentence in verdict),
        _player(data),
        f"<details><summary>{escape(say(language, 'editor.table_grid'))}</summary>",
        f'<pre id="board">{escape(problem.to_text(board))}</pre></details>',
        f'<link rel="stylesheet" href="{_address("css", assets.styles(["base", "player"]))}">',
        f'<script type="importmap">{assets.script_json({"imports": places})}</script>',
        f'<script type="module">import "sharklab/{ENTRY}";</script>',
    ]
    return _page(language, _title(data, language), "".join(parts))


def _page(language: str, title: str, content: str, link: str = "", attributes: str = "") -> str:
    """Fill the template, in ASCII, which survives a shell that re-encodes what it redirects."""
    page = Template(TEMPLATE.read_text(encoding="utf-8")).substitute(
        language=language, title=escape(title), content=content, link=link, attributes=attributes
    )
    return page.encode("ascii", "xmlcharrefreplace").decode()


def _title(data: Mapping[str, object], language: str) -> str:
    return say(language, f"app.{data['problem']}") + " · Shark Lab"


def _link(address: str, language: str) -> str:
    label = escape(say(language, "share.open_app"))
    return f'<a href="{escape(address)}" target="_blank" rel="noopener">{label}</a>'


def _player(data: Mapping[str, object]) -> str:
    script = f'<script type="application/json" id="replay">{assets.script_json(data)}</script>'
    return f'<div id="player"><progress></progress></div>{script}'


def _paragraph(words: str) -> str:
    marked = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(words))
    return "<p>" + re.sub(r"`(.+?)`", r"<code>\1</code>", marked) + "</p>"


def _address(kind: str, content: bytes) -> str:
    return f"data:text/{kind};charset=utf-8;base64,{b64encode(content).decode()}"
