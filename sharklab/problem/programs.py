"""The programs in a problem's `programs/` as learners see them, with their markers taken off.

A comment such as `# @choose` or `// @choose` names the whole statement that it ends the first line
of, and a Python function is named by itself.

The course's stages are cut from the same solution. A comment on a line of its own holds until its
`@end`:

    @from STAGE   these lines are in that stage and the later ones
    @only STAGE   these lines are in that stage alone. Unless it is the last, they are commented
                  out, so that the file runs as it is.
    @todo STAGE   in that stage the learner writes these lines, and later ones have them

All that a later stage adds or drops is at `@divider` or below it. So the next stage takes whatever
the learner has above that line, and never has to find its way in their code.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple, TypedDict

from sharklab.problem.course import WHOLE_RUN

SOLUTION = "solution"
SOLUTION_LANGUAGES = ("py", "cpp", "java")  # by suffix; the other programs are in Python only
DIVIDER = "divider"
MARKERS = re.compile(r"(?m)  (?:#|//) (@\w+(?: @\w+)*)$")
_STAGE_MARKER = re.compile(r"( *)(?:#|//) @(from|only|todo|end|divider) ?([\w-]*)")
_FUNCTION = re.compile(r"^ *def (\w+)")
_GOES_ON = re.compile(r" *([)\]}]|(else|elif)\b)")


class Listing(TypedDict):
    lines: list[str]
    parts: dict[str, list[int]]  # name -> indexes into `lines`


class Section(NamedTuple):
    text: str
    role: str  # the stage in which the learner writes it, DIVIDER, or ""


def lines_of_stage(path: Path, stage: str, later: Collection[str] = ()) -> Iterator[Section]:
    """Yield a stage's lines. The divider's text is only its indent."""
    open_markers: list[tuple[str, str]] = []
    for line in path.read_text(encoding="utf-8").splitlines(keepends=True):
        marker = _STAGE_MARKER.match(line)
        if marker and marker[2] == DIVIDER:
            yield Section(marker[1], DIVIDER)
        elif marker and marker[2] == "end":
            open_markers.pop()
        elif marker:
            open_markers.append((marker[2], marker[3]))
        elif all(of == stage if kind == "only" else of not in later for kind, of in open_markers):
            is_commented = dict(open_markers).get("only", WHOLE_RUN) != WHOLE_RUN
            text = re.sub("(#|//) ", "", line, count=1) if is_commented else line
            yield Section(text, dict(open_markers).get("todo", ""))


@cache
def _listing(path: Path) -> Listing:
    lines = [text.rstrip() for text, role in lines_of_stage(path, WHOLE_RUN) if role != DIVIDER]
    parts: dict[str, list[int]] = {}
    for at, line in enumerate(lines):
        found = MARKERS.search(line)
        names = found[1].replace("@", "").split() if found else []
        for part in names + _FUNCTION.findall(line):
            parts[part] = sorted({*parts.get(part, []), *_statement(lines, at)})
    return {"lines": [MARKERS.sub("", line) for line in lines], "parts": parts}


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
