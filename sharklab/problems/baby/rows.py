"""A block of rows, with any caption such as `size 4, eaten 1`, to a Baby Shark board."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sharklab.boards.reading.found import at_line, cut, numbers, refuse, refuse_indexes
from sharklab.boards.reading.indexes import counts_up
from sharklab.boards.reading.lines import SHARK_WORDS, Line
from solvers.baby.board import SHARK, START_SIZE, BabyBoard
from solvers.grid import MAX_N, MIN_N
from solvers.messages import BoardError, Message, message

MOST_LINES_ABOVE = 2
LONGEST_CAPTION = 200

_SIZE = re.compile(
    r"(?i)(?:size|크기|사이즈)(?: of (?:the )?(?:baby )?shark)?"
    r"[^0-9]{0,6}([0-9]{1,3})(?![0-9]| ?[x×*] ?[0-9])"
)
_EATEN = re.compile(
    r"(?i)(?:eaten|meals|먹은)[^0-9]{0,10}([0-9]{1,3})"
    r"|([0-9]{1,3}) ?(?:fish eaten|meals?|마리를? ?먹\w*|eaten(?!\W{0,3}[0-9]))"
)
_THING = re.compile(
    r"(?i)(shark|상어)|board|grid|map|fish|test|case|input|보드|맵|격자|공간|물고기|테스트|입력"
)
# All that a caption may say beside its numbers. Any other word makes it a sentence.
_CAPTION_WORDS = re.compile(
    r"(?i)(?:size|shark|baby|start(?:ing|s)?|initial|current(?:ly)?|now|with|and|the|has|int"
    r"|is|at|of|a|크기|사이즈|아기|상어|현재|지금|시작|처음|초기|상태|에서|부터|이고|입니다|마리"
    r"|[은는이가의인일때로]|[^\w<>~+?!]|_|<!--|-->|^[>\s]+)*+"
)

# A smaller board's first row and column can both count up by chance.
SMALLEST_SUSPECT_TABLE = 4


class Start(NamedTuple):
    line: int
    size: int
    eaten: int


def line_with_a_size(lines: Sequence[Line], board: int) -> Line | None:
    """Find the nearest line above a board that mentions the shark's size."""
    return next((line for line in _above(lines, board) if _sizes(line.text)), None)


def stated_start(lines: Sequence[Line], board: int, n: int) -> Start | None:
    """Read the caption above a board. Raises BoardError if a size there may mean something else."""
    line = line_with_a_size(lines, board)
    if line is None:
        return None
    size, *others = _sizes(line.text)
    if others:
        raise refuse(line, "read.two_sizes", first=size, second=others[0])
    captions = [above for above in _above(lines, board) if _is_caption(above.text)]
    eaten = _first_eaten([line, *captions])
    could_be_n = size == n and eaten is None and _is_a_plain_variable(line.text)
    if line in captions and not could_be_n:
        return Start(line.number, size, eaten or 0)
    if size == START_SIZE and not eaten:
        return None  # both readings give the same board
    raise refuse(line, "read.size_unclear", size=size, eaten=eaten or 0, n=n)


def _first_eaten(lines: Sequence[Line]) -> int | None:
    for line in lines:
        if found := _EATEN.search(line.text):
            return int(found[1] or found[2])
    return None


def _above(lines: Sequence[Line], board: int) -> list[Line]:
    """List the prose that could be the board's caption, nearest first."""
    prose = [Line(lines[board].number, lines[board].label[:LONGEST_CAPTION])]
    for line in reversed(lines[max(0, board - MOST_LINES_ABOVE) : board]):
        if line.is_row:
            break
        prose.append(line._replace(text=line.text[:LONGEST_CAPTION]))
        if line.mentions_answer:
            break  # what is above this speaks of the board before
    return prose


def _sizes(text: str) -> list[int]:
    text = _EATEN.sub("", text)
    sizes = [int(found[1]) for found in _SIZE.finditer(text) if _is_the_sharks(text, found)]
    return list(dict.fromkeys(sizes))


def _is_the_sharks(text: str, size: re.Match[str]) -> bool:
    """Give a size to the last thing named before it, or else to the first named after it."""
    before = list(_THING.finditer(text, 0, size.end()))
    owner = before[-1] if before else _THING.search(text, size.end())
    return owner is None or bool(owner[1])


def _is_caption(text: str) -> bool:
    without_numbers = re.sub("[0-9]+", "", _EATEN.sub("", text), count=1)
    return bool(_CAPTION_WORDS.fullmatch(without_numbers))


def _is_a_plain_variable(text: str) -> bool:
    """Spot `size = 4` and `"size": 4`, which in a program are as often the side of the grid."""
    return bool(re.search(r"""(?i)size(?: *=|["'] *:)""", text)) and not _THING.search(text)


def headed_board(lines: Sequence[Line], start: int, end: int, notes: list[Message]) -> BabyBoard:
    """Build the board of an N line and the rows under it."""
    n, rows = lines[start].bare_number or 0, list(lines[start + 1 : end])
    if not MIN_N <= n <= MAX_N:
        raise refuse(lines[start], "board.side", n=n, low=MIN_N, high=MAX_N)
    if len(rows[0].words) == 1:
        rows = [row._replace(words=tuple(row.words[0])) for row in rows]
    elif len(rows[0].words) == n * n:
        rows = cut(rows[0], 0, [n] * n)
    if mention := line_with_a_size(lines, start):
        notes.append(message("read.caption_ignored", line=mention.number))
    refuse_indexes(rows, n)
    if len(rows) != n:
        for row in rows[:n]:
            if len(row.words) != n:
                raise refuse(row, "read.row_length", count=len(row.words), wanted=n)
        raise refuse(lines[start], "read.row_count", n=n, count=len(rows), last=rows[-1].number)
    return board_of(rows, notes)


def headless_board(
    rows: Sequence[Line], width: int, lines: Sequence[Line], start: int, notes: list[Message]
) -> BabyBoard:
    """Build the board of rows with no N line, which begin at `lines[start]`."""
    _check_square(rows, width)
    n = len(rows)
    if not (start and lines[start - 1].bare_number == n):
        notes.append(message("read.no_n_line", n=n))
    caption = stated_start(lines, start, n)
    if caption is not None:
        notes.append(message("read.caption_size", **caption._asdict()))
        return board_of(rows, notes, caption.size, caption.eaten)
    edges = (rows[0].words, [row.words[0] for row in rows])
    if n >= SMALLEST_SUSPECT_TABLE and all(map(counts_up, edges)) and not rows[0].indexed:
        raise refuse(rows[0], "read.indexes_or_fish", n=n)
    return board_of(rows, notes)


def _check_square(rows: Sequence[Line], width: int) -> None:
    if len(rows) == 1:
        raise refuse(rows[0], "read.flat_baby", count=width)
    if len(rows) == width:
        return
    refuse_indexes(rows, min(len(rows), width))
    if all(len(row.words) == width for row in rows):
        raise refuse(rows[0], "read.not_square", rows=len(rows), width=width)
    for row in rows:
        if len(row.words) not in (width, len(rows)):
            raise refuse(row, "read.row_length", count=len(row.words), wanted=width)


def board_of(
    rows: Sequence[Line], notes: list[Message], size: int = START_SIZE, eaten: int = 0
) -> BabyBoard:
    """Build the board of a square of rows. A word for the shark wins over a 9."""
    cells, named = [], []
    for r, row in enumerate(rows):
        named += [(r, c) for c, word in enumerate(row.words) if word.lower() in SHARK_WORDS]
        words = tuple("0" if word.lower() in SHARK_WORDS else word for word in row.words)
        cells.append(numbers(row._replace(words=words), len(rows)))
    nines = [(r, c) for r, row in enumerate(cells) for c, fish in enumerate(row) if fish == SHARK]
    if len(named) == len(nines) == 1:
        notes.append(message("read.left_over_nine", cell=named[0], nine=nines[0]))
        r, c = nines[0]
        cells[r][c] = 0
    for r, c in named:
        cells[r][c] = SHARK
    try:
        return BabyBoard(cells, size, eaten)
    except BoardError as error:
        cell = error.message.args.get("cell")
        blamed = rows[cell[0]] if isinstance(cell, tuple) else rows[0]
        raise at_line(blamed, error.message) from None
