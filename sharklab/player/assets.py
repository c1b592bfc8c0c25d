"""The files that the browser needs: the player's modules, plotly.js, and the words and colours."""

import json
import re
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from sharklab.base.packages import GIF_ENCODER, PLOTLY
from sharklab.base.words import LANGUAGES, topic
from sharklab.player.bundle import judge_zip
from sharklab.player.palette import PIECES
from sharklab.problems import PROBLEMS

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
