import re

import pytest
from playwright.sync_api import expect

from sharklab.problems.adult import ADULT
from sharklab.problems.adult.replay import SMELL_SHADES
from sharklab.problems.baby import BABY
from tests.browser.driving import (
    board_point,
    click_cell,
    heat,
    press,
    sample_address,
    scrubber,
    seek,
    sentence,
    stat,
    unfolded,
)
from tests.examples import baby

SEA = BABY.address(baby("902 300 101"))


@pytest.mark.parametrize(("path", "answer"), [("", "50"), ("baby", "50"), ("adult", "21")])
def test_a_cold_deep_link_opens_its_page(visit, path, answer):
    page = visit(path)
    expect(stat(page.get_by_test_id("player"), "answer")).to_have_text(answer)
    expect(page.get_by_role("link", name="Adult Shark")).to_be_visible()


def test_the_heatmap_follows_a_drag_with_no_word_to_the_server(visit, app_url):
    page = visit("_stcore/health")
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda data: sent.append(data)))
    page.goto(f"{app_url}/{SEA}")
    scrubber(page).wait_for()
    box = scrubber(page).bounding_box()
    assert heat(page) == [[0, 1, 2], [None, 2, 3], [4, 3, 4]]
    before = len(sent)
    page.mouse.move(box["x"] + 8, box["y"] + 12)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 3, box["y"] + 12, steps=5)
    expect(scrubber(page)).to_have_attribute("aria-valuetext", re.compile("^Meal 2 of 3"))
    assert heat(page) == [[4, 3, 4], [None, 2, 3], [0, 1, 2]]
    assert len(sent) == before > 0


def test_steps_show_the_search_the_choice_the_swim_and_the_meal(visit):
    page = visit(SEA)
    press(page, "steps")
    seek(page, 2)
    assert heat(page) == [[0, 1, 2], [None, 2, None], [None, None, None]]
    for index, words in [(5, "leftmost"), (7, "step 2 of 4"), (10, "1 of the 2")]:
        seek(page, index)
        expect(sentence(page)).to_contain_text(words)
    press(page, "next_event")
    expect(sentence(page)).to_contain_text("grows to size 3")
    press(page, "meals")
    expect(page.locator(".sl-position")).to_have_text("Meal 2 of 3")


def test_keys_buttons_and_playing(visit):
    page = visit(SEA)
    expect(stat(page, "second")).to_have_text("0")
    for key, second in [("ArrowRight", "4"), ("End", "8"), ("ArrowLeft", "6"), ("Home", "0")]:
        page.keyboard.press(key)
        expect(stat(page, "second")).to_have_text(second)
    unfolded(page.get_by_label("Speed")).select_option("16")
    press(page, "play")
    expect(sentence(page)).to_contain_text("so the run ends. The answer is 8.")
    expect(page.locator("[data-action=play]")).to_have_text("Play")
    press(page, "steps")
    page.get_by_label("Go to second").fill("7")
    page.keyboard.press("Enter")
    expect(sentence(page)).to_contain_text("step 1 of 2")


def test_a_hover_explains_a_cell(visit):
    page = visit(SEA)
    scrubber(page).wait_for()
    page.mouse.move(*board_point(page.locator(".sl-board"), 3, (1, 0)))
    expect(page.locator(".sl-tip")).to_contain_text("A fish of size 3: a wall")


@pytest.mark.parametrize("name", ["four-sharks", "forty-sharks"])
def test_the_drawn_smells_are_the_rules(visit, name):
    board = ADULT.samples[name]
    seconds = ADULT.trace.data(board)["seconds"]
    page = visit(ADULT.address(board))
    for second in (len(seconds) - 1, 0, 1, 7, 20):
        seek(page, second)
        wanted = [[None] * board.n for _ in range(board.n)]
        for smell in seconds[second]["smells"]:
            hue = (smell["owner"] - 1) % len(SMELL_SHADES)
            wanted[smell["cell"][0]][smell["cell"][1]] = hue * (board.k + 1) + smell["left"]
        assert heat(page) == wanted


def test_following_a_shark_gives_the_reason_for_each_option(visit):
    page = visit(sample_address("adult", "retreat"))
    seek(page, 0)
    click_cell(page.locator(".sl-board"), 3, (0, 0))
    options = page.locator("[data-table=options_title] tbody tr")
    expect(options).to_have_text(
        [
            "↓2free✓ first free cell",
            "↑1the edgenot needed",
            "→4freenot needed",
            "←3the edgenot needed",
        ]
    )
    seek(page, 2)
    expect(options.filter(has_text="✓")).to_contain_text("its own smell✓ no free cell")
    expect(options.filter(has_text="smell of #2")).to_contain_text("cannot go")


@pytest.mark.parametrize(("detail", "each"), [("seconds", 1), ("phases", 3)])
def test_a_followed_sharks_last_move_is_explained(visit, detail, each):
    board = ADULT.samples["four-sharks"]
    seconds = ADULT.trace.data(board)["seconds"]
    address = f"{ADULT.address(board)}&detail={detail}"
    page = visit(f"{address}&follow=1")
    press(page, "last")
    last_move = page.locator("[data-table=options_past]")
    expect(last_move).to_contain_text(re.compile("#1.*last move, in second 21"))
    facing = seconds[21]["sharks"][0]["facing"]
    expect(last_move.locator(".sl-lit td").first).to_contain_text(str(facing))

    out = next(at for at, second in enumerate(seconds) if len(second["sharks"]) < 4)
    loser = max({1, 2, 3, 4} - {shark["id"] for shark in seconds[out]["sharks"]})
    page = visit(f"{address}&follow={loser}&frame={out * each}")
    last_move = page.locator("[data-table=options_past]")
    expect(last_move).to_contain_text(re.compile(f"#{loser}.*last move, in second {out}"))
    press(page, "forward")
    expect(last_move).to_have_count(0)
    expect(page.locator("[data-table=followed_out]")).to_contain_text(f"in second {out}.")


def test_phases_choose_then_move_then_fade(visit):
    page = visit(sample_address("adult", "three-collide"))
    press(page, "phases")
    press(page, "next_event")
    expect(sentence(page)).to_contain_text("Shark #3 meets #1")
    moved = heat(page)
    press(page, "back")
    expect(stat(page, "left")).to_have_text("3 / 3")
    assert heat(page) == moved
    press(page, "last")
    expect(sentence(page)).to_contain_text("Only shark 1 is left, so the answer is 3.")
    assert heat(page) != moved


def test_a_run_that_never_ends_names_who_is_left(visit):
    page = visit(sample_address("adult", "second-1001"))
    press(page, "last")
    expect(sentence(page)).to_contain_text("2 sharks are still left (#1, #2)")
