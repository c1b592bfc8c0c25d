"""The files that the browser needs, gathered from every room."""

import io
import json
import re
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sharklab.base.packages import GIF_ENCODER, PLOTLY
from sharklab.base.words import LANGUAGES, topic
from sharklab.problems import PROBLEMS

INK = "#0b2234"
PIECES = {
    "ink": INK,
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

PACKAGE = Path(__file__).resolve().parents[1]
BROWSER_TOPICS = (
    "player",
    "code",
    "quiz",
    "checker",
    "java",
    "slides",
    "stage",
    "sitting",
    "share",
)
# Chromium then compiles a script in the background, as it arrives, and not when it first runs.
COMPILE_AT_ONCE = b"//# allFunctionsCalledOnLoad\n"

SOURCE_ROOT = Path(__file__).resolve().parents[2]
ROOMS = ("boards", "course", "judge", "lessons", "locales", "problems", "replay", "steps")
PATTERNS = (
    "solvers/**/*.py",
    "sharklab/*.py",
    *(
        f"sharklab/{package}/**/*.{suffix}"
        for package in ROOMS
        for suffix in ("py", "json", "toml", "c", "h", "java")
    ),
)


def resources(language: str) -> dict[str, object]:
    """Gather all that a player needs besides the runs that it shows."""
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
        # Both, since browsers keep this for good, and a local copy may arrive later.
        "encoder": [folder + GIF_ENCODER.files[0] for folder in GIF_ENCODER.addresses()],
        "listings": {
            f"{problem.name}/{name}": listing
            for problem in PROBLEMS.values()
            for name, listing in problem.programs.listings().items()
        },
    }


@cache
def assets() -> dict[str, bytes]:
    """Read every file for the browser. Scripts and styles keep their paths in the package."""
    paths = sorted([*PACKAGE.rglob("*.js"), *PACKAGE.rglob("*.css")])
    served = {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in paths}
    served["plotly.min.js"] = COMPILE_AT_ONCE + _plotly_js()
    served["judge.zip"] = judge_zip()
    for language in LANGUAGES:
        text = json.dumps(resources(language), ensure_ascii=False)
        served[f"resources-{language}.json"] = text.encode()
    return served


def _plotly_js() -> bytes:
    """Read the small plotly.js if it was fetched, or else the whole one from the plotly wheel."""
    whole = files("plotly") / "package_data" / "plotly.min.js"
    return next(iter(PLOTLY.local_files().values()), whole).read_bytes()


def widget_styles() -> list[str]:
    """List the stylesheets that `base/web/files.js` loads, in its order."""
    listed = re.findall(r'"([\w-]+/[\w-]+)",', assets()["base/web/files.js"].decode())
    return [f"web/{name}.css" for name in listed]


@cache
def version() -> str:
    """Give a hash that changes whenever any asset does, so browsers may keep them for good."""
    return sha256(b"".join(assets().values())).hexdigest()[:12]


def judge_zip() -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for path in sorted(path for pattern in PATTERNS for path in SOURCE_ROOT.glob(pattern)):
            # With no date in it, every copy of the server gives the same bytes.
            entry = ZipInfo(path.relative_to(SOURCE_ROOT).as_posix())
            archive.writestr(entry, path.read_bytes(), ZIP_DEFLATED)
    return packed.getvalue()


def script_json(value: object, ensure_ascii: bool = False) -> str:
    """Write JSON in which no text can end the script element around it."""
    return json.dumps(value, ensure_ascii=ensure_ascii).replace("<", "\\u003c")
