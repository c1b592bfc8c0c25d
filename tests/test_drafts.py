from sharklab.boards.drafts import Habits, draft_of
from sharklab.boards.samples import samples
from tests.boards import baby

TANK = samples("adult")["three-collide"]


def test_resizing_keeps_the_cells_that_fit():
    draft = draft_of(baby("912 345 600"))
    assert draft.resized(2).board() == baby("91 34")
    assert draft.resized(4).board() == baby("9120 3450 6000 0000")


def test_a_moved_shark_keeps_its_lines():
    moved = draft_of(TANK).with_cells({TANK.starts[1]: 0}).with_cells({(0, 0): 2}).board()
    assert (moved.facings, moved.preferences) == (TANK.facings, TANK.preferences)


def test_a_new_shark_gets_default_lines():
    assert draft_of(TANK).with_cells({(0, 0): 4}).board().preferences[3] == Habits().lines


def test_renumbered_sharks_take_their_lines_with_them():
    board = draft_of(TANK).with_cells({TANK.starts[0]: 0}).renumbered().board()
    assert (board.starts, board.preferences) == (TANK.starts[1:], TANK.preferences[1:])
