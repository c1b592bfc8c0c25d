"""Small edits of a Python program, the likeliest first. They keep its comments and its layout."""

from collections.abc import Iterator
from typing import NamedTuple

from sharklab.judge.edits.in_lines import InLines
from sharklab.judge.edits.of_statements import OfStatements
from sharklab.judge.edits.source import Edit


class Change(NamedTuple):
    line: int
    source: str  # the whole program, once changed


class Editor(InLines, OfStatements):
    def edits(self) -> list[Edit]:
        in_lines = (self.tokens, self.expressions, self.swaps, self.exchanges, self.names)
        kinds = (*in_lines, self.conditions, self.wrappers, self.loops, self.statements)
        return sorted(edit for kind in kinds for edit in kind())


def changes_of(source: str) -> Iterator[Change]:
    """Yield each once. Many of them do not compile."""
    program, seen = Editor(source), {hash(source)}
    for edit in program.edits():
        if hash(edited := program.edited(edit)) not in seen:
            seen.add(hash(edited))
            yield Change(edit.line, edited)
