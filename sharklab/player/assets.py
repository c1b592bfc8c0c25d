"""The files that the browser needs, gathered from every room, and the tags that load them.

A module is imported as `sharklab/` and its path in the package. An import map says where that is.
"""

import io
import json
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import charset_normalizer

from sharklab.base import PACKAGE
from sharklab.base.packages import GIF_ENCODER, PLOTLY
from sharklab.base.words import LANGUAGES, say, topic
from sharklab.problem.programs import Programs

# From the lowest up, so that a room's styles may override those of the rooms that it uses.
STYLED_ROOMS = ("base", "player", "shell", "editor", "problems", "classroom", "workbench", "course")
BROWSER_TOPICS = (
    "player",
    "code",
    "slides",
    "share",
    "quiz",
    "checker",
    "java",
    "editing",
    "stepper",
    "fix",
    "stage",
    "student",
)
WORKER_SUFFIXES = (".py", ".json", ".toml", ".c", ".h", ".java")
# The pieces' colours on a light page, and in any saved picture.
PIECES = {
    "ink": "#0b2234",
    "paper": "#ffffff",
    "blank": "#eef2f7",
    "shade": "#56a8e0",  # stands for the heatmap in a legend
    "wall": "#475569",
    "food": "#ffb454",
    "foodEdge": "#9a4a00",
    "right": "#0a6b62",
    "wrong": "#c2185b",
    "focus": "#5b21b6",
}
DARK_PIECES = {
    "ink": "#f1f6fb",
    "paper": "#0d1822",
    "blank": "#16232f",
    "shade": "#274c66",
    "wall": "#8494a7",
    "food": "#a8500a",
    "foodEdge": "#ffb454",
    "right": "#5eead4",
    "wrong": "#fda4af",
    "focus": "#ddd6fe",
}
# Chromium then compiles a script in the background, as it arrives, and not when it first runs.
COMPILE_AT_ONCE = b"//# allFunctionsCalledOnLoad\n"


def resources(language: str) -> dict[str, object]:
    """Give the `Resources` of `base/web/types.js`: all that a widget needs besides its data."""
    return {
        "language": language,
        "words": {
            f"{name}.{key}": texts[language]
            for name in BROWSER_TOPICS
            for key, texts in topic(name).items()
        },
        "builtin": [
            (texts[other], texts[language])
            for texts in topic("builtin").values()
            for other in LANGUAGES
            if other != language
        ],
        "colours": PIECES,
        "darkColours": DARK_PIECES,
        # Both, since browsers keep this for good, and a local copy may arrive later.
        "encoder": [folder + GIF_ENCODER.files[0] for folder in GIF_ENCODER.addresses()],
        "listings": {
            f"{folder.parent.name}/{name}": listing
            for folder in sorted(PACKAGE.glob("problems/*/programs"))
            for name, listing in Programs(folder).listings().items()
        },
    }


@cache
def assets() -> dict[str, bytes]:
    """Read every file for the browser. Modules keep their paths in the package."""
    scripts = sorted(PACKAGE.glob("**/web/**/*.js"))
    served = {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in scripts}
    served["styles.css"] = styles(STYLED_ROOMS)
    served["plotly.min.js"] = COMPILE_AT_ONCE + _plotly_js()
    served["preview.png"] = Path(__file__).with_name("preview.png").read_bytes()
    served["python.zip"] = _python_zip()
    for language in LANGUAGES:
        served[f"resources-{language}.js"] = as_module(resources(language))
    return served


def styles(rooms: Iterable[str]) -> bytes:
    """Join the rooms' stylesheets. In each, those of a sub-folder come last."""
    sheets = (
        sorted((PACKAGE / room).rglob("*.css"), key=lambda path: (len(path.parts), path))
        for room in rooms
    )
    return b"".join(path.read_bytes() for paths in sheets for path in paths)


def as_module(value: object) -> bytes:
    return f"export default {json.dumps(value, ensure_ascii=False)};".encode()


def _plotly_js() -> bytes:
    """Read the small plotly.js if it was fetched, or else the whole one from the plotly wheel."""
    whole = files("plotly") / "package_data" / "plotly.min.js"
    return next(iter(PLOTLY.local_files().values()), whole).read_bytes()


def _python_zip() -> bytes:
    """Pack our own Python for the worker, with the library that reads an uploaded file."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for folder in (PACKAGE, PACKAGE.parent / "solvers", Path(charset_normalizer.__path__[0])):
            for path in sorted(
                each for each in folder.rglob("*") if each.suffix in WORKER_SUFFIXES
            ):
                # With no date in it, every copy of the server gives the same bytes.
                entry = ZipInfo(path.relative_to(folder.parent).as_posix())
                archive.writestr(entry, path.read_bytes(), ZIP_DEFLATED)
    return packed.getvalue()


@cache
def asset_folder() -> str:
    """Give the assets' address, relative to any page. It changes whenever any of them does."""
    return f"lab/{sha256(b''.join(assets().values())).hexdigest()[:12]}/"


def import_map() -> str:
    places = {"imports": {"sharklab/": f"./{asset_folder()}"}}
    return f'<script type="importmap">{script_json(places)}</script>'


def preloads(*starts: str) -> str:
    """Ask at once for the modules whose paths start so. Each level of imports is a round trip."""
    names = (name for start in starts for name in assets() if name.startswith(start))
    return "".join(f'<link rel="modulepreload" href="{asset_folder()}{name}">' for name in names)


def player_modules(problem: str) -> tuple[str, ...]:
    """Give the starts of the paths of all that plays a problem's runs."""
    return "plotly.min.js", "base/", "player/", f"problems/{problem}/"


def stylesheet() -> str:
    return f'<link rel="stylesheet" href="{asset_folder()}styles.css">'


def start_tags(module: str) -> str:
    """Write the tag that runs a module, with the notice for when any module does not load."""
    sentence, retry = in_each_language("app.not_loaded"), in_each_language("app.retry")
    return (
        f'<div id="not-loaded" class="sl-failure" role="alert" hidden><p>{sentence}</p>'
        f'<button type="button" onclick="location.reload()">{retry}</button></div>'
        f'<script type="module" src="{asset_folder()}{module}"'
        ' onerror="this.previousSibling.hidden = false"></script>'
    )


def preview_tags(title: str, description: str, base: str) -> str:
    """Write what a chat or a blog shows for a link. `base` is the whole address of the pages."""
    facts = {
        "title": title,
        "description": description,
        "image": f"{base}{asset_folder()}preview.png",
    }
    tags = (f'<meta property="og:{name}" content="{escape(text)}">' for name, text in facts.items())
    card = '<meta name="twitter:card" content="summary">'
    return f'<meta name="description" content="{escape(description)}">{"".join(tags)}{card}'


def in_each_language(key: str) -> str:
    """Write a sentence that must show with no script to pick its language."""
    return "".join(f'<span lang="{each}">{escape(say(each, key))}</span>' for each in LANGUAGES)


def script_json(value: object) -> str:
    """Write JSON in which no text can end the script element around it."""
    return json.dumps(value).replace("<", "\\u003c")
