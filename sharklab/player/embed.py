"""The page of an embed snippet: the player alone, on the assets that a browser keeps."""

from collections.abc import Mapping
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from sharklab.base.words import render, say
from sharklab.boards.board import B
from sharklab.boards.links import linked_view
from sharklab.player import showing
from sharklab.player.assets import assets, script_json
from sharklab.player.imports import with_imports
from sharklab.problem import Problem
from sharklab.problem.rulebook import Mistake
from sharklab.problems import PROBLEMS
from solvers.messages import BoardError

ENTRY = "player/web/share/embed.js"
PLAYER = Template("""
<progress aria-label="$loading"></progress>
<p role="alert" hidden>$not_loaded <a href="">$retry</a></p>
<script type="application/json" id="replay">$replay</script>
<link rel="preload" as="script" href="$folder/plotly.min.js">
$preloads
<script type="module">
import("./$folder/$entry").catch(() => {
  document.querySelector("#stage > progress").hidden = true;
  document.querySelector("#stage > p").hidden = false;
});
</script>
""")


def player_page(asked: Mapping[str, str], language: str, asset_folder: str) -> str:
    """Build the page for an address's parameters. Raises BoardError if they name no run."""
    name = next((name for name in PROBLEMS if name in asked), None)
    if name is None:
        raise BoardError("link.damaged")
    data = _player_data(PROBLEMS[name], asked, language)
    content = PLAYER.substitute(
        loading=escape(say(language, "share.loading")),
        not_loaded=escape(say(language, "player.not_loaded")),
        retry=escape(say(language, "player.retry")),
        replay=script_json(data),
        folder=asset_folder,
        entry=ENTRY,
        preloads=_preloads(name, asset_folder),
    )
    title = f"{say(language, f'app.{name}')} · Shark Lab"
    return _page(language, title, f"{data['address']}&lang={language}", content)


def error_page(error: BoardError, language: str) -> str:
    sentences = f"{say(language, 'share.no_run')} {render(language, error.message)}"
    alert = f'<p role="alert">{escape(sentences)}</p>'
    return _page(language, "Shark Lab", f"home?lang={language}", alert)


def _player_data(problem: Problem[B], asked: Mapping[str, str], language: str) -> dict[str, object]:
    board, view = problem.from_code(asked[problem.name]), linked_view(asked)
    if "mistake" in asked:
        mistake = Mistake(asked["mistake"], asked.get("order", ""))
        return {**showing.comparison(problem, board, mistake, language), "view": view}
    meal = view.get("meal", 0) if view["detail"] == "queue" else None
    return {**showing.run(problem, board, language, meal), "view": view}


def _page(language: str, title: str, address: str, content: str) -> str:
    return _template().substitute(
        language=language,
        title=escape(title),
        address=escape(address),
        open=escape(say(language, "share.open_app")),
        content=content,
    )


@cache
def _preloads(problem: str, folder: str) -> str:
    """Ask for every module at once. Each level of imports would be a round trip."""
    entries = [ENTRY, "player/web/player.js", f"problems/{problem}/web/index.js"]
    modules = with_imports(entries, assets().__getitem__)
    return "".join(f'<link rel="modulepreload" href="{folder}/{name}">' for name in modules)


@cache
def _template() -> Template:
    return Template(Path(__file__).with_name("embed.html").read_text(encoding="utf-8"))
