"""Bytes, in whatever encoding they were saved, to text."""

import codecs

from solvers.messages import BoardError

MAX_BYTES = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins with the UTF-16 mark, so it goes first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise BoardError("read.too_big")


def decode(data: bytes) -> str:
    check_size(data)
    for encoding in _candidates(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text.rstrip("\0"):
            return text.rstrip("\0")
    raise BoardError("read.not_text")


def _candidates(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # With no mark, UTF-16 shows in the zero byte beside every digit.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if even + odd > len(data) // 8:
        return ["utf-16-le" if odd > even else "utf-16-be"]
    return ["utf-8-sig", "cp949", "cp1252"]
