"""Text as a list of lines, each a row of numbers, a stated answer or prose."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

SHARK_WORDS = frozenset({"s", "shark", "상어"})

_LINE_END = re.compile(r"\r\r\n|\r\n|[\n\r\v\f\x85\u2028\u2029]")
_INNER_BREAK = re.compile(r"(?:\\r)?\\n|<br ?/?>|(?<=\w) / (?=\w)", re.IGNORECASE)
_INVISIBLE = re.compile(r"[\u200b-\u200f\u2060\ufeff\xad\x1a]|</?(?:pre|code|p|div|span)>")
_DECORATION = re.compile(r"""(?:[\s>#*/;%"'`|“”‘’]|<!--|--|[-+•·]\s)*+""")  # noqa: RUF001
_REMARK = re.compile(r"#|//|/\*|\*/|--|[-=>]>|<-|[→←⇒]")
_WORD = re.compile(r"""[^\s,;|&\\\[\]{}()"'`“”‘’]+""")  # noqa: RUF001
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}(?:\.0+)?")
_DOTTED = re.compile(r"(?=.*\.)(?:[0-9]\.?|[S.])(?: {1,3}(?:[0-9]\.?|[S.])){1,19}")
_DIGITS = re.compile(r"[0-9]{2,20}")
_NESTED = re.compile(r"[\[{(] *+[\[{(] *+[\"']?\w|\w[\"']? *+[\]})] *+,? *+[\[{(] *+[\"']?\w")
_GROUP = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")
_RULER = re.compile(r"[\s|:+=_-]*+")
_ANSWER_WORD = re.compile(
    r"(?<![a-z])(?:ans|answer|out|output|expected|result)(?![a-z])|출력|정답|결과|답", re.IGNORECASE
)
_HEADER_LABEL = re.compile(r"(?<![a-z])(?:n|k|in|input)(?![a-z])|입력|예제|반례", re.IGNORECASE)
_ARROW = re.compile(r"\W*?(?:[-=>]>|[→⇒])")
_LAST_NUMBER = re.compile(r"(?<![0-9.,/-])(-?[0-9]{1,9})[\s초s*/)`.]*+$")


class Line(NamedTuple):
    number: int  # in the file, from 1
    text: str
    words: tuple[str, ...] = ()  # the cells of a row; empty for prose
    label: str = ""  # what stands in front of the row, such as `board =`
    stated: int | None = None  # an answer given on this line
    loose: bool = False  # mixed with other words: a row only where one is expected
    after_gap: bool = False  # a blank line, fence or quote stands before it

    @property
    def is_row(self) -> bool:
        return bool(self.words) and not self.loose

    @property
    def bare_number(self) -> int | None:
        return number_of(self.words[0]) if self.is_row and len(self.words) == 1 else None

    @property
    def announces_answer(self) -> bool:
        return not self.words and bool(_ANSWER_WORD.search(self.text))


def number_of(word: str) -> int | None:
    return int(word.partition(".")[0]) if _NUMBER.fullmatch(word) else None


def split_lines(text: str) -> list[Line]:
    text = _INVISIBLE.sub("", _normalised(text.replace("&nbsp;", " ")))
    lines, gap = [], False
    for number, whole in enumerate(_LINE_END.split(text.replace("\u2212", "-")), 1):
        for piece in _pieces(whole):
            if _RULER.fullmatch(piece) and "-" in piece and piece.lstrip()[0] in "|+":
                continue  # the rule between a table's rows
            line = _classify(number, piece)
            if line:
                lines.append(line._replace(after_gap=gap))
            gap = line is None
    return lines


def _normalised(text: str, chunk: int = 500) -> str:
    """In chunks, because a long run of accents takes quadratic time."""
    starts = range(0, len(text), chunk)
    return "".join(unicodedata.normalize("NFKC", text[at : at + chunk]) for at in starts)


def _pieces(line: str) -> Iterator[str]:
    """One line may hold several rows: `[[0, 1], [9, 0]]`, `0 1 / 9 0` or `"0 1\\n9 0"`."""
    for part in _INNER_BREAK.split(line):
        if not _NESTED.search(part):
            yield part
            continue
        label_end = part.rfind("=") + 1 if "][" in part.partition("=")[0] else 0
        lead = part[:label_end]
        for index, piece in enumerate(_GROUP.split(part[label_end:])):
            if index % 2:
                yield f"{lead} {piece}"
                lead = ""
            elif re.search(r"\w", piece):
                lead += piece
        if lead:
            yield lead


def _classify(number: int, raw: str) -> Line | None:
    """None for a line with nothing on it but decoration."""
    text = _DECORATION.sub("", raw, count=1).rstrip()
    if _DOTTED.fullmatch(text.strip("[] ")):  # NumPy's `0. 9.`, or dots for water
        return Line(number, text, tuple(w.rstrip(".") or w for w in _WORD.findall(text)))
    if not re.search(r"\w", text):
        return None
    if (stated := _stated_answer(raw)) is not None:
        return Line(number, text, stated=stated)
    body, *remark = _REMARK.split(text, maxsplit=1)
    label, words = "", _WORD.findall(body)
    if _cell_count(words) == 0 and (end := max(body.rfind("="), body.rfind(":")) + 1):
        label, words = body[:end], _WORD.findall(body[end:])
    count = _cell_count(words)
    if not any(word[-1].isdigit() for word in words):
        return Line(number, text)
    if count == len(words):
        if label and count == 1 and not _HEADER_LABEL.search(label):
            return Line(number, text)
        return Line(number, text, tuple(words), label, _remarked_answer("".join(remark)))
    if count >= 2 and len(words[count]) > 1 and not words[count][0].isdigit():
        stated = _stated_answer(" ".join(words[count:]))
        return Line(number, text, tuple(words[:count]), label, stated, loose=True)
    if 2 * sum(map(_is_cell, words)) >= len(words):
        return Line(number, text, tuple(words), label, loose=True)
    return Line(number, text)


def _is_cell(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word) or _DIGITS.fullmatch(word)) or word.lower() in SHARK_WORDS


def _cell_count(words: list[str]) -> int:
    """How many of the words, from the first, could be cells."""
    return next((index for index, word in enumerate(words) if not _is_cell(word)), len(words))


def _stated_answer(text: str) -> int | None:
    """`-> 14`, `answer: 14` or `정답 14`, but not the heading `예제 출력 1`."""
    found = _LAST_NUMBER.search(text) if len(text) < 80 else None
    if not found or re.search("[0-9]", lead := text[: found.start()]):
        return None
    is_heading = re.search(r"(?i)(?:예제|예시|sample|example)[^:=]*$", lead)
    is_answer = _ARROW.match(lead) or (_ANSWER_WORD.search(lead) and not is_heading)
    return int(found[1]) if is_answer else None


def _remarked_answer(remark: str) -> int | None:
    bare = number_of(remark.strip(" \t*/"))
    return _stated_answer(remark) if bare is None else bare
