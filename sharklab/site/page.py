"""Builds the site's one page, which holds all that the app's server would send its widgets."""

import re
import tomllib
from html import escape
from pathlib import Path
from string import Template

from sharklab.base import APP_ROOT
from sharklab.base.words import LANGUAGES, say
from sharklab.player.assets import assets, script_json, widget_styles
from sharklab.player.imports import with_imports
from sharklab.problem import AnyProblem
from sharklab.problems import PROBLEMS
from sharklab.workbench import setup

FIRST_NEEDED = (
    "site/web/site.js",
    "workbench/web/workbench.js",
    "shell/internals/web/connection.js",
)
OWN_STYLES = ("site/site.css", "shell/web/loader.css")
WORDS = (
    *("app.debug", "app.language", "debug.title", "editor.rules", "editor.table_grid"),
    *("site.working", "site.no_python"),
)


def index_page(folder: str, uses_cdn: bool) -> str:
    """Build the page, for assets in that folder."""
    editions = {language: _edition(language, uses_cdn) for language in LANGUAGES}
    modules = with_imports(FIRST_NEEDED, assets().__getitem__)
    return Template(Path(__file__).with_name("index.html").read_text(encoding="utf-8")).substitute(
        folder=folder,
        description=escape(" ".join(say(language, "site.about") for language in LANGUAGES)),
        style=_theme() + _styles(),
        no_scripts=_in_each_language("site.no_scripts"),
        from_disk=_in_each_language("site.from_disk"),
        not_loaded=_in_each_language("site.not_loaded"),
        retry=_in_each_language("player.retry"),
        editions=script_json(editions),
        modules=script_json({name: _source(name) for name in modules}),
        start=_source("site/start.js"),
    )


def forwarding_page(name: str) -> str:
    """Build what stands at the address of a problem's page in the app, so its links open too."""
    root = f'location.pathname.slice(0, location.pathname.lastIndexOf("/{name}") + 1)'
    query = f'(location.search ? location.search + "&" : "?") + "problem={name}"'
    return f"<!doctype html>\n<script>location.replace({root} + {query})</script>\n"


def _edition(language: str, uses_cdn: bool) -> dict[str, object]:
    """Give the `Edition` of `site/web/site.js`."""
    return {
        "name": LANGUAGES[language],
        "words": {key: say(language, key) for key in WORDS},
        "setup": {**setup.setup(language, uses_cdn), "isSite": True},
        "problems": {name: _about(problem, language) for name, problem in PROBLEMS.items()},
    }


def _about(problem: AnyProblem, language: str) -> dict[str, str]:
    return {
        "goal": say(language, f"editor.{problem.name}_goal"),
        "rules": say(language, f"editor.{problem.name}_rules"),
        "sample": problem.to_code(next(iter(problem.samples.values()))),
    }


def _in_each_language(key: str) -> str:
    """Write a sentence that must show with no script to pick its language."""
    return "".join(f'<span lang="{each}">{escape(say(each, key))}</span>' for each in LANGUAGES)


def _source(name: str) -> str:
    return assets()[name].decode()


def _styles() -> str:
    """Join the page's own stylesheets, and the widgets' in the order in which they are listed."""
    return "".join(map(_source, (*OWN_STYLES, *widget_styles())))


def _theme() -> str:
    """Write the app's colours as the CSS variables that Streamlit would set."""
    config = (APP_ROOT / ".streamlit" / "config.toml").read_text(encoding="utf-8")

    def variables(scheme: str) -> str:
        colours = tomllib.loads(config)["theme"][scheme].items()
        lines = (f"--st-{re.sub('(?=[A-Z])', '-', name).lower()}: {to};" for name, to in colours)
        return f":root {{ color-scheme: {scheme}; {' '.join(lines)} }}"

    return f"{variables('light')}\n@media (prefers-color-scheme: dark) {{ {variables('dark')} }}\n"
