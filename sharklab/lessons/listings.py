"""The programs in `programs/` as learners see them.

A comment such as `# @choose` names the whole statement that begins on its line, and a function is
named by itself. Markers are taken off, so what is shown and copied is plain code.
"""

import ast
import re
from difflib import unified_diff
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import TypedDict

FOLDER = Path(__file__).parent / "programs"
_MARKERS = re.compile(r"  # (@\w+(?: @\w+)*)$")


class Listing(TypedDict):
    lines: list[str]
    parts: dict[str, list[int]]  # name -> indexes into `lines`


@cache
def listing(name: str) -> Listing:
    marked = (FOLDER / f"{name}.py").read_text(encoding="utf-8")
    lines = marked.splitlines()
    parts: dict[str, list[int]] = {}
    for node in ast.walk(ast.parse(marked)):
        if not isinstance(node, ast.stmt):
            continue
        found = _MARKERS.search(lines[node.lineno - 1])
        names = found[1].replace("@", "").split() if found else []
        if isinstance(node, ast.FunctionDef):
            names.append(node.name)
        for part in names:
            span = range(node.lineno - 1, node.end_lineno or node.lineno)
            parts[part] = sorted({*parts.get(part, []), *span})
    return {"lines": [_MARKERS.sub("", line) for line in lines], "parts": parts}


def source(name: str) -> str:
    return "\n".join(listing(name)["lines"]) + "\n"


def excerpt(name: str, part: str) -> str:
    lines = listing(name)["lines"]
    return dedent("\n".join(lines[at] for at in listing(name)["parts"][part]))


def diff(before: str, after: str) -> str:
    changes = list(unified_diff(listing(before)["lines"], listing(after)["lines"], n=1))
    return "\n".join(" ..." if line.startswith("@@") else line for line in changes[3:])
