"""The starting size that a text gives above a Baby Shark board."""

import re

import pytest

from sharklab.base.words import LANGUAGES, render
from tests.examples import baby
from tests.pastes import BOARD, ROWS, TEXT, read, read_boards


@pytest.mark.parametrize(
    ("caption", "size", "eaten"),
    [
        ("# size 3, eaten 2", 3, 2),
        ("상어 크기: 4", 4, 0),
        ("size 3 eaten 2", 3, 2),
        ("상어 크기 3, 2마리 먹음", 3, 2),
        ("size 4, 1 fish eaten", 4, 1),
        ("> 현재 아기 상어의 크기가 5일 때", 5, 0),
        ("The size of the shark is 5.", 5, 0),
        ("size = 4\neaten = 1", 4, 1),
        ("shark_size = 3", 3, 0),
        ("크기가 1인 물고기가 하나 있는 경우", 2, 0),
        ("Test case of size 3", 2, 0),
        ("The shark never grows past size 2 here", 2, 0),
    ],
)
def test_a_caption_gives_only_the_sharks_size(caption, size, eaten):
    board = baby("902 300 101", size=size, eaten=eaten)
    assert read("baby", f"{caption}\n{ROWS}") == [(board, None)]


@pytest.mark.parametrize(
    "prose",
    [
        "상어가 크기 7까지 자라는 반례",
        "크기가 5인 상어와 물고기",
        "상어 크기 4 이상",
        "Fails once the shark reaches size 4",
        "shark size > 6",
        "size 3.5",
        "size = 3",
    ],
)
def test_prose_about_a_size_is_refused_unless_n_is_given(prose):
    (refusal,) = read("baby", f"{prose}\n{ROWS}")
    assert refusal.startswith("Line 1: This mentions size")
    assert read("baby", f"{prose}\n{TEXT}") == [(BOARD, None)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_caption_that_the_refusal_suggests_is_read(language):
    (found,) = read_boards("baby", f"It goes wrong from size 4 on\n{ROWS}").boards
    caption = re.search("“(.*)”", render(language, found.error))[1]
    assert read("baby", f"{caption}\n{ROWS}") == [(baby("902 300 101", size=4), None)]
