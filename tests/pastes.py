"""One small board of each problem, for the tests of the text reader."""

import pytest

from sharklab.base.words import render
from sharklab.boards.decoding import decode
from sharklab.problems import PROBLEMS
from sharklab.problems.adult import ADULT
from tests.examples import adult, baby

BOARD = baby("902 300 101")
ROWS = "9 0 2\n3 0 0\n1 0 1\n"
TEXT = f"3\n{ROWS}"
TANK = adult("100 000 002")
TANK_TEXT = ADULT.to_text(TANK)

for_both_problems = pytest.mark.parametrize(
    ("problem", "text", "board"),
    [("baby", TEXT, BOARD), ("adult", TANK_TEXT, TANK)],
    ids=["baby", "adult"],
)


def read_boards(name, data, most_boards=None):
    text = data if isinstance(data, str) else decode(data)
    return PROBLEMS[name].read(text, PROBLEMS.values(), most_boards)


def read(problem, text):
    """Give each board with its stated answer, or in English why it was refused."""
    return [
        render("en", found.error) if found.error else (found.board, found.stated)
        for found in read_boards(problem, text).boards
    ]
