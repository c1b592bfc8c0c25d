"""Real keys, 120 ms apart. Where keys could be dropped, the CPU is slowed 4×."""

import re

import pytest
from playwright.sync_api import expect

from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from tests.browser.driving import (
    KEY_MS,
    PHONE,
    click_table_cell,
    expect_grid,
    sample_address,
    set_number,
    slow_down,
    stat,
    table,
    table_cell,
    table_point,
    tool,
    type_cell,
    type_keys,
)
from tests.examples import adult, baby, rows

START = {
    "baby": BABY.address(baby("9000 0000 0000 0000")),
    "adult": ADULT.address(adult("1000 0000 0000 0002")),
}


def typing_page(visit, path, cell=(0, 0), **options):
    page = visit(path, **options)
    expect(page.locator(".js-plotly-plot").first).to_be_attached()
    click_table_cell(page, cell)
    return page


def separated(lines, between, end):
    return "".join(between.join(map(str, line)) + end for line in lines)


@pytest.mark.parametrize("name", START)
def test_every_way_of_typing_fills_the_right_cells(visit, name):
    page = typing_page(visit, START[name])
    slow_down(page)
    ways = [(" ", " "), ("⇥", "⇥"), ("→", "→"), (" ", "⏎"), ("⇥", "⇥⏎")]
    if name != "adult":
        ways += [("", ""), ("", "⏎")]
    values = [12, 0, 3, 10, 0, 1, 7] if name == "adult" else [5, 4, 3, 0, 1, 2, 6]
    for shift, (between, end) in enumerate(ways, 1):
        typed = [values[(shift + at) % 7] for at in range(6)]  # a row, and on into the next
        click_table_cell(page, (1, 0))
        type_keys(page, separated([typed[:4], typed[4:]], between, end))
        for at, value in enumerate(typed):
            expect(table_cell(page, divmod(4 + at, 4))).to_have_text(str(value))


def test_a_click_selects_the_cell_that_was_clicked(visit):
    page = typing_page(visit, START["baby"])
    slow_down(page)
    points = [table_point(page, (1, column)) for column in (0, 1, 2, 2, 3)]
    for point, digit in zip(points, "54136", strict=True):
        page.mouse.click(*point)
        type_keys(page, digit)
    for cell, digit in zip(range(4), "5436", strict=True):
        expect(table_cell(page, (1, cell))).to_have_text(digit)
    expect(table_cell(page, (1, 3))).to_have_attribute("aria-selected", "true")
    expect(page.locator("#portal input")).to_have_count(0)


def test_a_typed_board_runs_and_outlives_a_reload(visit):
    page = typing_page(visit, BABY.address(baby("900000 " + "000000 " * 5)))
    slow_down(page)
    board = baby("549024 420345 320566 212345 321654 666666")
    type_keys(page, separated(board.cells, "", ""))
    expect(stat(page, "answer")).to_have_text("61")
    expect(page).to_have_url(re.compile(re.escape(BABY.address(board)) + "$"))
    page.reload()
    expect_grid(page, board.cells)


def test_enter_returns_to_the_column_where_the_typing_began(visit):
    page = typing_page(visit, START["baby"], (1, 1))
    type_keys(page, "12⏎34⏎5↑6←1")
    expect_grid(page, rows("9000 0120 1640 0500"))


@pytest.mark.parametrize("name", START)
def test_undo_retraces_the_keys(visit, name):
    page = typing_page(visit, START[name], (1, 0))
    type_keys(page, "3 4 5 6↶↶1 2⌫")
    for column, digit in enumerate("3410"):
        expect(table_cell(page, (1, column))).to_have_text(digit)
    type_keys(page, "↷")
    expect(table_cell(page, (1, 3))).to_have_text("2")


def test_typing_goes_on_after_delete_and_after_an_undo_that_resizes(visit):
    page = typing_page(visit, START["baby"], (1, 0))
    type_keys(page, ["Delete", *"5412", "Backspace", "ArrowDown", "Backspace", "3"])
    expect_grid(page, rows("9000 5410 0003 0000"))
    set_number(page, "Board size N", 3)
    expect_grid(page, rows("900 541 000"))
    type_cell(page, (0, 0), "↶")
    expect_grid(page, rows("9000 5410 0003 0000"))
    type_keys(page, "↓6")
    expect(table_cell(page, (1, 0))).to_have_text("6")


def test_a_click_after_a_drag_out_of_the_table_selects_one_cell(visit):
    page = visit(BABY.address(baby("9000 1111 2222 3333")))
    x, y = table_point(page, (1, 1))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 400, y + 30, steps=8)
    page.mouse.up()
    type_cell(page, (3, 0), "⌫")
    expect_grid(page, [*rows("9000 1111 2222"), ["", 3, 3, 3]])
    expect(table(page).locator("td[aria-selected=true]")).to_have_count(1)
    page.mouse.move(900, 400, steps=4)
    type_keys(page, "12")
    expect(table(page).locator("td[aria-selected=true]")).to_have_id("glide-cell-2-3")


def test_a_korean_input_method_hides_no_key(visit):
    page = typing_page(visit, START["baby"], (1, 0))
    tools = page.context.new_cdp_session(page)
    hidden = {"key": "Process", "windowsVirtualKeyCode": 229}
    presses = [{**hidden, "code": code} for code in ("Digit5", "KeyA", "Numpad4", "Space")]
    presses += [{**hidden, "code": code} for code in ("Digit3", "Enter", "Digit2", "Digit1")]
    presses.append({"key": "ㅋ", "code": "KeyZ", "modifiers": 2})
    for press in presses:
        for kind in ("rawKeyDown", "keyUp"):
            tools.send("Input.dispatchKeyEvent", {"type": kind, **press})
        page.wait_for_timeout(KEY_MS)
    expect_grid(page, rows("9000 5430 2000 0000"))


def test_on_a_phone_the_keyboard_types(visit):
    page = visit(START["baby"], **PHONE)
    expect(stat(page, "answer")).to_have_text("0")
    page.touchscreen.tap(*table_point(page, (1, 0)))
    expect(page.get_by_label("The number in this cell")).to_be_focused()
    page.keyboard.insert_text("3")
    tools = page.context.new_cdp_session(page)
    tools.send("Input.imeSetComposition", {"text": "1", "selectionStart": 1, "selectionEnd": 1})
    page.keyboard.insert_text("1")
    type_keys(page, "⏎1")
    expect_grid(page, rows("9000 3100 1000 0000"))
    expect(stat(page, "answer")).to_have_text("4")


def test_escape_then_tab_leaves_the_table(visit):
    page = typing_page(visit, START["baby"], (1, 1))
    type_keys(page, ["1", "Escape", "Tab"])
    expect(table(page).locator(":focus")).to_have_count(0)
    expect(table_cell(page, (1, 1))).to_have_text("1")


def paste_into_table(page, cell, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    click_table_cell(page, cell)
    page.keyboard.press("Control+v")


def test_a_block_a_board_or_a_broken_text_can_be_pasted_into_the_table(visit):
    page = visit(START["baby"], permissions=["clipboard-read", "clipboard-write"])
    paste_into_table(page, (1, 1), "1\t\t2\r\n3\t4\t5\r\n")
    expect_grid(page, rows("9000 0102 0345 0000"))
    paste_into_table(page, (2, 2), "3\n9 0 2\n3 0 0\n1 0 1\n")
    expect_grid(page, rows("902 300 101"))
    paste_into_table(page, (0, 0), "2\n9 0\n1")
    expect(page.locator("textarea")).to_have_value("2\n9 0\n1")
    expect(page.get_by_role("alert")).to_contain_text("Line")
    expect_grid(page, rows("902 300 101"))


def test_a_wide_table_scrolls_by_wheel_and_follows_the_typing(visit):
    page = visit(sample_address("adult", "full"))
    page.mouse.move(*table_point(page, (3, 3)))
    last = table(page).locator(".ruler span").last
    expect(last).not_to_be_in_viewport()
    page.mouse.wheel(600, 0)
    expect(last).to_be_in_viewport(ratio=0.9)
    click_table_cell(page, (0, 19))
    type_keys(page, "901 902")
    expect(table_cell(page, (0, 19))).to_have_text("901")
    expect(table_cell(page, (1, 0))).to_have_text("902")
    expect(last).not_to_be_in_viewport()


def test_a_wide_table_scrolls_by_swipe(visit):
    page = visit(sample_address("adult", "full"), **PHONE)
    expect(stat(page, "answer")).to_have_text("-1")
    x, y = table_point(page, (10, 8))
    tools = page.context.new_cdp_session(page)
    swipe = [("touchStart", [{"x": x, "y": y}])]
    swipe += [("touchMove", [{"x": x - 25 * step, "y": y}]) for step in range(1, 11)]
    for kind, points in [*swipe, ("touchEnd", [])] * 2:
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_timeout(20)
    expect(table(page).locator(".ruler span").last).to_be_in_viewport(ratio=0.9)


def test_a_preference_swaps_and_its_table_neither_moves_nor_sorts(visit):
    page = visit(sample_address("adult", "retreat"), viewport={"width": 1366, "height": 1100})
    page.get_by_text("Facings and preferences").click()
    lines = page.get_by_test_id("stDataFrameResizable").nth(2)

    def expect_line(row, codes):
        cells = lines.locator("tbody tr").nth(row).locator("td:not(:first-child)")
        expect(cells).to_have_text([re.compile(f"{code}$") for code in codes])

    def distance_from_grid():
        return lines.bounding_box()["y"] - table(page).bounding_box()["y"]

    expect_line(0, "1432")
    expect(page.locator("html")).to_have_attribute("data-takes-keys", "")
    top = distance_from_grid()
    lines.click(position={"x": 105, "y": 15})
    lines.click(position={"x": 105, "y": 48})
    page.keyboard.press("Enter")
    page.get_by_role("option", name="↓ 2").click()
    expect_line(0, "2431")
    expect(page.get_by_role("alert")).to_have_count(0)
    tool(page, page.get_by_text("↶ Undo")).click()
    expect_line(0, "1432")
    lines.click(position={"x": 105, "y": 76})
    type_keys(page, "43217")
    expect(page.get_by_role("alert")).to_contain_text("need four directions")
    expect_line(1, "4321")
    assert distance_from_grid() == pytest.approx(top, abs=1)
