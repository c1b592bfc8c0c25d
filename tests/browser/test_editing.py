import re

import pytest
from playwright.sync_api import expect

from sharklab.problems.baby import BABY
from tests.browser.driving import (
    choose,
    click_table_cell,
    heat,
    open_tab,
    sample_address,
    seek,
    sentence,
    set_number,
    stat,
    table_cell,
    table_point,
    tool,
    type_cell,
)
from tests.examples import baby

SEA = BABY.address(baby("900 000 001"))
DRAWN = "document.querySelector('.js-plotly-plot')?._fullData?.[0].z"


def test_edits_in_a_row_all_count_and_the_player_stays(visit):
    page = visit(SEA)
    page.get_by_test_id("player").evaluate("player => player.dataset.original = 'yes'")
    type_cell(page, (0, 1), 3)
    type_cell(page, (1, 1), 3)
    type_cell(page, (0, 2), 1)
    expect(stat(page, "answer")).to_have_text("6")
    assert heat(page) == [[0, None, 6], [1, None, 5], [2, 3, 4]]
    expect(page.get_by_test_id("player")).to_have_attribute("data-original", "yes")


def test_an_invalid_board_is_kept_named_and_given_no_answer(visit):
    page = visit(SEA)
    type_cell(page, (1, 2), 7)
    expect(page.get_by_role("alert")).to_contain_text("Cell (1, 2) holds 7. Use 0 for water")
    expect(sentence(page)).to_contain_text("Cell (1, 2) holds 7")
    expect(stat(page, "answer")).to_have_count(0)
    assert page.url.endswith(SEA)
    page.get_by_role("link", name="Adult Shark").click()
    expect(stat(page, "answer")).to_have_text("21")
    page.get_by_role("link", name="Baby Shark").click()
    expect(table_cell(page, (1, 2))).to_have_text("7")
    click_table_cell(page, (1, 2))
    page.keyboard.press("Delete")
    expect(page.get_by_role("alert")).to_contain_text("Cell (1, 2) is blank")
    type_cell(page, (1, 2), 1)
    expect(stat(page, "answer")).to_have_text("4")
    expect(sentence(page)).to_contain_text("(1, 2)")


def test_a_sample_of_the_same_size_replaces_the_edits(visit):
    page = visit(sample_address("baby", "detour"))
    type_cell(page, (0, 0), 1)
    expect(page.get_by_placeholder("Your own board")).to_have_value("")
    choose(page.get_by_role("combobox", name="Sample board"), "A tie in one row")
    expect(stat(page, "answer")).to_have_text("8")
    expect(table_cell(page, (0, 0))).to_have_text("0")


def test_resizing_and_the_starting_size(visit):
    page = visit(BABY.address(baby("920 000 001")))
    set_number(page, "Board size N", 2)
    expect(stat(page, "answer")).to_have_text("0")
    tool(page, page.get_by_text("Starting size and meals")).click()
    set_number(page, "Size", 3)
    expect(stat(page, "answer")).to_have_text("1")
    expect(page.get_by_text("has no judge format")).to_be_visible()


def back_twice(page):
    """Go back again as soon as the first Back is taken, and so before the server answers it."""
    page.evaluate("addEventListener('popstate', () => setTimeout(() => history.back()), {once: 1})")
    page.evaluate("history.back()")


def test_two_quick_backs_undo_two_changes(visit):
    page = visit(SEA)
    first_address = page.url
    for n in (4, 5):
        set_number(page, "Board size N", n)
        expect(table_cell(page, (n - 1, n - 1))).to_be_attached()
    back_twice(page)
    expect(page.get_by_label("Board size N", exact=True)).to_have_value("3")
    expect(page).to_have_url(first_address)

    page.get_by_role("link", name="Adult Shark").click()
    expect(page.locator("h1")).to_have_text("Adult Shark")
    page.get_by_text("한국어").click()
    expect(page.locator("h1")).to_have_text("어른 상어")
    back_twice(page)
    expect(page.locator("h1")).to_have_text("Baby Shark")


def test_pages_language_reload_and_back_keep_both_boards(visit):
    page = visit(SEA)
    type_cell(page, (0, 2), 1)
    expect(page).to_have_url(re.compile("baby=1-901000001"))
    type_cell(page, (2, 0), 1)
    expect(stat(page, "answer")).to_have_text("6")
    page.go_back()
    expect(stat(page, "answer")).to_have_text("4")
    page.go_forward()
    expect(stat(page, "answer")).to_have_text("6")
    page.get_by_role("link", name="Adult Shark").click()
    expect(page.locator("h1")).to_have_text("Adult Shark")
    set_number(page, "Smell lasts k", 9)
    expect(page).to_have_url(re.compile("adult=1-6-9-"))
    page.wait_for_function(f"{DRAWN}?.flat().includes(39)")  # shark 4's cell, with k = 9
    seek(page, 2)
    page.get_by_text("한국어").click()
    expect(page.locator(".sl-position")).to_contain_text("2초")
    page.reload()
    expect(page.get_by_label("냄새 지속 k")).to_have_value("9")
    page.get_by_role("link", name="아기 상어").click()
    expect(stat(page, "answer")).to_have_text("6")


def test_the_browsers_language_is_the_default(visit):
    expect(sentence(visit("baby", locale="ko-KR"))).to_contain_text("가장 위")
    expect(sentence(visit("baby?lang=en", locale="ko-KR"))).to_contain_text("topmost")


def test_streamlits_own_words_follow_the_language(visit):
    page = visit("baby?lang=ko")
    open_tab(page, "텍스트")
    expect(page.get_by_test_id("stFileUploaderDropzone")).to_contain_text("파일 고르기")
    page.locator("textarea").press_sequentially(" ")
    expect(page.get_by_text("+Enter를 누르면 적용됩니다")).to_be_visible()
    page.locator("textarea").press("Backspace")
    page.get_by_text("English").click()
    expect(page.get_by_test_id("stFileUploaderDropzone")).to_contain_text("Upload")


def test_a_damaged_link_says_so_and_the_message_does_not_move_the_table(visit):
    page = visit(SEA[:-3])
    expect(page.get_by_role("alert")).to_contain_text("This link is damaged")
    expect(stat(page, "answer")).to_have_text("50")
    before = table_point(page, (0, 0))
    type_cell(page, (0, 0), 1)
    expect(stat(page, "answer")).not_to_have_text("50")
    assert table_point(page, (0, 0)) == before


@pytest.mark.parametrize("name", ["baby", "adult", "board"])
def test_a_damaged_link_to_a_failing_board_says_so(visit, name):
    page = visit(f"debug?way=board&{name}=1-9000")
    expect(page.get_by_role("alert")).to_contain_text("This link is damaged")


def test_a_link_opens_as_a_chat_app_left_it(visit):
    page = visit(f"baby?lang=en&amp;baby={BABY.to_code(baby('902 300 101'))})에서")
    expect(stat(page, "answer")).to_have_text("8")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_gap_in_the_numbers_is_closed_with_one_click(visit):
    page = visit(sample_address("adult", "three-collide"))
    type_cell(page, (2, 2), 0)
    expect(page.get_by_role("alert")).to_contain_text("shark 2 is missing")
    page.get_by_role("button", name="Renumber the sharks").click()
    expect(stat(page, "left")).to_have_text("2 / 2")
    expect(table_cell(page, (1, 3))).to_have_text("2")


def test_a_field_that_loads_late_does_not_edit_the_board(visit, app_url):
    page = visit("_stcore/health")
    late = []
    page.route("**/NumberInput*.js", lambda route: late.append(route))
    page.goto(f"{app_url}/adult")
    page.get_by_text("Facings and preferences").click()
    expect(page.get_by_text("Each row is one shark")).to_be_visible()
    assert late
    for route in late:
        route.continue_()
    expect(page.get_by_label("Board size N")).to_have_value("6")
