import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    board_point,
    open_tab,
    press,
    sample_address,
    scrubber,
    seek,
    sentence,
    settle,
    stat,
    table,
    unfolded,
)
from tests.server import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Everywhere for contrast, which the theme sets. Otherwise only in the parts that are ours.
SCAN = """async () => {
  const own = [...document.querySelectorAll(".sl, .rings, .timers")];
  const scans = [await axe.run(own), await axe.run({ runOnly: ["color-contrast"] })];
  return scans.flatMap(({ violations }) => violations)
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`));
}"""


@pytest.mark.skipif(not AXE.exists(), reason="needs `npm ci`")
@pytest.mark.parametrize(
    ("path", "actions"),
    [
        ("learn?step=distances", ["hint"]),
        ("baby", ["code", "table"]),
        ("adult?follow=1", ["share"]),
        ("trap", ["skip"]),
        ("smells", ["skip"] * 3),
        ("debug", ["check"]),
        ("debug?way=mistakes", []),
    ],
)
def test_axe_finds_nothing_serious(visit, path, actions):
    page = visit(path)
    expect(page.locator(".sl").first).to_be_visible()
    for action in actions:
        unfolded(page.locator(f"[data-action={action}]").first).click()
        settle(page)
    page.mouse.move(0, 0)
    page.evaluate(AXE.read_text(encoding="utf-8"))
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        expect(page.get_by_test_id("stApp")).to_have_css("color-scheme", scheme)
        settle(page)
        assert page.evaluate(SCAN) == [], scheme


def test_the_frame_is_announced_and_can_be_read_as_a_table(visit):
    page = visit("baby")
    expect(sentence(page)).to_have_attribute("aria-live", "polite")
    press(page, "table")
    cell = page.get_by_role("table", name="This frame").locator("tbody td").nth(3)
    expect(cell).to_contain_text("Distance 3")
    seek(page, 1)
    expect(cell).to_contain_text("shark")


def test_the_players_keys_leave_an_editor_alone(visit):
    page = visit("baby")
    expect(stat(page, "answer")).to_have_text("50")
    open_tab(page, "Text")
    page.locator("textarea").click()
    for key in ("End", "Space", "ArrowLeft", "ArrowRight"):
        page.keyboard.press(key)
    expect(scrubber(page)).to_have_value("0")


@pytest.mark.parametrize("path", ["baby", "adult?lang=ko"])
def test_a_laptop_has_the_player_on_one_screen_and_a_phone_has_it_first(visit, path):
    page = visit(path)
    for part in ("h1", ".sl-board", ".sl-controls", ".sl-sentence"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(table(page)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("tab")).to_have_count(0)
    expect(page.get_by_role("spinbutton")).to_have_count(1 + ("adult" in path))  # N and k
    press(page, "full_screen")
    expect(page.locator(".sl-player:fullscreen")).to_be_visible()
    phone = visit(path, **PHONE)
    for part in (phone.locator(".sl-board"), scrubber(phone)):
        expect(part).to_be_in_viewport(ratio=1)
    scrubber(phone).tap()
    expect(scrubber(phone)).not_to_have_value("0")


def test_the_rules_are_one_click_away_and_a_small_board_stays_small(visit):
    page = visit(sample_address("adult", "same-cell"))
    expect(page.locator(".sl-board")).to_have_css("width", f"{3 * 72 + 18}px")
    page.get_by_role("button", name="The rules").click()
    expect(page.get_by_text("Baekjoon 19237")).to_be_in_viewport()


def tap_cell(page, n, cell):
    page.touchscreen.tap(*board_point(page.locator(".sl-board"), n, cell))


def test_a_tap_explains_a_cell_until_the_next_touch(visit):
    page = visit(sample_address("adult", "retreat"), **PHONE)
    scrubber(page).wait_for()
    tip = page.locator(".sl-tip")
    for cell, words in [((1, 1), "(1, 1)"), ((0, 0), "Shark #1")]:
        tap_cell(page, 3, cell)
        expect(tip).to_be_in_viewport(ratio=1)
        expect(tip).to_contain_text(words)
    page.locator("[data-action=forward]").tap()
    expect(tip).to_be_hidden()


def test_a_phone_hides_no_row_of_a_followed_shark(visit):
    page = visit(sample_address("adult", "retreat"), **PHONE)
    scrubber(page).wait_for()
    tap_cell(page, 3, (0, 0))
    expect(page.locator("[data-table=options_title] tbody tr")).to_have_count(4)
    assert page.locator(".sl-tables").evaluate("box => box.scrollHeight === box.clientHeight")
