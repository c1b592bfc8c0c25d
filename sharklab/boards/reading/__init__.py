"""The one reader of boards from text, for the app and every command."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Generic, NamedTuple

from sharklab.boards.board import B, Board
from sharklab.boards.reading.answers import attach_answers
from sharklab.boards.reading.found import Found
from sharklab.boards.reading.lines import Line
from sharklab.boards.reading.splitting import split_lines
from solvers.messages import BoardError, Message, message

Scan = Callable[[Sequence[Line]], Iterator[Found[B]]]  # finds one problem's boards

MAX_BYTES = 1_000_000
MOST_LINES_NAMED = 8
# A limit on boards alone would not bound the work, since text with no board takes time too.
MOST_LINES = 10_000


class Reading(NamedTuple, Generic[B]):
    boards: list[Found[B]]  # never empty
    notes: list[Message]


class OtherProblemError(BoardError):
    """The text holds no board of the problem asked for. `board` is the other problem's first."""

    def __init__(self, problem: str, board: Board) -> None:
        super().__init__("read.other_problem", title=message(f"app.{problem}"), name=problem)
        self.problem = problem
        self.board = board


def read_boards(
    problem: str,
    scan: Scan[B],
    text: str,
    others: Mapping[str, Scan[Board]],
    most_boards: int | None = None,
) -> Reading[B]:
    """Read every board in the text, broken ones included. With none at all, raises BoardError.

    `others` holds the other problems' scans by name, to say when the text is for one of them.
    `most_boards` is for a shared server. It refuses text with more boards, and text of over
    MOST_LINES lines, without reading to the end.
    """
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise BoardError("read.too_big")
    if most_boards is None:
        lines, is_whole = split_lines(text)
    else:
        lines, is_whole = split_lines(text.rstrip(), MOST_LINES, MAX_BYTES)
    enough = None if most_boards is None else most_boards + 1
    boards = list(islice(scan(lines), enough))
    if not any(found.board for found in boards):
        _refuse_other_problem(others, lines, enough)
    if most_boards is not None and len(boards) > most_boards:
        raise BoardError("read.too_many_boards", most=most_boards)
    if not is_whole:
        raise BoardError("read.too_long", lines=f"{MOST_LINES:,}")
    if not boards:
        raise BoardError(f"read.no_{problem}_board")
    answer_lines = attach_answers(boards, lines)
    return Reading(boards, _skipped(boards, lines, answer_lines))


def _refuse_other_problem(
    others: Mapping[str, Scan[B]], lines: Sequence[Line], most_tried: int | None
) -> None:
    """Raise OtherProblemError at the first whole board of the other problem, if there is one."""
    for other, scan in others.items():
        for found in islice(scan(lines), most_tried):
            if found.board:
                raise OtherProblemError(other, found.board)


def _skipped(boards: list[Found[B]], lines: list[Line], answer_lines: set[int]) -> list[Message]:
    """Name the lines that are no part of a board, its caption or its answer."""
    spans = {(found.start, found.end) for found in boards}  # many boards may share one line
    rows = {line.number for start, end in spans for line in lines[start:end]}
    said = [each for found in boards for each in (*found.notes, found.error) if each]
    captions = {sentence.args.get("line") for sentence in said}
    numbers = sorted({line.number for line in lines} - rows - captions - answer_lines)
    if not numbers:
        return []
    named = ", ".join(map(str, numbers[:MOST_LINES_NAMED]))
    more = "…" if len(numbers) > MOST_LINES_NAMED else ""
    return [message("read.skipped", count=len(numbers), lines=named + more)]
