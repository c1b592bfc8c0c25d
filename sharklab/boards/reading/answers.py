"""Which of the numbers stated around a board is its answer. Where that is unclear, none is."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple, TypeVar

from sharklab.boards.reading.found import Found
from sharklab.boards.reading.lines import ANSWER_WORD, ARROW, OWN_WORD, RIGHT_WORD, Line, number_of

PROBLEM_NUMBERS = (16236, 19237)
LONGEST_STATEMENT = 120

_NUMBER = re.compile(r"-?[0-9]+(?:[.,/:-][0-9]+)*")
# What may stand between `answer` and its number. `answer to case 3` states nothing.
_LINK = re.compile(
    r"""(?i)(?:[-=>]>|[\s:=*_"'`)\]→⇒]|- |\((?=[^0-9])|should|must|be|is|was|here|value|time"""
    r"|seconds|시간|[값은는이가])*+|[\w ]{1,30}: *"
)
_NOT_AN_AMOUNT = re.compile(r"\s*(?:[:%+*]\s*\w|[:%]|번|개|마리|행|열|줄|칸|가지|이 ?아|가 ?아)")
_ORDINAL = re.compile(r"(?<=[^\W0-9]) ?#?[0-9]{1,2}(?= ?:)")
_EXAMPLE_HEADING = re.compile(r"(?i)(?:예제|예시|sample|example)[^:=]*$")
_INITIAL_VALUE = re.compile(r"(?i)(?!.*expect)[a-z_][\w .]*= *(?:0|-1)\b")

B = TypeVar("B")

# Further off than this, a number is more likely part of a program or of another topic.
MOST_LINES_AWAY = 8


class Trust(IntEnum):
    OWN_OUTPUT = 1  # `my output: 12`, which is never the answer
    BARE = 2  # `14`
    OUTPUT = 3  # `출력 14` or `-> 14`: the answer, unless something says better
    UNREAD = 4  # `정답은 아마 14`: it says better, but cannot be read with certainty
    RIGHT = 5  # `정답 14` or `expected: 14`


class Claim(NamedTuple):
    value: int | None
    trust: Trust
    line: Line

    @property
    def is_heading(self) -> bool:
        return self.trust == Trust.BARE and self.line.is_numbered_heading


def claims_in(lines: Sequence[Line], row: Line | None) -> list[Claim]:
    """List the claims in the lines beside a board. `row` is the board's nearest row."""
    claims: list[Claim] = []
    title = ""
    for at, line in enumerate(lines):
        if at + 1 < len(lines) and _is_title(line, lines[at + 1]):
            title = line.text
            continue
        if _INITIAL_VALUE.match(line.text) and (at > 0 or line.after_gap):
            continue  # a program's own `answer = 0`
        if line.bare_number is None or _says_more_than_its_number(line):
            claims += _labelled(line.text, line)
        elif title or not line.in_code or (row and row.number == line.number):
            claims.append(Claim(line.bare_number, _trust(f"{title} {line.remark}"), line))
        title = ""
    return [claim for claim in claims if claim.value not in PROBLEM_NUMBERS]


def claims_in_remark(row: Line) -> list[Claim]:
    """List the claims behind a board's last row, such as `# 14`."""
    bare = number_of(row.remark.strip(" \t#*/<>=-←→⇒"))
    if bare is None:
        return list(_labelled(row.remark, row))
    return [Claim(-bare if f"-{bare}" in row.remark else bare, Trust.OUTPUT, row)]


def _says_more_than_its_number(line: Line) -> bool:
    return bool(line.label or ARROW.match(line.text) or _NUMBER.search(line.remark))


def _is_title(line: Line, below: Line) -> bool:
    """Tell whether a line such as `Output` or `Output 2` names the bare number below it."""
    if line.words or below.bare_number is None:
        return False
    if not (ANSWER_WORD.search(line.text) or OWN_WORD.search(line.text)) or _is_code(line.text):
        return False
    states_a_number = re.search(r"[:=>은는]\W*[0-9]", line.text)
    return not states_a_number and not below.is_numbered_heading


def _trust(words: str) -> Trust:
    if OWN_WORD.search(words):
        return Trust.OWN_OUTPUT
    if RIGHT_WORD.search(words):
        return Trust.RIGHT
    return Trust.OUTPUT if ANSWER_WORD.search(words) else Trust.BARE


def _labelled(text: str, line: Line) -> Iterator[Claim]:
    """Read each number with the words that lead up to it: `정답 14, 출력 12` makes two claims."""
    if len(text) > LONGEST_STATEMENT:
        return
    text = _ORDINAL.sub("", text) if re.search(r": *-?[0-9]", text) else text
    leads = _NUMBER.split(text)
    for at, number in enumerate(_NUMBER.findall(text)):
        lead, rest = leads[at], leads[at + 1]
        is_last = at + 2 == len(leads)
        trust = _trust(lead + rest if is_last and OWN_WORD.search(rest) else lead)
        if _EXAMPLE_HEADING.search(lead):
            continue
        if at == 0 and ARROW.match(lead) and not re.search(r"\w", lead):
            trust = Trust.OUTPUT if trust == Trust.BARE else trust
        elif not _ends_in_a_label(lead) or _NOT_AN_AMOUNT.match(rest):
            says_right = trust == Trust.RIGHT or (is_last and _trust(rest) == Trust.RIGHT)
            if says_right and not _is_code(text):
                yield Claim(None, Trust.UNREAD, line)
            continue
        yield Claim(number_of(number), trust, line)


def _ends_in_a_label(lead: str) -> bool:
    return any(_LINK.fullmatch(lead, word.end()) for word in ANSWER_WORD.finditer(lead))


def _is_code(text: str) -> bool:
    return bool(re.search(r"[;{]|[-+<>!=]=|\w\(", text))


class _Gap(NamedTuple):
    """The lines between two boards, and the row on each side: None at an end of the text."""

    above: Line | None
    lines: Sequence[Line]
    below: Line | None


def attach_answers(boards: Sequence[Found[B]], lines: Sequence[Line]) -> set[int]:
    """Set each board's `stated`, and give the numbers of the lines that state an answer."""
    gaps = _without_numbering(_gaps(boards, lines))
    before = [_claims_before(gap) for gap in gaps[:-1]]
    after = [_claims_after(gap, is_usual=False) for gap in gaps[1:]]
    # The two ends of the text show on which side of a board its writer puts the answer.
    if _most_trust(before[0]) > _most_trust(after[-1]):
        nearby = before
    elif after[-1]:
        nearby = [_claims_after(gap, is_usual=True) for gap in gaps[1:]]
    else:
        nearby = after
    for found, claims in zip(boards, nearby, strict=True):
        stated = _most_trusted([*claims_in_remark(lines[found.end - 1]), *claims])
        found.stated = None if _could_be_n(stated, found, lines) else stated
    return {claim.line.number for claims in nearby for claim in claims}


def _gaps(boards: Sequence[Found[B]], lines: Sequence[Line]) -> list[_Gap]:
    starts = [0, *(found.end for found in boards)]
    ends = [*(found.start for found in boards), len(lines)]
    return [
        _Gap(
            lines[start - 1] if start else None,
            lines[start:end],
            lines[end] if end < len(lines) else None,
        )
        for start, end in zip(starts, ends, strict=True)
    ]


def _without_numbering(gaps: list[_Gap]) -> list[_Gap]:
    """Drop the bare numbers that number the boards, or that say how many there are."""
    *leading, last = gaps
    tops = [gap.lines[-1].bare_number if gap.lines else None for gap in leading]
    first = tops[0]
    if first is None or any(line.mentions_answer for line in leading[0].lines[-2:]):
        return gaps
    if len(tops) > 1 and tops == list(range(first, first + len(tops))):
        return [*(gap._replace(lines=gap.lines[:-1]) for gap in leading), last]
    # Above the only board, `# 7` is as likely its heading as its answer.
    if len(tops) == 1 or (first == len(tops) and (None in tops or last.lines)):
        return [gaps[0]._replace(lines=gaps[0].lines[:-1]), *gaps[1:]]
    return gaps


def _claims_before(gap: _Gap) -> list[Claim]:
    """List what the gap says of the board below it."""
    own = gap.lines
    if gap.above and _has_blank_line(gap):
        own = own[_first_paragraph(gap) :]
    claims = claims_in(own[-MOST_LINES_AWAY:], gap.below)
    return [claim for claim in claims if not claim.is_heading]


def _claims_after(gap: _Gap, is_usual: bool) -> list[Claim]:
    """List what the gap says of the board above it. `is_usual`: the text puts answers there."""
    own = gap.lines
    if gap.below and not is_usual and _has_blank_line(gap):
        own = own[: _last_paragraph(gap)]
    claims = claims_in(own[:MOST_LINES_AWAY], gap.above)
    # `#14` is an answer only where it follows one board and cannot head another.
    heads_nothing = not gap.below or (_has_blank_line(gap) and _first_paragraph(gap) > 0)
    return [c for c in claims if not c.is_heading or (heads_nothing and c.line is own[0])]


def _has_blank_line(gap: _Gap) -> bool:
    return any(line.after_gap for line in (*gap.lines, gap.below) if line)


def _first_paragraph(gap: _Gap) -> int:
    """Count the lines that follow the board above with no blank line."""
    return next((at for at, line in enumerate(gap.lines) if line.after_gap), len(gap.lines))


def _last_paragraph(gap: _Gap) -> int:
    """Find where the lines begin that lead to the board below with no blank line."""
    return max(at for at, line in enumerate((*gap.lines, gap.below)) if line and line.after_gap)


def _most_trust(claims: Sequence[Claim]) -> int:
    return max((claim.trust for claim in claims), default=0)


def _most_trusted(claims: Sequence[Claim]) -> int | None:
    """Give the value of the most trusted claims, if they agree."""
    trust = _most_trust(claims)
    values = {claim.value for claim in claims if claim.trust == trust}
    return values.pop() if len(values) == 1 and trust > Trust.OWN_OUTPUT else None


def _could_be_n(stated: int | None, found: Found[B], lines: Sequence[Line]) -> bool:
    """Spot `solve(grid, 3)`, where the number after a grid of three rows may be its N."""
    rows, after = lines[found.start : found.end], lines[found.end : found.end + 1]
    is_argument = any(line.in_code and line.bare_number == stated for line in after)
    return is_argument and stated == len(rows) == len(rows[0].words)
