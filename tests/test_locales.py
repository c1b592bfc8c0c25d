import re

import pytest

from sharklab.locales import FOLDER, LANGUAGES, PLACEHOLDER, language_of, say, topic
from tests.server import ROOT

TOPICS = [path.stem for path in sorted(FOLDER.glob("*.toml"))]


@pytest.mark.parametrize("name", TOPICS)
def test_both_languages_have_every_key_and_placeholder(name):
    for key, texts in topic(name).items():
        assert texts.keys() == LANGUAGES.keys(), key
        english, korean = ({f[1] for f in PLACEHOLDER.finditer(texts[each])} for each in LANGUAGES)
        assert english == korean, key
        assert all(text.count("**") % 2 == 0 for text in texts.values()), key


def test_every_key_written_in_the_source_has_a_sentence():
    key = re.compile(rf'"({"|".join(TOPICS)})\.(?!(?:py|js|css|html|txt|png|zip)")([\w-]+)"')
    used = {
        found
        for folder in ("solvers", "sharklab", "pages")
        for pattern in ("*.py", "*.js")
        for path in (ROOT / folder).rglob(pattern)
        for found in key.findall(path.read_text(encoding="utf-8"))
    }
    assert len(used) > 100
    assert [(name, key) for name, key in used if key not in topic(name)] == []


def test_english_counts_agree():
    assert "has 1 shark." in say("en", "board.too_few_sharks", count=1)
    assert "has 0 sharks." in say("en", "board.too_few_sharks", count=0)


@pytest.mark.parametrize(
    ("locale", "language"),
    [("ko-KR", "ko"), ("ko_KR.UTF-8", "ko"), ("Korean_Korea", "ko"), ("kok", "en"), (None, "en")],
)
def test_the_locale_picks_the_language(locale, language):
    assert language_of(locale) == language
