"""Sentences travel as a key with arguments, and become words only at the edge."""

from collections.abc import Mapping
from typing import NamedTuple


class Message(NamedTuple):
    key: str
    args: Mapping[str, object]


def message(key: str, /, **args: object) -> Message:
    return Message(key, args)


class BoardError(ValueError):
    """Input that is not a valid board. `message` names the place and the cause."""

    def __init__(self, key: str, /, **args: object) -> None:
        super().__init__(key, args)
        self.message = Message(key, args)
