"""Stand-alone programs, right and wrong, written as learners write them."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent


class Learner(NamedTuple):
    file: str
    expect: str
    note: str = ""
    edits: Sequence[Sequence[str]] = ()

    @property
    def problem(self) -> str:
        return Path(self.file).stem.partition("_")[0]

    @property
    def source(self) -> str:
        text = (FOLDER / self.file).read_text(encoding="utf-8")
        for old, new in self.edits:
            if old not in text:
                raise ValueError(f"{self.file} has no {old!r}")
            text = text.replace(old, new, 1)
        return text


def learners() -> list[Learner]:
    listed = tomllib.loads((FOLDER / "programs.toml").read_text(encoding="utf-8"))
    return [Learner(**entry) for entry in listed["program"]]
