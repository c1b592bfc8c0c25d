"""Find the Baby Shark boards among the lines: square blocks of rows, with or without an N line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from math import isqrt

from sharklab.boards.found import Found, at_line, attempt, cut, numbers, refuse
from sharklab.boards.lines import SHARK_WORDS, Line, number_of
from solvers.baby.board import SHARK, START_SIZE, BabyBoard
from solvers.grid import MAX_N, MIN_N
from solvers.messages import BoardError, Message, message

_SIZE = re.compile(r"(?i)(?:size|크기|사이즈)[^0-9\n]{0,6}([0-9]{1,3})(?![0-9]| ?[x×*] ?[0-9])")
_THING = re.compile(
    r"(?i)(shark|상어)|board|grid|map|fish|test|case|input|보드|맵|격자|공간|물고기|테스트|입력"
)
_EATEN = re.compile(
    r"(?i)(?:eaten|meals|먹은)[^0-9\n]{0,10}([0-9]{1,3})"
    r"|([0-9]{1,3}) ?(?:fish eaten|meals?|마리를? ?먹|eaten(?!\W{0,3}[0-9]))"
)


def scan(lines: Sequence[Line]) -> Iterator[Found[BabyBoard]]:
    index = 0
    while index < len(lines):
        found, index = _scan_at(lines, index)
        yield from found


def _scan_at(lines: Sequence[Line], start: int) -> tuple[list[Found[BabyBoard]], int]:
    """The boards that begin at this line, and where to look next."""
    if not lines[start].is_row:
        return [], start + 1
    if len(lines[start].words) == 1:
        end = _headed_end(lines, start)
        if end is None:
            return [], start + 1
        return [attempt(lines, start, end, partial(_headed, lines, start, end))], end
    if len(lines[start].words) > 3 and not _continues(lines, start + 1, len(lines[start].words)):
        one_line = list(_one_line(lines, start))
        if one_line:
            return one_line, start + 1
    end = _block_end(lines, start, _usual_width(lines, start))
    if not _looks_like_a_board(lines[start:end]):
        return [], end
    return [attempt(lines, start, end, partial(_headless, lines, start, end))], end


def _continues(lines: Sequence[Line], index: int, width: int) -> bool:
    """Whether this line is one more row of the block above it."""
    if index >= len(lines):
        return False
    line = lines[index]
    if line.loose or line.label:
        return len(line.words) == width and not line.after_gap and "=" not in line.label
    if line.after_gap:
        return len(line.words) == width <= MAX_N
    return 1 < len(line.words) <= MAX_N + 1 or len(line.words) == width


def _usual_width(lines: Sequence[Line], start: int) -> int:
    rows = [lines[start]]
    while len(rows) < MAX_N and _continues(lines, start + len(rows), len(rows[0].words)):
        rows.append(lines[start + len(rows)])
    return Counter(len(row.words) for row in rows[: len(rows[0].words) + 1]).most_common(1)[0][0]


def _block_end(lines: Sequence[Line], start: int, width: int) -> int:
    end = start + 1
    while _continues(lines, end, width) and not (end - start >= width and lines[end].after_gap):
        end += 1
    return end


def _headed_end(lines: Sequence[Line], start: int) -> int | None:
    """Where the board under this number ends, or None if the number is no N line."""
    n = lines[start].bare_number
    if n is None or start + 1 == len(lines):
        return None
    first = lines[start + 1]
    if _is_packed(lines[start + 1 : start + 3], n):
        end = start + 1
        while (
            end < len(lines)
            and end <= start + n
            and len(lines[end].words) == 1
            and not lines[end].after_gap
        ):
            end += 1
        return end
    if len(first.words) < 2 or (first.loose and len(first.words) != n):
        return None
    if len(first.words) == n * n:
        return start + 2
    width = _usual_width(lines, start + 1)
    end = _block_end(lines, start + 1, n if len(first.words) == n else width)
    stands_apart = first.after_gap or (start and lines[start - 1].announces_answer)
    if width != n and (stands_apart or not MIN_N <= n <= MAX_N) and end - start - 1 in (1, width):
        return None
    return end if width == n or _looks_like_a_board(lines[start + 1 : end]) else None


def _is_packed(rows: Sequence[Line], n: int) -> bool:
    """Rows typed with no spaces, such as `009`."""
    alone = len(rows) == 2 and all(len(row.words) == 1 and not row.after_gap for row in rows)
    lengths = sorted(len(row.words[0]) for row in rows) if alone else []
    return n > 1 and n in lengths and lengths[0] >= max(2, n - 1)  # one may have lost a digit


def _looks_like_a_board(rows: Sequence[Line]) -> bool:
    width = max(len(row.words) for row in rows)
    if len(rows) == 1:
        return width > 3 and _has_shark(rows)
    return len(rows) == width or min(len(rows), width) >= 3 or _has_shark(rows)


def _has_shark(rows: Sequence[Line]) -> bool:
    return any(w == str(SHARK) or w.lower() in SHARK_WORDS for row in rows for w in row.words)


def _one_line(lines: Sequence[Line], index: int) -> Iterator[Found[BabyBoard]]:
    """Whole boards on one line: N and its cells, again and again, or the cells alone."""
    line, at, starts = lines[index], 0, []
    while at < len(line.words):
        n = number_of(line.words[at]) or 0
        if not MIN_N <= n <= MAX_N or at + n * n >= len(line.words):
            break
        starts.append((at + 1, n))
        at += 1 + n * n
    side = isqrt(len(line.words))
    left = len(line.words) - at
    if side * side == len(line.words) and left:
        if number_of(line.words[0]) == side and _has_shark([line]):
            error = refuse(line, "read.n_or_fish", n=side, count=side * side - 1).message
            yield Found(index, index + 1, line.number, error=error)
        elif _has_shark([line]):
            rows = cut(line, 0, [side] * side)
            yield attempt(lines, index, index + 1, partial(_captioned, rows, lines, index))
        return
    if left and len(starts) < 2:
        return
    for first, n in starts:
        yield attempt(lines, index, index + 1, partial(_board, cut(line, first, [n] * n), n))
    if left:
        error = refuse(line, "read.left_over", count=left).message
        yield Found(index, index + 1, line.number, error=error)


def _headed(lines: Sequence[Line], start: int, end: int, notes: list[Message]) -> BabyBoard:
    n, rows = lines[start].bare_number or 0, list(lines[start + 1 : end])
    if not MIN_N <= n <= MAX_N:
        raise refuse(lines[start], "board.side", n=n, low=MIN_N, high=MAX_N)
    if len(rows[0].words) == 1:
        rows = [row._replace(words=tuple(row.words[0])) for row in rows]
    elif len(rows[0].words) == n * n:
        rows = cut(rows[0], 0, [n] * n)
    if caption := _caption(lines, start):
        notes.append(message("read.caption_ignored", line=caption[0].number))
    if len(rows) != n:
        for row in rows[:n]:
            if len(row.words) != n:
                raise refuse(row, "read.row_length", count=len(row.words), wanted=n)
        raise refuse(lines[start], "read.row_count", n=n, count=len(rows), last=rows[-1].number)
    return _board(rows, n, notes)


def _headless(lines: Sequence[Line], start: int, end: int, notes: list[Message]) -> BabyBoard:
    rows, width = lines[start:end], _usual_width(lines, start)
    if len(rows) == 1:
        raise refuse(rows[0], "read.flat_baby", count=width)
    if len(rows) != width and all(len(row.words) == width for row in rows):
        raise refuse(rows[0], "read.not_square", rows=len(rows), width=width)
    for row in rows:
        if len(row.words) != width and len(rows) != width and len(row.words) != len(rows):
            raise refuse(row, "read.row_length", count=len(row.words), wanted=width)
    return _captioned(rows, lines, start, notes)


def _captioned(
    rows: Sequence[Line], lines: Sequence[Line], start: int, notes: list[Message]
) -> BabyBoard:
    if not (start and lines[start - 1].bare_number == len(rows)):
        notes.append(message("read.no_n_line", n=len(rows)))
    caption = _caption(lines, start)
    if not caption:
        return _board(rows, len(rows), notes)
    line, sizes = caption
    if len(sizes) > 1:
        raise refuse(line, "read.two_sizes", first=sizes[0], second=sizes[1])
    eaten = int(found[1] or found[2]) if (found := _EATEN.search(line.text)) else 0
    notes.append(message("read.caption_size", line=line.number, size=sizes[0], eaten=eaten))
    return _board(rows, len(rows), notes, sizes[0], eaten)


def _caption(lines: Sequence[Line], start: int) -> tuple[Line, list[int]] | None:
    """The line just above the board that gives the shark's size, and the sizes it names."""
    own_label = lines[start]._replace(text=lines[start].label, words=())
    for line in (own_label, *reversed(lines[max(0, start - 2) : start])):
        if line.is_row or line.stated is not None:
            break
        text = _EATEN.sub("", line.text[:200])
        sizes = [int(found[1]) for found in _SIZE.finditer(text) if _is_the_sharks(text, found)]
        if sizes:
            return line, list(dict.fromkeys(sizes))
    return None


def _is_the_sharks(text: str, size: re.Match[str]) -> bool:
    """A size belongs to the last thing named before it, or else to the first named after it."""
    things = [*_THING.finditer(text, 0, size.end())][-1:] or [*_THING.finditer(text, size.end())][
        :1
    ]
    return all(thing[1] for thing in things)


def _board(
    rows: Sequence[Line], n: int, notes: list[Message], size: int = START_SIZE, eaten: int = 0
) -> BabyBoard:
    cells, named = [], []
    for r, row in enumerate(rows):
        named += [(r, c) for c, word in enumerate(row.words) if word.lower() in SHARK_WORDS]
        words = tuple("0" if word.lower() in SHARK_WORDS else word for word in row.words)
        cells.append(numbers(row._replace(words=words), n))
    nines = [(r, c) for r, row in enumerate(cells) for c, fish in enumerate(row) if fish == SHARK]
    if len(named) == len(nines) == 1:
        notes.append(message("read.left_over_nine", cell=named[0], nine=nines[0]))
        cells[nines[0][0]][nines[0][1]] = 0
    for r, c in named:
        cells[r][c] = SHARK
    try:
        return BabyBoard(cells, size, eaten)
    except BoardError as error:
        cell = error.message.args.get("cell")
        raise at_line(rows[cell[0] if isinstance(cell, tuple) else 0], error.message) from None
