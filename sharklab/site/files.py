"""Find my bug as static files: the app's own widgets behind one thin page."""

import re
import tomllib
from pathlib import Path
from string import Template

from sharklab.base import APP_ROOT, packages
from sharklab.base.words import LANGUAGES, say
from sharklab.player import assets
from sharklab.problems import PROBLEMS
from sharklab.workbench import setup

FIRST_NEEDED = ("site/", "base/", "shell/web/", "workbench/", "judge/", "resources-")
WORDS = (
    *("app.debug", "app.language", "debug.title", "editor.rules", "editor.table_grid"),
    *("site.working", "site.no_python"),
)


def site_files(uses_cdn: bool, base: str = "") -> dict[str, bytes]:
    """Give every file of the site by its path. The page comes last, after all that it needs."""
    files = {assets.asset_folder() + name: content for name, content in assets.assets().items()}
    for package in () if uses_cdn else packages.PACKAGES:
        for name, path in package.local_files().items():
            files[package.address() + name] = path.read_bytes()
    files |= {f"{name}/index.html": forwarding_page(name, base).encode() for name in PROBLEMS}
    files[".nojekyll"] = b""  # or GitHub Pages would pass the folder through Jekyll
    files["index.html"] = index_page(uses_cdn, base).encode()
    return files


def index_page(uses_cdn: bool, base: str) -> str:
    editions = {language: _edition(language, uses_cdn) for language in LANGUAGES}
    folder = Path(__file__).parent
    return Template((folder / "index.html").read_text(encoding="utf-8")).substitute(
        preview=_preview(base),
        head=assets.import_map() + assets.stylesheet() + assets.preloads(*FIRST_NEEDED),
        style=_theme() + (folder / "site.css").read_text(encoding="utf-8"),
        no_scripts=assets.in_each_language("site.no_scripts"),
        from_disk=assets.in_each_language("site.from_disk"),
        editions=assets.script_json(editions),
        start=assets.start_tags("site/web/site.js"),
    )


def forwarding_page(name: str, base: str) -> str:
    """Build what stands at the address of a problem's page in the app, so its links open too."""
    root = f'location.pathname.slice(0, location.pathname.lastIndexOf("/{name}") + 1)'
    query = f'(location.search ? location.search + "&" : "?") + "problem={name}"'
    return f"<!doctype html>\n{_preview(base)}<script>location.replace({root} + {query})</script>\n"


def _preview(base: str) -> str:
    about = " ".join(say(each, "site.about") for each in LANGUAGES)
    tags = assets.preview_tags("Shark Lab", about, base and f"{base.rstrip('/')}/")
    return f'<meta charset="utf-8">{tags}'


def _edition(language: str, uses_cdn: bool) -> dict[str, object]:
    """Give the `Edition` of `site/web/site.js`."""
    return {
        "name": LANGUAGES[language],
        "words": {key: say(language, key) for key in WORDS},
        "setup": {**setup.setup(language, uses_cdn), "isSite": True},
        "samples": {name: each.to_code(each.course.example) for name, each in PROBLEMS.items()},
    }


def _theme() -> str:
    """Write the app's colours as the CSS variables that Streamlit would set."""
    config = (APP_ROOT / ".streamlit" / "config.toml").read_text(encoding="utf-8")

    def variables(scheme: str) -> str:
        colours = tomllib.loads(config)["theme"][scheme].items()
        lines = (f"--st-{re.sub('(?=[A-Z])', '-', name).lower()}: {to};" for name, to in colours)
        return f":root {{ color-scheme: {scheme}; {' '.join(lines)} }}"

    return f"{variables('light')}\n@media (prefers-color-scheme: dark) {{ {variables('dark')} }}\n"
