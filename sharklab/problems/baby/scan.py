"""Find the Baby Shark boards among the lines: square blocks of rows, with or without an N line."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from math import isqrt

from sharklab.boards.reading.found import Found, are_steps, attempt, cut, refuse
from sharklab.boards.reading.lines import ANSWER_WORD, SHARK_WORDS, Line, number_of
from sharklab.problems.baby.rows import board_of, headed_board, headless_board
from solvers.baby.board import SHARK, BabyBoard
from solvers.grid import MAX_N, MIN_N


def scan(lines: Sequence[Line]) -> Iterator[Found[BabyBoard]]:
    index = 0
    while index < len(lines):
        found, index = _scan_at(lines, index)
        yield from found


def _scan_at(lines: Sequence[Line], start: int) -> tuple[Iterable[Found[BabyBoard]], int]:
    """Give the boards that begin at this line, and where to look next."""
    if not lines[start].is_row:
        return [], start + 1
    if len(lines[start].words) == 1:
        end = _headed_end(lines, start)
        if end is None:
            return [], start + 1
        return [attempt(lines, start, end, partial(headed_board, lines, start, end))], end
    if len(lines[start].words) > 3 and not _continues(lines, start + 1, len(lines[start].words)):
        one_line = _one_line(lines, start)
        if first := next(one_line, None):  # the rest are built only if they are asked for
            return chain([first], one_line), start + 1
    width = _usual_width(lines, start)
    end = _block_end(lines, start, width)
    if not _looks_like_a_board(lines[start:end]):
        return [], end
    build = partial(headless_board, lines[start:end], width, lines, start)
    return [attempt(lines, start, end, build)], end


def _continues(lines: Sequence[Line], index: int, width: int) -> bool:
    """Tell whether this line is one more row of the block above it."""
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
    widths = Counter(len(row.words) for row in rows[: len(rows[0].words) + 1])
    width, _ = widths.most_common(1)[0]
    return width


def _block_end(lines: Sequence[Line], start: int, width: int) -> int:
    end = start + 1
    while _continues(lines, end, width) and not (end - start >= width and lines[end].after_gap):
        end += 1
    return end


def _headed_end(lines: Sequence[Line], start: int) -> int | None:
    """Find where the board under this number ends, or None if the number is no N line."""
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
    if width != n and end - start - 1 in (1, width) and _is_another_number(lines, start):
        return None
    return end if width == n or _looks_like_a_board(lines[start + 1 : end]) else None


def _is_another_number(lines: Sequence[Line], index: int) -> bool:
    """Tell an answer or a heading from a wrong N, for a number that does not fit the rows below."""
    line, below = lines[index], lines[index + 1]
    is_marked = line.is_numbered_heading or line.text.startswith(("#", ">>"))
    return (
        not MIN_N <= (line.bare_number or 0) <= MAX_N
        or below.after_gap
        or (is_marked and below.text[0] != line.text[0])
        or (index > 0 and _announces_answer(lines[index - 1]))
    )


def _announces_answer(line: Line) -> bool:
    return not line.words and bool(ANSWER_WORD.search(line.text))


def _is_packed(rows: Sequence[Line], n: int) -> bool:
    """Spot rows typed with no spaces, such as `009`."""
    if len(rows) != 2 or any(len(row.words) != 1 or row.after_gap for row in rows):
        return False
    lengths = [len(row.words[0]) for row in rows]
    return n > 1 and n in lengths and min(lengths) >= max(2, n - 1)  # one may have lost a digit


def _looks_like_a_board(rows: Sequence[Line]) -> bool:
    width = max(len(row.words) for row in rows)
    if len(rows) == 1:
        return width > 3 and _has_shark(rows)
    if all(row.in_code for row in rows) and not _has_shark(rows):
        return len(rows) == width and not are_steps(rows)
    return len(rows) == width or min(len(rows), width) >= 3 or _has_shark(rows)


def _has_shark(rows: Sequence[Line]) -> bool:
    return any(w == str(SHARK) or w.lower() in SHARK_WORDS for row in rows for w in row.words)


def _one_line(lines: Sequence[Line], index: int) -> Iterator[Found[BabyBoard]]:
    """Find whole boards on one line: N and its cells, again and again, or the cells alone."""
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
            build = partial(headless_board, cut(line, 0, [side] * side), side, lines, index)
            yield attempt(lines, index, index + 1, build)
        return
    if left and len(starts) < 2:
        return
    for first, n in starts:
        yield attempt(lines, index, index + 1, partial(board_of, cut(line, first, [n] * n)))
    if left:
        error = refuse(line, "read.left_over", count=left).message
        yield Found(index, index + 1, line.number, error=error)
