from dataclasses import asdict, replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from sharklab.problems.adult import ADULT
from solvers import AdultBoard, BoardError, solve_adult
from solvers.adult.fast_forward import FastForward
from solvers.adult.rules import AdultRules
from solvers.grid import occupied
from tests.examples import adult, adult_boards, examples, rows
from tests.programs import run_program

SAMPLES = ADULT.samples


def plain_seconds(board):
    seconds = []

    def watch(frame, event, _line):
        if event == "return":
            names = frame.f_globals
            row, col, timer = names["row"], names["col"], names["timer"]
            sharks = [
                {"id": shark, "cell": (row[shark], col[shark]), "facing": names["facing"][shark]}
                for shark in names["sharks"]
                if names["alive"][shark]
            ]
            smells = [
                {"cell": (r, c), "owner": owner, "left": timer[r][c]}
                for (r, c), owner in occupied(names["owner"]).items()
            ]
            seconds.append({"sharks": sharks, "smells": smells})
        return frame.f_code.co_name == "leave_smell"

    (answer,) = run_program("adult", ADULT.to_text(board), watch)
    return {"answer": answer, "seconds": seconds}


@given(adult_boards())
@examples(120)
@example(SAMPLES["second-1000"])
@example(SAMPLES["second-1001"])
@example(SAMPLES["full"])
@pytest.mark.slow
def test_every_second_is_the_plain_solutions(board):
    assert ADULT.trace.data(board) == plain_seconds(board)


def test_second_1000_counts_and_second_1001_does_not():
    assert solve_adult(SAMPLES["second-1000"]) == 1000
    late = AdultRules(SAMPLES["second-1001"])
    assert late.answer() == -1
    assert late.second == 1000
    assert late.tick().driven_out == {2: 1}


def test_the_lowest_number_drives_out_all_the_others():
    tank = AdultRules(SAMPLES["three-collide"])
    assert [second.driven_out for second in tank.seconds()] == [{}, {}, {2: 1, 3: 1}]


@pytest.mark.parametrize(
    ("change", "key", "facts"),
    [
        ({"cells": rows("10 00")}, "too_few_sharks", {"count": 1}),
        ({"cells": rows("10 01")}, "shark_twice", {"cell": (1, 1)}),
        ({"cells": rows("10 03")}, "number_gap", {"missing": 2, "cell": (1, 1)}),
        ({"cells": rows("12 30")}, "boxed_in", {"shark": 1, "cell": (0, 0)}),
        ({"cells": [[1, -2], [0, 2]]}, "not_a_shark", {"cell": (0, 1)}),
        ({"k": 0}, "smell_life", {"k": 0}),
        ({"k": 1001}, "smell_life", {"k": 1001}),
        ({"facings": [1]}, "shark_count", {"facings": 1}),
        ({"facings": [1, 5]}, "facing", {"shark": 2}),
        ({"preferences": [[[1, 2, 3, 4]] * 3] * 2}, "line_count", {"shark": 1}),
        ({"preferences": [[[1, 2, 3, None]] * 4] * 2}, "line_codes", {"shark": 1, "facing": 1}),
        ({"preferences": [[[1, 2, 2, 4]] * 4] * 2}, "line_repeats", {"twice": 2, "missing": 3}),
    ],
)
def test_a_broken_board_is_refused_with_the_place_and_the_cause(change, key, facts):
    with pytest.raises(BoardError) as refusal:
        AdultBoard(**{**asdict(adult("10 02")), **change})
    assert refusal.value.message.key == f"board.{key}"
    assert facts.items() <= refusal.value.message.args.items()


@given(adult_boards(), st.sampled_from([2, 3, 4, 5, 6, 7, 9, 30, 500, 997, 1000]))
@examples(300)
def test_skipping_repeats_changes_nothing(board, k):
    skipped, played = FastForward(replace(board, k=k)), AdultRules(replace(board, k=k))
    assert list(skipped.seconds()) == list(played.seconds())
    assert (skipped.second, skipped.marked_at) == (played.second, played.marked_at)
