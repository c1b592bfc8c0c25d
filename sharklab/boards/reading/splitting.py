"""Text to classed lines, with all that a web page, a listing or source code added taken off."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from sharklab.boards.reading.indexes import without_line_numbers, without_table_indexes
from sharklab.boards.reading.lines import Line, classify
from sharklab.boards.reading.literals import rows_in_code

_LINE_END = re.compile(r"\r\r\n|\r\n|[\n\r\v\f\x85\u2028\u2029]")
_INNER_BREAK = re.compile(r"(?:\\r)?\\n|<br ?/?>|(?<=\w) / (?=\w)", re.IGNORECASE)
_INVISIBLE = re.compile(r"[\u200b-\u200f\u2060\ufeff\xad\x1a]|</?(?:pre|code|p|div|span)>")
_BOLD_NUMBER = re.compile(r"\*\*([0-9]+)\*\*")
_TABLE_RULE = re.compile(r"\s*+(?=.*-)[|+][\s|:+=_-]*+")
_TALL_LIST = re.compile(r"\[(?: *+[\r\n]\s*+[0-9]++,?){2,}+\s*+\]")  # as JSON is indented
_NAMED = r"""["']? ?[:=] ?([0-9]{1,9})"""
_BETWEEN = r"""(?:[\s,;"'#/]|int|const|let){1,40}+"""
_NAMED_HEADER = re.compile(rf"(?i)\bn{_NAMED}{_BETWEEN}m{_NAMED}{_BETWEEN}k{_NAMED}")


class Split(NamedTuple):
    lines: list[Line]
    is_whole: bool  # False if the text goes on past the limit


def split_lines(
    text: str, most_lines: int | None = None, most_characters: int | None = None
) -> Split:
    """Split text into lines, one for each row, up to the limits. Blank lines count too."""
    plain = _normalised(text[:most_characters])  # which can be many times longer
    texts = _LINE_END.split(_tidied(plain[:most_characters]))
    is_whole = most_characters is None or max(len(text), len(plain)) <= most_characters
    if most_lines is not None and len(texts) > most_lines:
        is_whole = False
    lines: list[Line] = []
    after_gap = False
    for count, line in enumerate(_classed(texts[:most_lines])):
        if count == most_lines:
            is_whole = False
            break
        if line:
            lines.append(line._replace(after_gap=True) if after_gap else line)
        after_gap = line is None
    return Split(without_table_indexes(lines), is_whole)


def _tidied(text: str) -> str:
    text = text.replace("&nbsp;", " ").replace("\u2212", "-")
    text = _BOLD_NUMBER.sub(r"\1", _INVISIBLE.sub("", text))
    text = _TALL_LIST.sub(lambda found: _on_one_line(found, "".join(found[0].split())), text)
    return _NAMED_HEADER.sub(_plain_header, text)


def _normalised(text: str, chunk: int = 500) -> str:
    """Normalise in chunks, because a long run of accents takes quadratic time."""
    starts = range(0, len(text), chunk)
    return "".join(unicodedata.normalize("NFKC", text[at : at + chunk]) for at in starts)


def _plain_header(named: re.Match[str]) -> str:
    """Write `n = 5`, `m = 4` and `k = 3` as one row."""
    return _on_one_line(named, "n m k = " + " ".join(named.groups()))


def _on_one_line(found: re.Match[str], row: str) -> str:
    """Replace several lines by one row, and keep the lines below in their places."""
    return "\n" * len(_LINE_END.findall(found[0])) + row


def _classed(texts: list[str]) -> Iterator[Line | None]:
    """Class each row of each text in turn. None stands for a blank line."""
    listing = without_line_numbers(texts)
    for at, whole in enumerate(texts):
        text = listing.get(at, whole)
        if text.lstrip().startswith("|") and _INNER_BREAK.search(text):
            text = text.replace("|", "<br><br>")  # each cell of a Markdown table stands alone
        code = rows_in_code(text)
        pieces = _INNER_BREAK.split(text) if code is None else code
        for piece in pieces:
            if _TABLE_RULE.fullmatch(piece):
                continue
            line = classify(at + 1, piece)
            if line and (code is not None or at in listing):
                line = line._replace(in_code=code is not None, indexed=at in listing)
            yield line
