"""What the commands share: the language, the exit codes, and streams that may be closed or full."""

import errno
import io
import locale
import os
import sys
from contextlib import suppress
from pathlib import Path

from sharklab.base.words import language_of, render
from solvers.messages import Message, message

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


def prepare() -> None:
    """Make notes safe to print, and any character safe to write."""
    if sys.stderr is None:  # `print` would then mix the notes into the output
        sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def flush_output() -> None:
    if sys.stdout is not None:
        sys.stdout.flush()


def give_up(error: OSError) -> int:
    """Say why a command cannot go on, if that can still be said, and give the exit status."""
    with suppress(OSError):
        note(message("cli.cannot_finish", cause=cause_of(error)))
    drop_unwritable()
    return BAD_INPUT


def drop_unwritable() -> None:
    """Throw away what cannot be written. Python would try again on exit, and complain."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
