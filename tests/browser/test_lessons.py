import pytest
from playwright.sync_api import expect

from sharklab.base.words import say
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from tests.browser.driving import (
    PHONE,
    click_cell,
    keyed,
    open_tab,
    paste,
    press,
    push,
    scrubber,
    seek,
    sentence,
    set_number,
    stat,
)
from tests.examples import baby


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_whole_path_through_the_trap(visit, language):
    page = visit(f"trap?lang={language}")

    def words(key, **args):
        return say(language, key, **args).replace("**", "")

    predict, watch = keyed(page, "predict"), keyed(page, "watch")
    expect(sentence(predict)).to_contain_text("↑ ← → ↓")
    expect(page.locator(".rings")).to_be_in_viewport(ratio=0.9)
    click_cell(predict.locator(".sl-board"), 3, (1, 1))
    expect(sentence(predict)).to_contain_text(words("quiz.pick_food"))
    click_cell(predict.locator(".sl-board"), 3, (2, 0))
    expect(predict).to_contain_text(words("app.guess_wrong", guess=(2, 0), answer=(2, 2)))
    expect(stat(predict, "answer")).to_have_text(["10", "8"])
    expect(page.locator(".misplaced")).to_have_text(["6", "5", "5", "6"])

    press(watch, "parting")
    expect(watch.locator(".sl-running").first).to_have_text("return dist, x, y")
    expect(watch.locator("[data-side='1'] .sl-running")).to_have_text("food.append((dist, x, y))")
    expect(watch.locator("[data-strip=strip_queue]").first).to_contain_text("(2, 4)")
    keyed(page, "fix").get_by_text("Java").click()
    expect(keyed(page, "fix")).to_contain_text("Meal nextMeal()")

    for at, steps in enumerate([(1, 0), (-1, 0), (0, 1), (0, -1)]):
        for name, step in zip(("dx", "dy"), steps, strict=True):
            set_number(page, f"{name}[{at}]", step)
    expect(watch).to_contain_text("↓ ↑ → ←")
    page.go_back()
    expect(page.get_by_label("dx[0]")).to_have_value("-1")
    keyed(page, "break").locator("summary").click()
    open_tab(page, words("editor.text"))
    paste(page, "3\n9 0 0\n3 0 0\n1 0 1")
    expect(keyed(page, "trap-verdict")).to_contain_text(words("trap.same_total", **FACTS))
    push(page, words("trap.hint"))
    expect(keyed(page, "break")).to_contain_text(words("trap.hint_1"))


FACTS = {"meal": 1, "right_cell": (2, 0), "wrong_cell": (2, 2), "right": 6, "wrong": 6}


def test_a_board_that_springs_the_trap_links_to_the_lesson(visit):
    page = visit(BABY.address(baby("902 300 101")))
    expect(keyed(page, "springs")).to_contain_text("gives 10, not 8")
    page.get_by_role("link", name="See why").click()
    expect(keyed(page, "trap-verdict")).to_contain_text("The right total is 8 seconds")


def test_a_link_opens_a_folded_section_and_the_order_outlives_other_pages(visit):
    page = visit("trap?order=RDLU#break")
    expect(keyed(page, "trap-verdict")).to_be_visible()
    expect(page.locator("#break")).to_be_in_viewport()

    keyed(page, "header").get_by_role("link", name=say("en", "app.smells")).click()
    expect(keyed(page, "together")).to_be_visible()
    page.reload()
    keyed(page, "header").get_by_role("link", name=say("en", "app.trap")).click()
    expect(keyed(page, "watch")).to_contain_text("→ ↓ ← ↑")


def test_a_phone_shows_whole_lines_of_both_searches(visit):
    listings = keyed(visit("trap", **PHONE), "watch").locator(".sl-listing")
    expect(listings).to_have_count(2)
    for listing in listings.all():
        expect(listing).to_contain_text("while queue")
        assert listing.evaluate("box => box.scrollWidth <= box.clientWidth")


def test_the_queue_is_that_of_the_meal_in_view(visit):
    page = visit(BABY.address(baby("902 300 101")))
    expect(stat(page, "answer")).to_have_text("8")
    seek(page, 1)
    push(page, "Queue")
    expect(sentence(page)).to_contain_text("own cell, (2, 0)")
    seek(page, 4)
    expect(page.locator("[data-strip=strip_queue] b")).to_have_text(["(2, 1)"])


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_prediction_shows_the_whole_table_that_it_points_to(visit, language):
    page = visit(f"smells?lang={language}")
    for question in ("together", "fading"):
        tables = keyed(page, question).locator(".sl-tables")
        expect(tables.locator("td").first).to_be_attached()
        assert tables.evaluate("box => box.scrollHeight - box.clientHeight") == 0


def test_the_smell_lesson(visit):
    page = visit("smells")
    together, fading, limit = (keyed(page, name) for name in ("together", "fading", "limit"))
    expect(sentence(together)).to_contain_text("shark 2")
    click_cell(together.locator(".sl-board"), 3, (1, 2))
    expect(together).to_contain_text("You said (1, 2), but it is (0, 1)")
    expect(stat(together, "left")).to_have_text(["2 / 2", "1 / 2"])

    press(fading, "skip")
    expect(stat(fading, "answer")).to_have_text(["5", "4"])
    expect(fading.locator("[data-clock=mixed] .smelly")).to_have_text(["3", "2", "1"])

    press(limit, "'1000'")
    expect(sentence(limit)).to_contain_text("2 of 2")
    limit.locator("[data-action='-1']").dispatch_event("click", {"detail": 2})  # of a double click
    press(limit, "'1001'")
    expect(limit).to_contain_text("You said 1001, but it is -1")
    expect(stat(limit, "answer")).to_have_text(["-1", "1000", "1001", "-1"])
    expect(scrubber(limit).first).to_have_value("1000")
    for last in (1000, 1001):
        expect(keyed(page, f"handout-{last}")).to_have_text(
            ADULT.to_text(ADULT.samples[f"second-{last}"])
        )
