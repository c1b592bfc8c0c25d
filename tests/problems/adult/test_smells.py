from itertools import islice

import pytest
from hypothesis import given

from sharklab.problems.adult import ADULT
from sharklab.problems.adult.lesson import fork, timers_seen
from sharklab.problems.adult.programs import timekeeping
from solvers.adult.mistakes import SmellShort
from solvers.adult.rules import AdultRules
from solvers.runs import StuckError
from tests.examples import adult_boards, examples


@pytest.mark.parametrize(
    ("clock", "rules"),
    [("fade_last", AdultRules), ("fade_first", AdultRules), ("mixed", SmellShort)],
)
@given(adult_boards())
@examples(50)
def test_each_shown_clock_blocks_the_cells_that_its_rules_do(clock, rules, board):
    tank = rules(board)
    smell = dict.fromkeys(board.starts, board.k)

    def move(seen):
        assert seen.keys() == tank.owner.keys()
        tank.tick()
        return list(tank.sharks)

    try:
        for _ in range(30):
            getattr(timekeeping, clock)(smell, board.k, move)
    except StuckError:
        assert rules is SmellShort


def test_the_timer_table():
    assert timers_seen("fade_last", 3) == [3, 2, 1, None]
    assert timers_seen("fade_first", 3) == [2, 1, 0, None]
    assert timers_seen("mixed", 3) == [2, 1, None, None]


def test_the_first_board_has_shark_one_drive_out_the_one_asked_about():
    board = ADULT.samples["same-cell"]
    found, tank = fork(board, "one-at-a-time"), AdultRules(board)
    assert tank.tick().driven_out == {found.shark: 1}
    assert tank.sharks == {found.right: 1}


def test_the_second_board_turns_on_a_timer_of_one():
    board = ADULT.samples["last-second"]
    found, tank = fork(board, "smell-short"), AdultRules(board)
    list(islice(tank.seconds(), found.second))
    assert (found.second + 1, tank.timer(found.wrong)) == (4, 1)
