import re

from playwright.sync_api import expect

from sharklab.problem.questions import questions
from sharklab.problems.baby import BABY
from tests.browser.driving import (
    click_cell,
    heat,
    keyed,
    press,
    sample_address,
    sentence,
    shared_text,
    stat,
    table,
)


def test_a_link_sets_an_exercise_that_gives_nothing_away(visit):
    page = visit("baby?practice=1")
    expect(sentence(page)).to_contain_text("Click the fish that is eaten next")
    assert {shade for row in heat(page) for shade in row} == {None}
    for spoiler in (
        stat(page, "answer"),
        page.locator(".sl-tables td"),
        page.get_by_text("topmost"),
    ):
        expect(spoiler.filter(visible=True)).to_have_count(0)
    expect(table(page)).to_have_count(0)
    board = page.locator(".sl-board")
    click_cell(board, 7, (3, 0))
    expect(sentence(page)).to_contain_text("the topmost wins a tie")
    click_cell(board, 7, (0, 3))
    expect(stat(page, "tally")).to_have_text("0 / 1")
    place = page.locator("[data-action=next]").bounding_box()
    press(page, "next")
    expect(sentence(page)).to_contain_text("2 of")
    page.mouse.click(place["x"] + 9, place["y"] + 9)  # the second half of a slow double click
    page.reload()
    expect(sentence(page)).to_contain_text("2 of")
    expect(stat(page, "tally")).to_have_text("0 / 1")
    expect(page.locator("[data-action=share]")).to_be_hidden()
    second = questions(BABY.practice, BABY.samples["tie"])[1]
    click_cell(board, 7, second.answer)
    expect(shared_text(page)).to_have_value(re.compile("&practice=1$"))
    offered = page.locator(".sl-popup").get_by_role("button")
    expect(offered).to_have_text(["Copy link", "This frame (.png)"])  # the rest hold answers
    page.get_by_role("link", name="Adult Shark").click()
    expect(sentence(page)).to_contain_text("moves to")
    page.get_by_role("link", name="Baby Shark").click()
    expect(stat(page, "tally")).to_have_text("1 / 2")
    keyed(page, "practice").locator("label").click()
    expect(stat(page, "answer")).to_have_text("50")


def test_an_exercise_is_finished_from_the_keyboard(visit):
    page = visit(f"{sample_address('adult', 'same-cell')}&practice=1")
    expect(sentence(page)).to_contain_text("shark 2 moves to in second 1")
    page.locator(".sl-board").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(sentence(page)).to_contain_text("Right. Shark 1 chooses that cell")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(sentence(page)).to_contain_text("1 of 1 right at the first try")
    expect(stat(page, "answer")).to_have_text("1")
    page.get_by_role("button", name="#1").click()
    expect(page.locator("[data-table^=options_] caption")).to_contain_text("1")
    press(page, "again")
    expect(sentence(page)).to_contain_text("Question 1 of 1")
