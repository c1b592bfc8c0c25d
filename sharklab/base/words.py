"""Every sentence that a person reads. Each room has its own, in a `words.toml`.

`{name}` is an argument, `{name:fish is|fish are}` picks by whether it is 1, and `**` marks bold.
"""

import re
import tomllib
from collections.abc import Callable
from functools import cache

from sharklab.base import PACKAGE
from solvers.grid import Direction
from solvers.messages import Message

LANGUAGES = {"en": "English", "ko": "한국어"}
ARROWS = dict(zip(Direction, "↑↓←→", strict=True))
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^|{}]*)\|([^{}]*))?\}")
FILES = sorted(PACKAGE.rglob("words.toml"))


@cache
def topic(name: str) -> dict[str, dict[str, str]]:
    """Gather the sentences whose keys begin with this name: rest of the key -> language -> text."""
    sentences: dict[str, dict[str, str]] = {}
    for text in (path.read_text(encoding="utf-8") for path in FILES):
        if f"[{name}." in text:  # parsing them all would slow every command
            sentences |= tomllib.loads(text)[name]
    return sentences


def language_of(locale: str | None) -> str:
    """Pick the language for a locale such as `ko-KR`, `ko_KR.UTF-8` or `Korean_Korea`."""
    return "ko" if re.match(r"(?i)ko(?:rean)?(?![a-z])", locale or "") else "en"


def say(language: str, key: str, /, **args: object) -> str:
    return render(language, Message(key, args))


def in_every_language(sentence: Message) -> dict[str, str]:
    return {language: render(language, sentence) for language in LANGUAGES}


def render(language: str, sentence: Message, escape: Callable[[str], str] = str) -> str:
    """Put a message into words. `escape` is applied to text arguments, which may be a user's."""

    def fill(found: re.Match[str]) -> str:
        argument, singular, plural = found.groups()
        value = sentence.args[argument]
        if singular is not None:
            return singular if value == 1 else plural
        if isinstance(value, Message):
            return render(language, value, escape)
        if isinstance(value, Direction):
            return f"{ARROWS[value]}{value}"
        return escape(value) if isinstance(value, str) else str(value)

    name, _, key = sentence.key.partition(".")
    return PLACEHOLDER.sub(fill, topic(name)[key][language])
