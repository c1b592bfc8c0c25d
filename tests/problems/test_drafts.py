from random import Random

import pytest
from hypothesis import given

from sharklab.editor import edits
from sharklab.editor.editor_state import EditorState
from sharklab.editor.edits import block_of
from sharklab.problems.adult import ADULT
from sharklab.problems.adult.draft import LINES, Habits
from sharklab.problems.baby import BABY
from solvers.adult.generate import ending_board
from tests.examples import adult, adult_boards, baby, baby_boards

TANK = ADULT.samples["three-collide"]


def test_resizing_keeps_the_cells_that_fit():
    draft = BABY.draft_of(baby("912 345 600"))
    assert draft.resized(2).board() == baby("91 34")
    assert draft.resized(4).board() == baby("9120 3450 6000 0000")


@given(baby_boards(), adult_boards())
def test_what_a_smaller_board_cuts_off_comes_back(sea, tank):
    for problem, board in ((BABY, sea), (ADULT, tank)):
        assert problem.draft_of(board).resized(2).resized(3).resized(board.n).board() == board


def test_a_shark_that_is_cut_off_is_renumbered_last_and_keeps_its_lines():
    draft = ADULT.draft_of(adult("200 030 001")).with_entries(LINES, {(0, 0): 4}).resized(2)
    board = draft.renumbered().resized(3).board()
    assert (board.starts, board.preferences[2][0]) == ([(0, 0), (1, 1), (2, 2)], (4, 2, 3, 1))


@pytest.mark.parametrize(
    ("text", "block"),
    [
        ("1 2\n3, 4\n", ((1, 2), (3, 4))),
        ("\t2\r\n3\t\r\n", ((0, 2), (3, 0))),
        ("↑ 1\t↓ 2", ((1, 2),)),
        ("2\n9 1\n1 1", None),
        ("1 x", None),
        (" ", None),
    ],
)
def test_a_pasted_block_is_rows_of_one_length(text, block):
    assert block_of(text) == block


def test_a_cut_off_shark_that_is_typed_again_is_on_the_board_and_stays_one():
    small = ADULT.draft_of(adult("100 000 002")).resized(2)
    draft = small.with_cells({(1, 1): 2})
    assert (draft.cut_off_notes(), draft.resized(3).board().starts) == ([], [(0, 0), (1, 1)])
    assert draft.with_cells({(1, 1): 25}).cut_off_notes() == small.cut_off_notes() != []
    sea = BABY.draft_of(baby("000 001 009")).resized(2).with_cells({(0, 0): 9})
    assert sea.resized(3).board() == baby("900 001 000")


def test_one_direction_swaps_but_a_pasted_line_stays_as_it_is():
    draft = ADULT.draft_of(adult("10 02"))
    assert draft.with_entries(LINES, {(5, 0): 3}).table(LINES)[5] == (3, 2, 1, 4)
    pasted = {(5, rank): code for rank, code in enumerate((2, 2, 1, 3))}
    assert draft.with_entries(LINES, pasted).table(LINES)[5] == (2, 2, 1, 3)


def test_a_moved_shark_keeps_its_lines():
    moved = ADULT.draft_of(TANK).with_cells({TANK.starts[1]: 0}).with_cells({(0, 0): 2}).board()
    assert (moved.facings, moved.preferences) == (TANK.facings, TANK.preferences)


def test_a_new_shark_gets_default_lines():
    assert ADULT.draft_of(TANK).with_cells({(0, 0): 4}).board().preferences[3] == Habits().lines


def test_renumbered_sharks_take_their_lines_with_them():
    board = ADULT.draft_of(TANK).with_cells({TANK.starts[0]: 0}).renumbered().board()
    assert (board.starts, board.preferences) == (TANK.starts[1:], TANK.preferences[1:])


@given(baby_boards(), adult_boards())
def test_a_draft_reads_as_its_board_and_clears_to_a_valid_one(sea, tank):
    for problem, board in ((BABY, sea), (ADULT, tank)):
        assert problem.draft_of(board).text() == problem.to_text(board)
        assert problem.draft_of(board).cleared().board().n == board.n


def test_fish_are_painted_round_the_shark():
    painted = BABY.draft_of(baby("90 01")).painted("3", [(0, 0), (0, 1)])
    assert painted.board() == baby("93 01")
    assert painted.painted("water", [(1, 1)]).board() == baby("93 00")


@pytest.mark.parametrize(
    ("problem", "before", "stroke", "after"),
    [
        (BABY, baby("90 01"), {"brush": "move", "cells": [0, 3]}, baby("10 09")),
        (BABY, baby("90 01"), {"brush": "move", "cells": [1, 3]}, baby("90 01")),
        (BABY, baby("90 01"), {"brush": "move", "cells": [0, 4]}, baby("90 01")),
        (BABY, baby("90 01"), {"brush": "number", "cells": [1], "value": 9}, baby("09 01")),
        (BABY, baby("90 01"), {"brush": "number", "cells": [1], "value": 1}, baby("91 01")),
        (ADULT, adult("10 02"), {"brush": "number", "cells": [1], "value": 2}, adult("12 00")),
    ],
)
def test_a_stroke_on_the_picture_swaps_pieces_and_never_doubles_a_shark(
    problem, before, stroke, after
):
    editor = EditorState(problem.name, problem, before, [BABY, ADULT], print)
    edits.apply(editor, {"kind": "stroke", **stroke})
    assert (editor.board, editor.error) == (after, None)
    editor.undo()
    assert editor.board == before


def test_a_shark_is_turned_removed_and_placed_again_under_its_number():
    draft = ADULT.draft_of(adult("100 000 002")).painted("turn", [(0, 0), (0, 1)])
    draft = draft.painted("remove", [(0, 0)]).painted("place", [(1, 1), (2, 2), (2, 0)])
    assert draft.board().starts == [(1, 1), (2, 2), (2, 0)]
    assert draft.board().facings == (4, 1, 1)


def test_undo_and_redo_pass_through_invalid_drafts():
    editor = EditorState("baby", BABY, baby("90 00"), [BABY, ADULT], print)
    editor.edit(editor.draft.with_cells({(0, 1): 7}))
    editor.load(baby("91 11"))
    editor.undo()
    assert (editor.draft.cells[0], editor.board) == ((9, 7), baby("90 00"))
    assert editor.error
    editor.redo()
    assert (editor.board, editor.error) == (baby("91 11"), None)
    editor.undo()
    editor.load(baby("92 22"))
    editor.redo()
    assert editor.board == baby("92 22")


@pytest.mark.parametrize(("n", "m"), [(2, 0), (2, 4), (5, 4), (20, 2), (20, 200)])
def test_random_adult_boards_end_and_follow_their_seed(n, m):
    boards = [ending_board(Random(seed), n, m) for seed in (1, 2, 1)]
    assert all(ADULT.solve(board) > 0 for board in boards)
    assert boards[0] == boards[2] != boards[1]
