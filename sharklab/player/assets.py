"""The files that the browser needs: the player's modules, plotly.js, and the words and colours."""

import json
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from sharklab.lessons.listings import listing
from sharklab.locales import LANGUAGES, topic
from sharklab.player.bundle import judge_zip
from sharklab.player.palette import PIECES, SMELL_SHADES

WEB = Path(__file__).parent / "web"
BROWSER_TOPICS = ("player", "code", "quiz", "checker")
LISTED = ("baby", "adult", "first_found", "finish_wave")


def kit(language: str) -> dict[str, object]:
    """All that a player needs besides a show."""
    return {
        "language": language,
        "words": {
            f"{name}.{key}": texts[language]
            for name in BROWSER_TOPICS
            for key, texts in topic(name).items()
        },
        "colours": PIECES,
        "listings": {name: listing(name) for name in LISTED},
        "hues": [fresh for _, fresh in SMELL_SHADES],
    }


@cache
def assets() -> dict[str, bytes]:
    served = {path.name: path.read_bytes() for path in sorted(WEB.iterdir()) if path.is_file()}
    served["plotly.min.js"] = (files("plotly") / "package_data" / "plotly.min.js").read_bytes()
    served["judge.zip"] = judge_zip()
    for language in LANGUAGES:
        served[f"kit-{language}.json"] = json.dumps(kit(language), ensure_ascii=False).encode()
    return served


@cache
def version() -> str:
    """Changes whenever any asset does, so browsers may keep them for good."""
    return sha256(b"".join(assets().values())).hexdigest()[:12]
