"""Small edits of a Python program, the likeliest first. They keep its comments and its layout."""

from collections.abc import Iterator
from typing import NamedTuple

from sharklab.judge.edits.in_lines import InLines
from sharklab.judge.edits.of_statements import OfStatements


class Change(NamedTuple):
    line: int
    source: str  # the whole program, once changed


def changes_of(source: str) -> Iterator[Change]:
    """Yield each once. Many of them do not compile."""
    program, seen = InLines(source), {hash(source)}
    for edit in sorted([*program.edits(), *OfStatements(source).edits()]):
        if hash(edited := program.edited(edit)) not in seen:
            seen.add(hash(edited))
            yield Change(edit.line, edited)
