"""Each stage's starter code, cut from one marked program a language in `programs/starters/`.

A marker is a comment on a line of its own. These hold until their `@end`:

    @from STAGE   these lines are in that stage and the later ones
    @only STAGE   these lines are in that stage alone
    @todo STAGE   in that stage the learner writes these lines, and later ones have them

All that a later stage adds or drops is at `@divider` or below it. So the next stage takes whatever
the learner has above that line, and never has to find its way in their code.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from pathlib import Path
from typing import NamedTuple

FILES = {"py": "starter.py", "cpp": "starter.cpp", "java": "Main.java"}  # by suffix
COMMENTS = {"py": "#", "cpp": "//", "java": "//"}
DIVIDER = "divider"
OPENING = "opening"  # the given lines on top, which version 1 of the stored progress may replace
_MARKER = re.compile(r"( *)(?:#|//) @(from|only|todo|end|divider) ?([\w-]*)")


class Section(NamedTuple):
    text: str
    role: str  # the stage in which the learner writes it, OPENING, DIVIDER, or ""


def solved(programs: Path, suffix: str, stages: Sequence[str], stage: str) -> list[Section]:
    """Give the stage's whole program, in parts. The divider's text is only its indent."""
    marked = (programs / "starters" / FILES[suffix]).read_text(encoding="utf-8")
    lines = _lines_of_stage(marked, stages[: stages.index(stage) + 1])
    groups = groupby(lines, key=lambda line: line.role)
    top, *others = (Section("".join(line.text for line in group), role) for role, group in groups)
    *opening, last = top.text.splitlines(keepends=True)
    return [Section("".join(opening), OPENING), Section(last, ""), *others]


def with_comments(parts: Sequence[Section], suffix: str, comments: dict[str, str]) -> list[Section]:
    """Put a comment in place of each part whose role has one. An empty one leaves the part out."""

    def comment(text: str, words: str) -> str:
        indent = " " * (len(text) - len(text.lstrip()))
        return f"{indent}{COMMENTS[suffix]} {words}\n" if words else ""

    return [
        Section(comment(text, comments[role]) if role in comments else text, role)
        for text, role in parts
    ]


def length_above_divider(parts: Sequence[Section]) -> int:
    """Count the lines that a later stage takes from this one."""
    above = takewhile(lambda part: part.role != DIVIDER, parts)
    return sum(part.text.count("\n") for part in above)


def _lines_of_stage(marked: str, so_far: Sequence[str]) -> Iterator[Section]:
    """Yield the lines of the last of these stages, without the markers."""
    allowed = {"from": so_far, "todo": so_far, "only": [so_far[-1]]}
    open_markers: list[tuple[str, str]] = []
    for line in marked.splitlines(keepends=True):
        marker = _MARKER.match(line)
        if marker and marker[2] == DIVIDER:
            yield Section(marker[1], DIVIDER)
        elif marker and marker[2] == "end":
            open_markers.pop()
        elif marker:
            open_markers.append((marker[2], marker[3]))
        elif all(name in allowed[kind] for kind, name in open_markers):
            yield Section(line, dict(open_markers).get("todo", ""))
