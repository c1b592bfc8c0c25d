"""Editing on the picture: by mouse, by keyboard and by touch."""

from playwright.sync_api import expect

from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from tests.browser.driving import (
    PHONE,
    board_point,
    click_cell,
    drag,
    expect_grid,
    press,
    push,
    scrubber,
    seek,
    stat,
    table_cell,
    tool,
    type_keys,
)
from tests.examples import adult, baby, rows

SEA = BABY.address(baby("900 000 011"))
TANK = ADULT.address(adult("100 000 002"))


def opened(visit, path, **options):
    page = visit(path, **options)
    expect(page.locator(".sl-palette")).to_be_visible()
    return page, page.locator(".sl-board")


def test_a_drag_moves_a_piece_says_what_that_did_and_is_undone(visit):
    page, _ = opened(visit, SEA)
    drag(page, 3, (2, 2), (0, 2))
    expect_grid(page, rows("901 000 010"))
    expect(page.get_by_test_id("effect")).to_have_text("5, was 4; the runs part at meal 1")
    drag(page, 3, (2, 1), (2, 0))
    expect(page.get_by_test_id("effect")).to_have_text("6, was 5; the runs part at meal 2")
    press(page, "effect")
    expect(scrubber(page)).to_have_value("1")
    type_keys(page, "↶↶")
    expect_grid(page, rows("900 000 011"))


def test_a_drag_on_the_first_page_goes_on_in_the_editor(visit):
    page, _ = opened(visit, "")
    drag(page, 7, (3, 3), (0, 0))
    expect(table_cell(page, (0, 0))).to_have_text("9")
    expect(stat(page, "answer")).to_have_text("44")


def test_a_cell_is_typed_and_a_piece_moved_from_the_keyboard(visit):
    page, board = opened(visit, SEA)
    click_cell(board, 3, (1, 1))
    type_keys(page, "3")
    expect_grid(page, rows("900 030 011"))
    board.focus()
    type_keys(page, ["Shift+ArrowUp", "ArrowRight", "9"])
    expect_grid(page, rows("039 000 011"))
    page.reload()
    expect_grid(page, rows("039 000 011"))


def test_an_edit_begun_in_mid_run_only_goes_back_to_the_start(visit):
    page, board = opened(visit, SEA)
    seek(page, 1)
    drag(page, 3, (2, 2), (0, 2))
    expect(scrubber(page)).to_have_value("0")
    expect(page.get_by_test_id("effect")).to_contain_text("start")
    click_cell(board, 3, (1, 0))
    type_keys(page, "2")
    expect_grid(page, rows("900 200 011"))


def test_painting_clearing_and_undoing(visit):
    page, _ = opened(visit, BABY.address(baby("900 000 000")))
    press(page, "brush_1")
    drag(page, 3, (2, 0), (2, 2))
    expect_grid(page, rows("900 000 111"))
    tool(page, page.get_by_text("Clear", exact=True)).click()
    expect_grid(page, rows("900 000 000"))
    press(page, "undo")
    expect(stat(page, "answer")).to_have_text("4")
    push(page, "↷ Redo")
    expect(stat(page, "answer")).to_have_text("0")


def test_a_click_follows_a_shark_and_r_turns_it(visit):
    page, board = opened(visit, TANK)
    click_cell(board, 3, (2, 2))
    expect(page.locator("[data-table^=options_]")).to_be_visible()
    assert page.url.endswith(TANK)
    type_keys(page, "r")
    expect(page.locator("[data-table=sharks_title] tbody tr").nth(1)).to_contain_text("(2, 2)→4")


def test_a_finger_moves_only_a_piece_that_it_has_tapped(visit):
    page, board = opened(visit, TANK, **PHONE)
    tools = page.context.new_cdp_session(page)

    def swipe(start, end):
        (x, y), (to_x, to_y) = (board_point(board, 3, cell) for cell in (start, end))
        path = [{"x": x + (to_x - x) * at / 8, "y": y + (to_y - y) * at / 8} for at in range(9)]
        for kind, points in zip(["Start", *["Move"] * 8, "End"], [*zip(path), []], strict=True):
            tools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    swipe((2, 2), (2, 0))
    page.touchscreen.tap(*board_point(board, 3, (0, 0)))
    swipe((0, 0), (1, 0))
    expect_grid(page, rows("000 100 002"))
    for brush in ("place", "turn"):
        page.locator(f"[data-action=brush_{brush}]").tap()
        page.touchscreen.tap(*board_point(board, 3, (1, 1)))
    expect(page.locator("[data-table=sharks_title] tbody tr").nth(2)).to_contain_text("(1, 1)→4")
    for part in (board, page.get_by_test_id("effect")):
        expect(part).to_be_in_viewport(ratio=1)
