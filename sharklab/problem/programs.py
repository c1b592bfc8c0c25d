"""The programs in a problem's `programs/` as learners see them.

A comment such as `# @choose` or `// @choose` names the whole statement that begins on its line, and
a Python function is named by itself. Markers are taken off, so what is shown and copied is plain
code.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import TypedDict

SOLUTION = "solution"
SOLUTION_LANGUAGES = ("py", "cpp", "java")  # by suffix; the other programs are in Python only
_MARKERS = re.compile(r"  (?:#|//) (@\w+(?: @\w+)*)$")
_FUNCTION = re.compile(r"^ *def (\w+)")
_GOES_ON = re.compile(r" *([)\]}]|(else|elif)\b)")


class Listing(TypedDict):
    lines: list[str]
    parts: dict[str, list[int]]  # name -> indexes into `lines`


@cache
def _listing(path: Path) -> Listing:
    lines = path.read_text(encoding="utf-8").splitlines()
    parts: dict[str, list[int]] = {}
    for at, line in enumerate(lines):
        found = _MARKERS.search(line)
        names = found[1].replace("@", "").split() if found else []
        for part in names + _FUNCTION.findall(line):
            parts[part] = sorted({*parts.get(part, []), *_statement(lines, at)})
    return {"lines": [_MARKERS.sub("", line) for line in lines], "parts": parts}


def _statement(lines: list[str], first: int) -> range:
    """Find a statement's lines by their indentation, which works alike in every language."""
    depth, last = _indent(lines[first]), first
    for at, line in enumerate(lines[first + 1 :], first + 1):
        if _indent(line) > depth or (_indent(line) == depth and _GOES_ON.match(line)):
            last = at
        elif line:
            break
    return range(first, last + 1)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


@dataclass(frozen=True)
class Programs:
    """One problem's programs, by file name. Its whole plain solution is `solution`."""

    folder: Path

    def listings(self) -> dict[str, Listing]:
        """Give every program by its file's name, less `.py`."""
        paths = (path for end in SOLUTION_LANGUAGES for path in self.folder.glob(f"[a-z]*.{end}"))
        return {path.name.removesuffix(".py"): _listing(path) for path in sorted(paths)}

    def listing(self, name: str, language: str = "py") -> Listing:
        return _listing(self.folder / f"{name}.{language}")

    def source(self, name: str = SOLUTION, language: str = "py") -> str:
        return "\n".join(self.listing(name, language)["lines"]) + "\n"

    def excerpt(self, part: str, name: str = SOLUTION, language: str = "py") -> str:
        listing = self.listing(name, language)
        return dedent("\n".join(listing["lines"][at] for at in listing["parts"][part]))
