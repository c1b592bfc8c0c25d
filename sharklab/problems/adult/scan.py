"""Find the Adult Shark boards among the lines: `N M k`, the grid, the facings, the preferences."""

from collections.abc import Iterator, Sequence
from functools import partial

from sharklab.boards.reading.answers import claims_in
from sharklab.boards.reading.found import (
    Found,
    are_steps,
    at_line,
    attempt,
    cut,
    numbers,
    refuse,
    refuse_indexes,
)
from sharklab.boards.reading.lines import Line, number_of
from solvers.adult.board import AdultBoard
from solvers.grid import MAX_N, MIN_N
from solvers.messages import BoardError, Message

MOST_PROSE_INSIDE = 2  # lines between two parts of one board, such as `# facings`
FEWEST_PREFERENCES = 8  # lines, for two sharks


def scan(lines: Sequence[Line]) -> Iterator[Found[AdultBoard]]:
    index = 0
    while index < len(lines):
        line = lines[index]
        if not line.is_row or len(line.words) < 2:
            index += 1
        elif len(line.words) > MAX_N + 1:
            yield from _one_line(lines, index)
            index += 1
        else:
            rows, end = _rows_from(lines, index)
            if _looks_like_a_board(rows):
                yield attempt(lines, index, end, partial(_board, rows))
            index = end


def _looks_like_a_board(rows: Sequence[Line]) -> bool:
    """Tell a board, even a broken one, from a program's own lists, such as `dx` and `dy`."""
    if len(rows) > 1 and _is_header(rows[0], rows[1]):
        return True
    if any(row.in_code or "=" in row.label for row in rows):
        return sum(sorted(row.words) == ["1", "2", "3", "4"] for row in rows) >= FEWEST_PREFERENCES
    return len(rows) > 2 and not are_steps(rows)


def _header(words: Sequence[str]) -> tuple[int, int, int] | None:
    if len(words) != 3:
        return None
    n, m, k = (number_of(word) or 0 for word in words)
    return (n, m, k) if MIN_N <= n <= MAX_N and 0 < m <= n * n else None


def _is_header(line: Line, below: Line) -> bool:
    header = _header(line.words)
    return header is not None and len(below.words) == header[0]


def _rows_from(lines: Sequence[Line], start: int) -> tuple[list[Line], int]:
    """Gather the rows of the board that begins here, and where it ends."""
    n, m, _ = _header(lines[start].words) or (0, 0, 0)
    wanted = 3 + n * n + m + 16 * m if n else 0  # header, grid, facings and preferences
    rows, end, count = [lines[start]], start + 1, len(lines[start].words)
    for index in range(start + 1, len(lines)):
        line = lines[index]
        interrupted = index > end or line.after_gap or (n > 0 and "=" in line.label)
        if index - end > MOST_PROSE_INSIDE or (count >= wanted and interrupted):
            break
        if len(line.words) == 1 or _states_an_answer(line):
            break
        if not line.is_row and (len(line.words) not in (n, m, 4) or not _is_typo(line)):
            continue
        past_facings = not n or count >= 3 + n * n + m
        if past_facings and _starts_a_board(lines, index):
            break
        rows.append(line)
        end, count = index + 1, count + len(line.words)
    return rows, end


def _states_an_answer(line: Line) -> bool:
    return line.mentions_answer and any(
        claim.value is not None for claim in claims_in([line], None)
    )


def _is_typo(line: Line) -> bool:
    """Tell a row with a typo in it from a heading such as `상어 1`."""
    return len(line.words) > 2


def _starts_a_board(lines: Sequence[Line], index: int) -> bool:
    below = lines[index + 1 : index + 5]
    if not below or not _is_header(lines[index], below[0]):
        return False
    # A preference line that lost a number looks like a header, but no 0 follows it.
    return any("0" in row.words for row in below)


def _one_line(lines: Sequence[Line], index: int) -> Iterator[Found[AdultBoard]]:
    line, at = lines[index], 0
    while at < len(line.words):
        n, m, _ = _header(line.words[at : at + 3]) or (0, 0, 0)
        widths = [3] + [n] * n + [m] + [4] * (4 * m)  # header, grid, facings and preferences
        if not n or at + sum(widths) > len(line.words):
            error = refuse(line, "read.left_over", count=len(line.words) - at).message
            yield Found(index, index + 1, line.number, error=error)
            return
        yield attempt(lines, index, index + 1, partial(_board, cut(line, at, widths)))
        at += sum(widths)


def _board(rows: Sequence[Line], _notes: list[Message]) -> AdultBoard:
    head = rows[0]
    if len(head.words) != 3 or "0" in head.words[:2]:  # a row of the grid
        raise refuse(head, "read.no_header")
    n, m, k = numbers(head, 3)
    if not MIN_N <= n <= MAX_N:
        raise refuse(head, "board.side", n=n, low=MIN_N, high=MAX_N)
    refuse_indexes(rows[1 : n + 1], n)
    if len(rows) > n + 2 and len(rows[n + 1].words) == n and n != m:  # a row too many
        refuse_indexes(rows[1 : n + 2], n)
    cells = [numbers(row, n) for row in rows[1 : n + 1]]
    if len(rows) < n + 2:
        raise refuse(rows[-1], "read.ends_early")
    sharks = sum(value != 0 for row in cells for value in row)
    if sharks != m:
        raise refuse(head, "read.shark_count", m=m, count=sharks)
    rest = [sorted(row.words) for row in rows[n + 1 :]]
    if rest == [["1", "2", "3", "4"]] * (4 * m):  # four sharks' facings may look the same
        raise refuse(rows[n + 1], "read.line_missing" if m == 4 else "read.no_facings", m=m)
    facings = numbers(rows[n + 1], m)
    lines = _preference_lines(rows[n + 2 :])
    codes = [numbers(line, 4) for line in lines]
    if len(lines) != 4 * m:
        raise refuse(rows[-1], "read.line_total", count=len(lines), wanted=4 * m, m=m)
    try:
        return AdultBoard(cells, k, facings, [codes[4 * s : 4 * s + 4] for s in range(m)])
    except BoardError as error:
        raise at_line(_blamed(error.message, rows[: n + 2], lines), error.message) from None


def _preference_lines(rows: Sequence[Line]) -> list[Line]:
    lines: list[Line] = []
    for index, row in enumerate(rows):
        # A new name in the middle of a shark's table: the parts are in some other order.
        is_new_name = "=" in row.label or (row.label and not rows[index - 1].label)
        if is_new_name and len(lines) % 4:
            raise refuse(row, "read.out_of_order")
        several = len(row.words) % 16 == 0
        lines += cut(row, 0, [4] * (len(row.words) // 4)) if several else [row]
    return lines


def _blamed(fault: Message, top: Sequence[Line], lines: Sequence[Line]) -> Line:
    """Find the line that holds the fault. `top` runs from the header to the facings."""
    match fault.args:
        case {"cell": (int(row), _)}:
            return top[1 + row]
        case {"shark": int(shark), "facing": int(facing)}:
            return lines[4 * (shark - 1) + facing - 1]
        case {"shark": _}:
            return top[-1]
    return top[0]
