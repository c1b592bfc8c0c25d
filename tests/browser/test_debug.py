"""The fall-backs of Find my bug, which work from typed answers."""

from playwright.sync_api import expect

from sharklab.judge.trials import handouts
from sharklab.problem.rulebook import Mistake
from sharklab.problems.adult import ADULT
from tests.browser.driving import (
    keyed,
    open_tab,
    paste,
    scrubber,
    set_number,
    stat,
)


def test_a_mistake_is_named_from_typed_answers(visit):
    page = visit("debug?problem=adult&way=answers")
    for number, board in enumerate(handouts(ADULT), 1):
        got = ADULT.rulebook.wrong_answer(board, Mistake("limit-late"))
        set_number(page, f"On board {number} it printed", got)
        expect(keyed(page, f"handout-adult-{number}")).to_contain_text("✗" if got == 1001 else "✓")
    expect(keyed(page, "diagnosis")).to_contain_text("gives your answer on all 6")
    page.get_by_role("link", name="Smell timing", exact=True).click()
    expect(keyed(page, "diagnosis")).to_have_count(0)
    page.get_by_role("link", name="Find my bug").click()
    open_tab(page, "From its answers")
    page.wait_for_url("**way=answers*")
    page.reload()
    expect(keyed(page, "diagnosis")).to_contain_text("Runs a 1001st second")
    expect(scrubber(page)).to_have_value("1001")
    for part in (page.locator("[data-action=play]"), page.get_by_label("On board 6 it printed")):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_failing_board_of_ones_own_and_browsing(visit):
    page = visit("debug?way=board")
    set_number(page, "My program printed", 10)
    expect(page.get_by_text("only a sample")).to_be_visible()
    expect(keyed(page, "diagnosis")).to_have_count(0)
    paste(page, "3\n9 0 2\n3 0 0\n1 0 1")
    page.wait_for_url("**baby=1-9*")
    page.reload()
    expect(keyed(page, "diagnosis")).to_contain_text("Eats the first food found")
    expect(stat(page, "answer")).to_have_text(["10", "8"])
    expect(page.locator("[data-action=play]")).to_be_in_viewport(ratio=1)
    open_tab(page, "All the mistakes")
    page.get_by_text("Starts at size 1").click()
    expect(stat(page, "size")).to_have_text(["1", "2"])
    expect(page.locator("[data-action=play]")).to_be_in_viewport(ratio=1)


def test_many_suspects_leave_the_controls_in_sight(visit):
    page = visit(f"debug?way=board&adult={ADULT.to_code(handouts(ADULT)[3])}&answer-adult=n-1")
    expect(keyed(page, "diagnosis")).to_contain_text("Stops a second early, ")
    expect(stat(page, "answer")).to_have_text(["-1", "1000"])
    expect(page.locator("[data-action=play]")).to_be_in_viewport(ratio=1)


def test_the_link_of_a_diagnosis_opens_its_comparison(visit, cli, app_url):
    said = cli("diagnose", "baby", "-", "--got", 10, "--base", app_url, stdin="3 9 0 2 3 0 0 1 0 1")
    expect(stat(visit(said.out.split()[-1]), "answer")).to_have_text(["10", "8"])
