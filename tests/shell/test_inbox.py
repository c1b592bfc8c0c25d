"""What the server makes of the browser's messages."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sharklab.boards.drafts import draft_data, draft_from_data
from sharklab.editor.editor_state import EditorState
from sharklab.editor.inbox import Inbox
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from tests.examples import adult, adult_boards, baby, baby_boards

# Tabs keep these across an upgrade. Add to this list; never change a line of it.
VERSION_1 = """{"version": 1, "token": "old", "done": 4, "editors": {
  "baby": {"code": null, "draft": {"n": 2, "entries": [[0, 0, 7], [0, 1, null], [2, 2, 9]],
    "settings": {"size": 3, "eaten": 1}}},
  "adult": {"code": null, "pasted": {"text": "2 2", "picked": 0},
    "draft": {"n": 2, "entries": [[0, 0, 2]], "settings": {"k": 5,
      "habits": [[2, 3, [[4, 3, 2, 1], [1, 2, 3, 4], [1, 2, 3, 4], [1, 2, 3, 4]]]]}}}}}"""


def new_editors():
    return {
        "baby": EditorState("baby", BABY, baby("90 00"), [BABY, ADULT], print),
        "adult": EditorState("adult", ADULT, adult("10 02"), [BABY, ADULT], print),
    }


def typed(number, cell, value, **more):
    edit = {"id": number, "editor": "baby", "kind": "cell", "table": "grid", "cell": cell}
    return {**edit, "value": value, **more}


def test_a_released_snapshot_opens_and_the_edits_after_it_apply():
    editors, snapshot = new_editors(), json.loads(VERSION_1)
    edits = [typed(4, [1, 0], 4), typed(5, [1, 1], 5)]
    Inbox().receive({"token": "old", "snapshot": snapshot, "edits": edits}, editors)
    assert editors["baby"].draft.resized(3).text() == "# size 3, eaten 1\n7 ? 0\n0 5 0\n0 0 9\n"
    assert editors["adult"].draft.text().startswith("2 1 5\n2 0\n0 0\n3\n4 3 2 1\n")
    assert not editors["adult"].past
    assert (editors["adult"].pasted.text, editors["adult"].tab) == ("2 2", "text")


def test_nothing_is_restored_over_another_link():
    editors, snapshot = new_editors(), json.loads(VERSION_1)
    editors["baby"].open(BABY.to_code(baby("91 11")))
    Inbox().receive({"token": "old", "snapshot": snapshot, "edits": [typed(5, [1, 1], 5)]}, editors)
    assert editors["baby"].draft.board() == baby("91 11")


def test_a_repeated_edit_counts_once_and_a_longer_number_is_one_step():
    inbox, editors = Inbox(), new_editors()
    edits = [typed(1, [0, 1], 3), typed(2, [1, 0], 1), typed(3, [1, 0], 12, amends=True)]
    edits.append({"id": 4, "editor": "baby", "kind": "undo"})
    for count in (2, 3, 4, 4):
        inbox.receive({"token": inbox.token, "edits": edits[:count]}, editors)
    assert editors["baby"].draft.board() == baby("93 00")


@given(baby_boards(), adult_boards(), st.integers(2, 4))
def test_a_stored_draft_comes_back_whole(sea, tank, n):
    for problem, board in ((BABY, sea), (ADULT, tank)):
        draft = problem.draft_of(board).resized(n).with_cells({(0, 0): None, (0, 1): 1.5})
        stored = json.loads(json.dumps(draft_data(draft)))
        assert draft_from_data(problem.draft_of(board).cleared(), stored) == draft


@pytest.mark.parametrize(
    ("old", "new"),
    [('"n": 2', '"n": 99'), ("[0, 0, 7]", "[0]"), ('"size": 3', '"size": "3"'), ("1,", "2,")],
)
def test_a_damaged_or_newer_snapshot_leaves_the_board_of_the_address(old, new):
    editors, snapshot = new_editors(), json.loads(VERSION_1.replace(old, new, 1))
    Inbox().receive({"token": "old", "snapshot": snapshot, "edits": []}, editors)
    assert editors["baby"].draft.board() == baby("90 00")


def test_back_and_then_forward_bring_a_draft_back():
    editor, code = new_editors()["baby"], BABY.to_code(baby("91 00"))
    editor.open(code)
    editor.edit(editor.draft.with_cells({(1, 0): 7}))
    editor.open(None)
    assert editor.draft.board() == baby("90 00")
    editor.open(code)
    assert editor.draft.cells == ((9, 1), (7, 0))


def test_a_pasted_row_that_does_not_fit_is_named_and_changes_nothing():
    inbox, editors = Inbox(), new_editors()
    edit = {**typed(1, [1, 1], None), "kind": "paste", "text": "1 2"}
    inbox.receive({"token": inbox.token, "edits": [edit]}, editors)
    assert editors["baby"].refusal.key == "paste.does_not_fit"
    assert editors["baby"].draft.board() == baby("90 00")


def receive_one(editors, **edit):
    inbox = Inbox()
    inbox.receive({"token": inbox.token, "edits": [{"id": 1, **edit}]}, editors)
    return inbox


@pytest.mark.parametrize(
    ("name", "before", "text", "after"),
    [
        ("baby", "000 010 009", "9 0\n0 1", "90 01"),
        ("baby", "000 010 009", "2 0\n0 3", "200 030 009"),
        ("adult", "100 000 002", "0 2\n1 0", "02 10"),
    ],
)
def test_a_whole_board_pasted_at_the_corner_mixes_with_nothing(name, before, text, after):
    editors, board = new_editors(), {"baby": baby, "adult": adult}[name]
    editors[name].load(board(before))
    receive_one(editors, editor=name, kind="paste", table="grid", cell=[0, 0], text=text)
    assert editors[name].board.cells == board(after).cells


def test_a_boxs_text_outlives_its_session():
    old, new = receive_one({}, editor="rows-box", kind="text", text="김"), Inbox()
    new.receive({"snapshot": old.snapshot({})}, {})
    assert new.texts == {"rows-box": "김"}
