"""What the commands share: the language, the exit codes and writing to the terminal."""

import errno
import locale
import os
import sys

from sharklab.base.words import language_of, render
from solvers.messages import Message

SUCCESS, FAILED_CHECK, BAD_INPUT = 0, 1, 2
DEFAULT_PORT = 8501


def language() -> str:
    setting = os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG")
    return language_of(setting or locale.getlocale()[0])


def words(sentence: Message) -> str:
    return render(language(), sentence, printable).replace("**", "")


def text(key: str, /, **args: object) -> str:
    return words(Message(key, args))


def note(sentence: Message) -> None:
    print(words(sentence), file=sys.stderr)


def cause_of(error: OSError) -> str:
    """Put a failure of the system into words."""
    if error.errno == errno.ENOSPC:
        return text("cli.disk_full")
    return error.strerror or str(error)


def printable(value: str) -> str:
    """Replace control codes by `?`, so that a user's text cannot steer the terminal."""
    return "".join(c if c.isprintable() or c in "\n\t" else "?" for c in value)
