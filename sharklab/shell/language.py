"""The page's language, and sentences ready for Streamlit's Markdown."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import streamlit as st
from starlette.requests import Request

from sharklab.base.words import LANGUAGES, language_of, render
from sharklab.boards.links import repaired
from sharklab.shell import address
from solvers.messages import Message

_PUNCTUATION = re.compile(r"(?!-\w)[!-/:-@\[-`{-~]")  # not as in `first-found` or `-1`
_BOLD = re.compile(r"\*\*(.+?)\*\*(?=(\w?))")
_settled: ContextVar[str | None] = ContextVar("language", default=None)


def language() -> str:
    chosen = _settled.get() or address.parameters().get("lang")
    return chosen if chosen in LANGUAGES else language_of(st.context.locale)


def language_of_request(request: Request) -> str:
    """Give the language for a page that is served outside a Streamlit run."""
    chosen = repaired(request.query_params).get("lang")
    return chosen if chosen in LANGUAGES else language_of(request.headers.get("Accept-Language"))


@contextmanager
def settled() -> Iterator[None]:
    """Read the language from the address once for a run, and not for each of its sentences."""
    token = _settled.set(language())
    try:
        yield
    finally:
        _settled.reset(token)


def markdown(sentence: Message) -> str:
    # Korean writes ranges as 1~6, and two of those would strike out what lies between.
    text = re.sub(r"(?<=\d)~", r"\\~", render(language(), sentence, _literal))
    return _BOLD.sub(_closable, text)


def _closable(bold: re.Match[str]) -> str:
    """Add a zero-width space where Markdown would not end the bold.

    That is between a bracket and a letter, where Korean puts its particles.
    """
    text, next_letter = bold.groups()
    return f"**{text}\u200b**" if next_letter and not text[-1].isalnum() else bold[0]


def t(key: str, /, **args: object) -> str:
    """Translate a sentence, as Markdown."""
    return markdown(Message(key, args))


def plain(key: str, /, **args: object) -> str:
    """Translate a sentence, as plain text: for options, placeholders and table headings."""
    return render(language(), Message(key, args))


def _literal(text: str) -> str:
    """Escape Markdown. The word joiners keep `www.a.test` or `:smile:` from becoming more."""
    return _PUNCTUATION.sub(lambda found: f"\u2060\\{found[0]}\u2060", text)
