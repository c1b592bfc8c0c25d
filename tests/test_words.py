import re
import tomllib
from fnmatch import filter as matching
from importlib.resources import files

import pytest

from sharklab.base.words import FILES, LANGUAGES, PLACEHOLDER, language_of, say, topic
from tests.server import ROOT

PARSED = [tomllib.loads(path.read_text(encoding="utf-8")) for path in FILES]
TOPICS = sorted({name for each in PARSED for name in each})
KEYS = {f"{name}.{key}" for name in TOPICS for key in topic(name)}
SOURCE = "".join(
    path.read_text(encoding="utf-8")
    for folder in ("solvers", "sharklab", "pages")
    for pattern in ("*.py", "*.js")
    for path in (ROOT / folder).rglob(pattern)
) + (ROOT / "run.py").read_text(encoding="utf-8")
# A key in quotes, in which parts may be filled in: `player.why_{tie}` or `player.at_${phase}`.
WRITTEN = re.compile(
    rf"""(["'`])((?:{"|".join(TOPICS)})\.(?!(?:py|js|css|html|txt|png|zip|toml)\1)"""
    r"""(?:[\w-]|\$?\{[^{}]*\})+)\1"""
)
FILLED_IN = re.compile(r"\$?\{[^{}]*\}")
PATTERNS = {re.sub("-$", "-*", FILLED_IN.sub("*", found[2])) for found in WRITTEN.finditer(SOURCE)}


@pytest.mark.parametrize("name", TOPICS)
def test_both_languages_have_every_key_and_placeholder(name):
    for key, texts in topic(name).items():
        assert texts.keys() == LANGUAGES.keys(), key
        english, korean = ({f[1] for f in PLACEHOLDER.finditer(texts[each])} for each in LANGUAGES)
        assert english == korean, key
        assert all(text.count("**") % 2 == 0 for text in texts.values()), key


def test_no_key_is_in_two_rooms():
    assert sum(len(sentences) for each in PARSED for sentences in each.values()) == len(KEYS)


def test_every_key_written_in_the_source_has_a_sentence():
    """The values of filled-in keys are met by playing: see `tests/problems/`."""
    assert len(PATTERNS) > 200
    assert [pattern for pattern in PATTERNS if not matching(KEYS, pattern)] == []


def test_every_sentence_can_be_reached_from_the_source():
    """A key that is filled in must have its filling in the source, or in a sample's name."""
    samples = " ".join(path.stem for path in (ROOT / "sample_boards").rglob("*.txt"))
    words = set(re.findall(r"[^\W_]+", f"{SOURCE} {samples}"))
    reached = {key for pattern in PATTERNS for key in matching(KEYS, pattern)}
    spelt = {key for key in reached if words.issuperset(re.split(r"[._-]", key))}
    assert KEYS - spelt == set(matching(KEYS, "builtin.*"))  # those are found by their English


def test_streamlit_still_has_the_words_that_we_translate():
    scripts = (files("streamlit") / "static" / "static" / "js").iterdir()
    bundle = "".join(script.read_text(encoding="utf-8") for script in scripts)
    for name, texts in topic("builtin").items():
        # It joins a sentence from parts: at a placeholder, at a full stop, and before "apply".
        for part in re.split(r"\{\w+\}|\.|apply", texts["en"]):
            assert part in bundle, name


def test_english_counts_agree():
    assert "has 1 shark." in say("en", "board.too_few_sharks", count=1)
    assert "has 0 sharks." in say("en", "board.too_few_sharks", count=0)


@pytest.mark.parametrize(
    ("locale", "language"),
    [("ko-KR", "ko"), ("ko_KR.UTF-8", "ko"), ("Korean_Korea", "ko"), ("kok", "en"), (None, "en")],
)
def test_the_locale_picks_the_language(locale, language):
    assert language_of(locale) == language
