"""One line of plain text, classed as a row of cells or as prose."""

import re
from typing import NamedTuple

_RIGHT = r"(?<![a-z])(?:ans|answer|expect(?:ed)?|correct|want)(?![a-z])|답|기[대댓]|예상|맞는"
_OUTPUT = r"(?<![a-z])(?:out|output|result)(?![a-z])|출력|결[과괏]"

RIGHT_WORD = re.compile(_RIGHT, re.IGNORECASE)
ANSWER_WORD = re.compile(f"{_RIGHT}|{_OUTPUT}", re.IGNORECASE)
OWN_WORD = re.compile(
    r"(?<![a-z])(?:my|mine|your|wrong|incorrect|actual|got)(?![a-z])"
    r"|\b(?:내|제|나의|저의)\b|[내제]코드|[내제]출력|내답|틀린|틀림|오답|잘못|실제",
    re.IGNORECASE,
)
ARROW = re.compile(r"\W*?(?:[-=>]>|[→⇒])")

SHARK_WORDS = frozenset({"s", "shark", "상어"})
REMARK_MARK = re.compile(r"#|//|/\*|\*/|--|[-=>]>|<-|[→←⇒]")
WORD = re.compile(r"""[^\s,;|&\\\[\]{}()"'`“”‘’]+""")  # noqa: RUF001

_DECORATION = re.compile(r"""(?:[\s>#*/;%"'`|“”‘’]|<!--|--|[-+•·]\s)*+""")  # noqa: RUF001
_PLAIN_ROW = re.compile(r"(?:[0-9]{1,9}+[\s,]*+)++")
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}(?:\.0+)?")
_CELL = re.compile(rf"[0-9]{{1,20}}|{_NUMBER.pattern}")  # 20 digits: a row typed with no spaces
_DOTTED = re.compile(r"(?=.*\.)(?:[0-9]\.?|[S.])(?: {1,3}(?:[0-9]\.?|[S.])){1,19}")
_HEADER_LABEL = re.compile(r"(?<![a-z])(?:n|k|in|input)(?![a-z])|입력|예제|반례", re.IGNORECASE)
_SUBSCRIPT = re.compile(r"[A-Za-z_]\[\w+\]")  # as in `shark[0]`, which is code and no cell
_HEADING = re.compile(r"#[0-9]+|#{2,} *[0-9]+|[#*/ ]*(?:[0-9]+[.)]|\[[0-9]+\]|\([0-9]+\))")


class Line(NamedTuple):
    number: int  # in the file, from 1
    text: str
    words: tuple[str, ...] = ()  # the cells of a row; empty for prose
    label: str = ""  # what stands in front of the row, such as `board =`
    remark: str = ""  # what stands behind it, such as `# 14`
    loose: bool = False  # mixed with other words: a row only where one is expected
    after_gap: bool = False  # a blank line, fence or quote stands before it
    in_code: bool = False  # taken out of a list or string in source code
    indexed: bool = False  # its line number or row index was taken off

    @property
    def is_row(self) -> bool:
        return bool(self.words) and not self.loose

    @property
    def bare_number(self) -> int | None:
        return number_of(self.words[0]) if self.is_row and len(self.words) == 1 else None

    @property
    def is_numbered_heading(self) -> bool:
        """Whether the line is written like `#7`, `## 7`, `7)` or `[7]`."""
        return bool(_HEADING.fullmatch(self.text))

    @property
    def mentions_answer(self) -> bool:
        return not self.words and bool(ANSWER_WORD.search(self.text) or ARROW.match(self.text))


def number_of(word: str) -> int | None:
    if len(word) < 4 and word.isascii() and word.isdigit():  # nearly every word, so it goes first
        return int(word)
    return int(word.partition(".")[0]) if _NUMBER.fullmatch(word) else None


def classify(number: int, raw: str) -> Line | None:
    """Class a line as a row or as prose. One with only decoration on it gives None."""
    text = raw.strip()
    bare = _DECORATION.sub("", text, count=1)
    if _PLAIN_ROW.fullmatch(bare):  # nearly every line of a long text, so it goes first
        return Line(number, text, tuple(bare.replace(",", " ").split()))
    if _DOTTED.fullmatch(bare.strip("[] ")):  # NumPy's `0. 9.`, or dots for water
        return Line(number, text, tuple(word.rstrip(".") or word for word in WORD.findall(bare)))
    if not re.search(r"\w", bare):
        return None
    return _mixed_line(number, text, bare)


def _mixed_line(number: int, text: str, bare: str) -> Line:
    """Class a line that holds more than numbers. `bare` is its text without the decoration."""
    body = REMARK_MARK.split(bare, maxsplit=1)[0]
    label, words = _label_and_words(body)
    prose = Line(number, text)
    if not any(word[-1].isdigit() for word in words) or _SUBSCRIPT.search(body, len(label)):
        return prose
    cells = next((at for at, word in enumerate(words) if not _is_cell(word)), len(words))
    if cells == len(words):
        if cells == 1 and label and (ANSWER_WORD.search(label) or not _HEADER_LABEL.search(label)):
            return prose
        return Line(number, text, tuple(words), label, remark=bare[len(body) :])
    if cells >= 2 and len(words[cells]) > 1 and not words[cells][0].isdigit():
        remark = " ".join(words[cells:])
        return Line(number, text, tuple(words[:cells]), label, remark, loose=True)
    if _is_row_with_a_typo(words) and not ANSWER_WORD.search(body):
        return Line(number, text, tuple(words), label, loose=True)
    return prose


def _label_and_words(body: str) -> tuple[str, list[str]]:
    words = WORD.findall(body)
    end = max(body.rfind("="), body.rfind(":")) + 1
    # The `s` of `s = 9 0 2` is a name, although it could be the shark.
    if end and (not _is_cell(words[0]) or words[1:2] == ["="]):
        return body[:end], WORD.findall(body[end:])
    return "", words


def _is_cell(word: str) -> bool:
    return bool(_CELL.fullmatch(word)) or word.lower() in SHARK_WORDS


def _is_row_with_a_typo(words: list[str]) -> bool:
    """Tell `0 o 1` from a heading such as `Case 3`."""
    starts_with_a_word = len(words[0]) > 1 and words[0].isalpha()
    return not starts_with_a_word and 2 * sum(map(_is_cell, words)) >= len(words)
