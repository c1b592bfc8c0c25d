"""Finds a class's rows in any text, and says what it skipped."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Container, Hashable
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from sharklab.boards.reading import MAX_BYTES
from sharklab.classroom import rows
from sharklab.classroom.exercise import Exercise
from sharklab.classroom.rows import Sealed, Submission
from solvers.messages import BoardError, Message, message

MOST_ROWS = 1000
MOST_LINES_NAMED = 12
MOST_WRAPS = 8  # line ends within a code that look like its own end
MOST_ENDINGS = 3  # a name with dashes may look like more checksums

# A code ends where the next begins, since a chat may run two rows together.
_CODE = re.compile(rf"{rows.PREFIX}[0-9]+-(?:-?(?!{rows.PREFIX})[0-9a-z])*")
_CHECKSUM = re.compile(r"-[0-9a-f]{4}")
_LINE_END = re.compile(r"\r\n?|\n")


class Collected(NamedTuple):
    exercises: dict[Exercise, int]  # how many rows each has, the most first
    chosen: Exercise | None
    results: list[Submission]  # for the chosen exercise
    skipped: list[Message]  # rows that were not counted
    notes: list[Message]


def collect(text: str, wanted: str | None = None) -> Collected:
    """Read the rows of the exercise whose code is `wanted`, or else of the one with the most.

    Raises BoardError for a text that is too long.
    """
    left_out: defaultdict[str, list[int]] = defaultdict(list)  # by a sentence's key, its lines
    found = _once_each(_codes(text, left_out), left_out)
    exercises = dict(Counter(sealed.exercise for _, sealed in found).most_common())
    chosen = max(exercises, key=lambda each: each.code == wanted, default=None)
    results = []
    for line, sealed in found:
        try:
            if sealed.exercise == chosen:
                results.append(sealed.result())
            else:
                left_out["teach.other_exercise"].append(line)
        except BoardError as error:
            left_out[error.message.key].append(line)
    said = {key: _about(lines, message(key)) for key, lines in left_out.items()}
    notes = [said.pop(key) for key in ("teach.no_code", "teach.repeated") if key in said]
    return Collected(exercises, chosen, results, list(said.values()), notes + _doubles(results))


def _doubles(results: list[Submission]) -> list[Message]:
    """Point out rows that are counted apart, but may be one student's."""
    names = Counter(result.name for result in results if result.name)
    names_by_id: defaultdict[str, list[str]] = defaultdict(list)
    for result in results:
        names_by_id[result.student_id].append(result.name)
    shared = [", ".join(each) for each in names_by_id.values() if len(each) > 1]
    return [
        *(message("teach.namesakes", name=n, count=c) for n, c in names.items() if c > 1),
        *(message("teach.one_browser", names=each) for each in shared),
    ]


def _codes(text: str, left_out: defaultdict[str, list[int]]) -> list[tuple[int, Sealed]]:
    """Find the whole codes, each with its line."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise BoardError("teach.too_much_text")
    # The lines are joined, since e-mail wraps a long one, and may add `=` after it or `>` before.
    lines = [line.strip().lstrip("> ").rstrip("=") for line in _LINE_END.split(text.lower())]
    joined, line_ends = "".join(lines), list(accumulate(map(len, lines)))
    if joined.count(rows.PREFIX) > MOST_ROWS:
        raise BoardError("teach.too_many_rows", most=f"{MOST_ROWS:,}")
    found, lines_with_code = [], set[int]()
    for code in _CODE.finditer(joined):
        first = last = bisect(line_ends, code.start())
        breaks = line_ends[first : bisect(line_ends, code.end())]
        try:
            sealed, length = _without_tail(code[0], {end - code.start() for end in breaks})
            found.append((first + 1, sealed))
            last = bisect(line_ends, code.start() + length - 1)
        except BoardError as error:
            left_out[error.message.key].append(first + 1)
        lines_with_code.update(range(first, last + 1))
    for at, line in enumerate(lines):
        if at not in lines_with_code and any(map(str.isalnum, line)):
            left_out["teach.no_code"].append(at + 1)
    return found


def _without_tail(code: str, line_ends: Container[int]) -> tuple[Sealed, int]:
    """Open a code, less any letters that ran on from the next row. Give its length too.

    Raises BoardError.
    """
    endings = list(_CHECKSUM.finditer(code))
    at_line_ends = [each for each in endings if each.end() in line_ends]
    for ending in (*at_line_ends[:MOST_WRAPS], *endings[-MOST_ENDINGS:]):
        with suppress(BoardError):
            return rows.from_code(code[: ending.end()]), ending.end()
    return rows.from_code(code), len(code)


def _once_each(
    found: list[tuple[int, Sealed]], left_out: defaultdict[str, list[int]]
) -> list[tuple[int, Sealed]]:
    """Keep one row of each id and name: the first of those with the most answers."""
    named = {(sealed.student_id, sealed.exercise) for _, sealed in found if sealed.name}
    best: dict[Hashable, int] = {}  # indexes into `found`
    for at in sorted(range(len(found)), key=lambda at: found[at][1].marks.count("e")):
        line, sealed = found[at]
        forgot_name = not sealed.name and (sealed.student_id, sealed.exercise) in named
        if forgot_name or best.setdefault(sealed._replace(marks=""), at) != at:
            left_out["teach.repeated"].append(line)
    return [found[at] for at in sorted(best.values())]


def _about(lines: list[int], cause: Message) -> Message:
    numbers = sorted(set(lines))
    named = ", ".join(map(str, numbers[:MOST_LINES_NAMED]))
    more = "…" if len(numbers) > MOST_LINES_NAMED else ""
    return message("teach.about_lines", count=len(numbers), lines=named + more, cause=cause)
