"""Boards as codes in an address. The format is in docs/reference.md; never change it."""

import re
from binascii import crc32
from collections.abc import Mapping

from solvers.messages import BoardError

VERSION = "1"
MAX_CODE_LENGTH = 3000  # 400 sharks would need 2,815

LONGEST_NUMBER = 7  # digits
_ESCAPED_AMPERSANDS = re.compile(r"^(?:amp;)+")  # what `&amp;` leaves in front of a name
_VALUE = re.compile(r"[\s<(\"']*((?:-?[A-Za-z0-9])*)")


def seal(body: str) -> str:
    """Add the version, and a checksum: a link that was cut short may still spell a board."""
    marked = f"{VERSION}-{body}"
    return f"{marked}-{crc32(marked.encode()) & 0xFFFF:04x}"


def unseal(code: str, shape: re.Pattern[str], longest: int = MAX_CODE_LENGTH) -> re.Match[str]:
    """Check a code's version and checksum, and match its body. Raises BoardError."""
    if len(code) > longest:
        raise BoardError("link.too_long")
    version, dash, rest = code.partition("-")
    if dash and re.fullmatch(r"[2-9]|[1-9][0-9]", version):
        raise BoardError("link.newer", version=version)
    body = rest.rpartition("-")[0]
    found = shape.fullmatch(body)
    if not found or seal(body) != code:
        raise BoardError("link.damaged")
    return found


def repaired(query: Mapping[str, str]) -> dict[str, str]:
    """Drop the `amp;` before a name, and whatever a sentence left around a value.

    Every value of ours is letters, digits and inner dashes, so it ends at any other character.
    A link code that was really cut short still fails its checksum.
    """
    return {_ESCAPED_AMPERSANDS.sub("", name): _bare(value) for name, value in query.items()}


def linked_view(parameters: Mapping[str, str]) -> dict[str, int | str]:
    """Read where a link opens the player. The player corrects what it does not offer."""
    numbers = {
        name: int(text)
        for name in ("frame", "follow", "meal")
        if (text := parameters.get(name, "")).isdecimal() and len(text) <= LONGEST_NUMBER
    }
    words = {name: parameters.get(name, "") for name in ("detail", "solution")}
    return {**numbers, **words, "code": parameters.get("code") == "1"}


def _bare(value: str) -> str:
    found = _VALUE.match(value)
    return found[1] if found else ""
