"""Each stage's starter code, cut from the problem's solution: see `problem/programs.py`."""

from collections.abc import Sequence
from itertools import groupby, takewhile
from pathlib import Path

from sharklab.problem.programs import DIVIDER, MARKERS, SOLUTION, Section, lines_of_stage

COMMENTS = {"py": "#", "cpp": "//", "java": "//"}
OPENING = "opening"  # the role of the lines on top, which version 1 of the progress may replace


def solved(programs: Path, suffix: str, stages: Sequence[str], stage: str) -> list[Section]:
    """Give the stage's whole program, in parts."""
    later = stages[stages.index(stage) + 1 :]
    lines = lines_of_stage(programs / f"{SOLUTION}.{suffix}", stage, later)
    top, *others = (
        Section("".join(MARKERS.sub("", line.text) for line in group), role)
        for role, group in groupby(lines, key=lambda line: line.role)
    )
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
