"""How a run is cut short, and how an error is traced to the learner's line."""

import sys
from types import TracebackType

from sharklab.judge.results import LONGEST_QUOTE

NAME = "solution.py"
LONGEST_TRACEBACK = 200


class Overrun(BaseException):
    """The program has used up its time, or its room for output."""


class HardExit(BaseException):
    """The program has called `os._exit`."""


def line_of(error: BaseException) -> int:
    """Find the learner's line at which an error arose, or give 0."""
    if isinstance(error, SyntaxError) and error.filename == NAME:
        return error.lineno or 1
    own = (each for each in reversed(_entries(error)) if _is_own(each))
    return next((each.tb_lineno for each in own if each.tb_lineno), 0)


def own_lines(error: BaseException) -> list[int]:
    """List the learner's lines in an error's traceback, from the outermost call in."""
    return [each.tb_lineno for each in _entries(error) if _is_own(each)]


def recursion_of(error: BaseException) -> tuple[int, int] | None:
    """Give the learner's line that recurses, and its depth, if the error arose far down."""
    lines = own_lines(error)
    if len(lines) <= LONGEST_TRACEBACK:
        return None
    middle = lines[len(lines) // 2]
    return middle, lines.count(middle)


def describe(error: BaseException) -> str:
    try:
        cause = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:  # the learner's own `__str__`
        cause = ""
    return f"{type(error).__name__}: {cause}" if cause else type(error).__name__


def quote(source: str, line: int, cause: str, name: str = NAME) -> str:
    """Quote the learner's own line, if it is known, and then the cause."""
    quoted = [cause]
    if line:
        code = "".join(source.split("\n")[line - 1 : line])
        quoted.insert(0, f"{name}:{line}: {code.strip()}")
    return "\n".join(each[:LONGEST_QUOTE] for each in quoted)


def shorten(error: BaseException) -> None:
    """Cut a long traceback down to its start, and one entry for the learner's last line.

    Python frees a traceback and its frames recursively, which a browser's stack does not survive.
    """
    entries = _entries(error)
    if len(entries) <= LONGEST_TRACEBACK + 1:
        return
    line = line_of(error)
    earlier = []
    cause: BaseException | None = error
    while cause := cause and cause.__context__:
        earlier.append(cause)
    while earlier:  # the earliest error holds the deepest frames
        earlier[-1].__context__ = earlier[-1].__cause__ = None
        _cut(_entries(earlier[-1]), 1)
        earlier.pop().__traceback__ = None
    _cut(entries, LONGEST_TRACEBACK)
    frames = [each.tb_frame for each in entries if _is_own(each)]
    if frames:
        entries[-1].tb_next = TracebackType(None, frames[-1], -1, line)


def _is_own(entry: TracebackType) -> bool:
    return entry.tb_frame.f_code.co_filename == NAME


def _entries(error: BaseException) -> list[TracebackType]:
    entries = []
    entry = error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    return entries


def _cut(entries: list[TracebackType], length: int) -> None:
    while len(entries) > length:
        entries.pop()
        entries[-1].tb_next = None


def on_catch() -> None:
    """Begin each of the program's `except` blocks: none may swallow the judge's own signals."""
    error = sys.exception()
    if error is None:
        return
    if type(error).__module__.startswith("sharklab."):
        raise error
    if error.__traceback__ and error.__traceback__.tb_next:
        shorten(error)
