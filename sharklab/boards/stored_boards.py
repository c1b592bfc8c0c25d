"""The boards that `tests.trials.search` found, as link codes in each problem's folder."""

import json
from functools import cache
from pathlib import Path

FILE = "boards.json"


@cache
def stored_codes(folder: Path, purpose: str) -> list[str]:
    """List the codes kept for a purpose, such as a mistake's name or `handouts`."""
    codes: list[str] = json.loads((folder / FILE).read_text(encoding="utf-8"))[purpose]
    return codes
