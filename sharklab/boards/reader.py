"""The one reader of boards from text, for the app and every command."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from sharklab.boards import scan_adult, scan_baby
from sharklab.boards.decoding import check_size, decode
from sharklab.boards.found import Found
from sharklab.boards.lines import Line, split_lines
from solvers.messages import BoardError, Message, message

SCANS: dict[str, Callable[[Sequence[Line]], Iterator[Found[Any]]]] = {
    "baby": scan_baby.scan,
    "adult": scan_adult.scan,
}
MOST_LINES_NAMED = 8
_OWN_OUTPUT = re.compile(r"(?i)\b(?:my|wrong|actual|내|제|나의)\b|틀린|오답|잘못")


class Reading(NamedTuple):
    boards: list[Found[Any]]  # never empty
    notes: list[Message]


class OtherProblemError(BoardError):
    """The text holds no board of the problem asked for, but does hold the other's."""

    def __init__(self, problem: str) -> None:
        super().__init__("read.other_problem", title=message(f"app.{problem}"), name=problem)
        self.problem = problem


def read_boards(problem: str, data: bytes | str) -> Reading:
    """Every board in the data, broken ones included. With none at all, raises BoardError."""
    if isinstance(data, str):
        check_size(data.encode(errors="replace"))
    lines = split_lines(data if isinstance(data, str) else decode(data))
    boards = list(SCANS[problem](lines))
    if not any(found.board for found in boards):
        for other, scan in SCANS.items():
            if other != problem and any(found.board for found in scan(lines)):
                raise OtherProblemError(other)
    if not boards:
        raise BoardError(f"read.no_{problem}_board")
    edges = zip([0, *(f.end for f in boards)], [*(f.start for f in boards), None], strict=True)
    gaps = [lines[start:end] for start, end in edges]
    _attach_answers(boards, gaps, lines)
    return Reading(boards, _skipped(boards, gaps))


def _attach_answers(boards: list[Found[Any]], gaps: list[list[Line]], lines: list[Line]) -> None:
    """Answers follow their boards, unless the file begins with one and does not end with one."""
    said = [list(_answers_in(gap)) for gap in gaps]
    if len(boards) > 1 and said[0] == [len(boards)] and not any(said[1:]):
        said[0] = []  # it counts the boards
    answers_first = bool(said[0]) and not said[-1]
    for index, found in enumerate(boards):
        nearby = said[index][-1:] if answers_first else said[index + 1][:1]
        on_last_row = lines[found.end - 1].stated
        found.stated = next(iter(nearby), None) if on_last_row is None else on_last_row


def _answers_in(gap: list[Line]) -> Iterator[int]:
    """A post often gives the writer's own wrong output beside the answer."""
    label = ""
    for line in gap:
        answer = _answer_on(line)
        if answer is not None and not _OWN_OUTPUT.search(label if line.is_row else line.text):
            yield answer
        label = line.text if line.announces_answer and answer is None else ""


def _answer_on(line: Line) -> int | None:
    return line.bare_number if line.stated is None and not line.label else line.stated


def _skipped(boards: list[Found[Any]], gaps: list[list[Line]]) -> list[Message]:
    captions = {note.args.get("line") for found in boards for note in found.notes}
    unused = {line.number for gap in gaps for line in gap if _answer_on(line) is None}
    numbers = sorted(unused - captions)
    if not numbers:
        return []
    named = ", ".join(map(str, numbers[:MOST_LINES_NAMED]))
    more = "…" if len(numbers) > MOST_LINES_NAMED else ""
    return [message("read.skipped", count=len(numbers), lines=named + more)]
