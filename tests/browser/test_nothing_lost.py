"""Work in two tabs, with no storage, with no server, and across a reload."""

import re

from playwright.sync_api import expect

from sharklab.problems.baby import BABY
from tests.browser.driving import (
    choose,
    click_cell,
    keyed,
    open_tab,
    press,
    scrubber,
    seek,
    sentence,
    set_number,
    shared_text,
    stat,
    unfolded,
)
from tests.browser.test_exercises import answer
from tests.classroom.examples import MIXED, row

NO_STORAGE = "Storage.prototype.setItem = () => { throw new Error('full'); }"
LOSE_MESSAGES = """() => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    if (!window.isCutOff) send.call(this, message);
  };
  window.isCutOff = true;
}"""


def test_two_tabs_of_an_exercise_share_their_answers(visit):
    older = visit(f"{MIXED.address}&at=1")
    answer(older, 4, (0, 3), "Right")
    newer = older.context.new_page()
    newer.goto(older.url)
    press(newer, "next")
    answer(newer, 4, (3, 0), "Right")
    expect(stat(older, "tally")).to_have_text("2 / 2")
    press(older, "step-summary")
    expect(older.locator(".sl-cover h1")).to_contain_text("2 of 4 right")


def test_an_exercise_says_when_it_cannot_keep_answers_or_reach_the_server(visit):
    page = visit(f"{MIXED.address}&at=1")
    expect(stat(page, "tally")).to_have_text("0 / 0")
    page.evaluate(f"() => {{ {NO_STORAGE} }}")
    page.evaluate(LOSE_MESSAGES)
    click_cell(page.locator(".sl-board"), 4, (0, 3))
    expect(page.locator(".sl-player .sl-loss")).to_contain_text("would not save")
    expect(page.locator(".sl-stale")).to_contain_text("not answering")
    press(page, "skip")
    page.evaluate("window.isCutOff = false")
    expect(stat(page, "tally")).to_have_text("1 / 1")
    expect(page.locator(".sl-stale")).to_be_empty()

    state = page.locator("[data-test-connection-state]")
    state.evaluate("app => app.dataset.testConnectionState = 'PINGING_SERVER'")
    press(page, "next")
    state.evaluate("app => app.dataset.testConnectionState = 'CONNECTED'")
    expect(page.locator(".sl-stale")).to_be_empty()
    press(page, "next")
    expect(sentence(page)).to_contain_text("Question 2")


def test_practice_keeps_each_boards_tally(visit, app_url):
    first, other = (MIXED.tasks[0].problem.address(MIXED.tasks[0].board), "baby?lang=en")
    page = visit(f"{first}&practice=1")
    answer(page, 4, (0, 3), "Right")
    page.goto(f"{app_url}/{other}&practice=1")
    press(page, "skip")
    expect(stat(page, "tally")).to_have_text("0 / 1")
    page.goto(f"{app_url}/{first}&practice=1")
    expect(stat(page, "tally")).to_have_text("1 / 1")


def test_boxes_keep_their_text_while_it_is_still_being_typed(visit):
    page = visit("teach?tab=exercise")
    boards, rows = (keyed(page, f"{name}-box").locator("textarea") for name in ("boards", "rows"))
    boards.fill("2\n9 1")
    open_tab(page, "Read the results")
    rows.fill(row("Ann", "3", ""))
    page.reload()
    expect(keyed(page, "overview")).to_contain_text("1 student")
    page.reload()
    expect(keyed(page, "overview")).to_contain_text("1 student")
    page.get_by_role("tab").nth(1).click()
    page.get_by_text("한국어").click()
    expect(page.get_by_role("tab").first).not_to_contain_text("plan")
    expect(boards).to_have_value("2\n9 1")

    page = visit("baby")
    open_tab(page, "Text")
    keyed(page, "baby-text").locator("textarea").fill("3\n9 1")
    page.reload()
    expect(keyed(page, "baby-text").locator("textarea")).to_have_value("3\n9 1")


def test_the_view_outlives_a_reload_and_another_page_but_not_a_link(visit, app_url):
    page = visit("baby")
    press(page, "code")
    page.locator(".sl-details button").nth(1).click()
    seek(page, 7)
    for leave in (lambda: None, page.get_by_role("link", name="Adult Shark").click):
        leave()
        page.goto(f"{app_url}/baby")
        expect(scrubber(page)).to_have_value("7")
        expect(page.locator(".sl-details button").nth(1)).to_have_attribute("aria-pressed", "true")
        expect(page.locator(".sl-running").first).to_be_visible()
    page.goto(f"{app_url}/baby?frame=2")
    expect(scrubber(page)).to_have_value("2")


def test_a_second_number_takes_the_place_of_the_first(visit):
    page = visit("adult")
    field = unfolded(page.locator("[data-action=second]"))
    field.click()
    for second in ("10", "20", "20", "3"):
        page.keyboard.type(second)
        page.keyboard.press("Enter")
        expect(field).to_have_value(second)


def test_a_comparisons_link_keeps_its_frame_and_names_the_mistake(visit):
    page = visit("debug?mistake=first-found")
    seek(page, 3)
    page.goto(shared_text(page).input_value())
    expect(scrubber(page)).to_have_value("3")
    expect(page.locator(".sl-player")).to_contain_text("Eats the first food found")


def test_links_leave_out_the_path_of_community_clouds_frame(visit, app_url):
    page = visit("teach?lang=ko")
    expect(page.locator(".sl-handout textarea")).to_have_value(re.compile("lang=ko"))
    page.evaluate("history.replaceState(null, '', '/~/+/teach?lang=ko')")
    link = page.locator("[class*=st-key-part-] a").first
    link.focus()
    expect(link).to_have_attribute("href", f"{app_url}/learn?problem=baby&lang=ko")


def test_an_error_shows_while_the_last_preference_line_is_in_view(visit):
    page = visit("adult")
    keyed(page, "adult-habits").locator("summary").click()
    lines = page.get_by_test_id("stDataFrame").nth(2)
    lines.click(position={"x": 150, "y": 60})
    page.keyboard.press("Delete")
    expect(keyed(page, "messages-adult").get_by_test_id("stAlert")).to_be_in_viewport(ratio=1)


def test_an_embed_in_a_blogs_column_shows_its_lit_code(visit):
    address = f"embed?baby={BABY.to_code(BABY.samples['full'])}&code=1&frame=1"
    page = visit(address, viewport={"width": 720, "height": 760})
    expect(page.locator(".sl-running").first).to_be_in_viewport()
    expect(page.locator(".sl-code")).to_be_in_viewport(ratio=0.99)


def test_the_lists_are_tied_to_the_order_and_to_which_is_the_row(visit):
    page = visit("trap#orders")
    for label, step in (("dx[0]", "1"), ("dx[3]", "-1")):
        set_number(page, label, step)
    expect(page).to_have_url(re.compile("order=DLRU"))
    keyed(page, "trap-rows").get_by_text("dy").click()
    expect(page).to_have_url(re.compile("order=RUDL"))
    choose(keyed(page, "trap-order").get_by_role("combobox"), "UDLR")
    expect(page.get_by_label("dy[0]")).to_have_value("-1")
