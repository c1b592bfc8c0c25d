"""Bytes, in whatever encoding they were saved, to text. All else takes text."""

from charset_normalizer import from_bytes

from sharklab.boards.reading import MAX_BYTES
from solvers.messages import BoardError

# Without this list, some Korean files are taken for Chinese or Japanese.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp949"]


def decode(data: bytes) -> str:
    """Raise BoardError if the data is too big, or is not text."""
    if len(data) > MAX_BYTES:
        raise BoardError("read.too_big")
    text = from_bytes(data, cp_isolation=ENCODINGS).best()
    if text is None:
        raise BoardError("read.not_text")
    return str(text)
