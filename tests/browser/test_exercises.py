import re
import signal

from playwright.sync_api import expect

from tests.browser.driving import (
    choose,
    click_cell,
    expect_clipboard,
    keyed,
    open_tab,
    paste,
    press,
    push,
    scrubber,
    sentence,
)
from tests.classroom.examples import MIXED, row, sample
from tests.server import free_port, running_app

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
NAME = "=1+1 <b>김</b>"
WATCH_SCORES = """() => {
  window.scores = new Set();
  const cover = document.querySelector(".sl-cover");
  const note = () => cover.hidden || window.scores.add(cover.querySelector("h1").textContent);
  new MutationObserver(note).observe(cover, { subtree: true, childList: true, attributes: true });
}"""
# As a busy line does: what is sent within a second arrives close together.
BUNCH_MESSAGES = """() => {
  const { send } = WebSocket.prototype;
  const held = [];
  WebSocket.prototype.send = function (message) {
    if (held.push(message) > 1) return;
    setTimeout(() => {
      WebSocket.prototype.send = send;
      held.forEach((each, at) => setTimeout(() => this.send(each), 5 * at));
    }, 1000);
  };
}"""


def text_of(*tasks):
    return "\n".join(task.problem.to_text(task.board) for task in tasks)


def answer(page, n, cell, reply):
    click_cell(page.locator(".sl-board"), n, cell)
    expect(sentence(page)).to_contain_text(reply)


def test_a_teacher_makes_an_exercise_and_reads_its_results(visit, app_url):
    page = visit("baby", **CLIPBOARD)
    open_tab(page, "Text")
    paste(page, text_of(sample("baby", "no-food"), sample("baby", "detour")))
    page.get_by_role("link", name="Make an exercise with 2 boards").click()
    listed = page.locator(".sl-listed")
    expect(listed).to_contain_text(["No question", "1 question: Detour"])
    box, text = keyed(page, "boards-box").locator("textarea"), text_of(MIXED.tasks[1])
    box.fill(f"{text}\n2\n9 7\n0 1")
    push(page, "Add these boards")
    expect(keyed(page, "added")).to_contain_text("Board 2 of the text")
    expect(box).to_have_value(f"{text}\n2\n9 7\n0 1")
    choose(page.get_by_role("combobox"), "Food behind a wall")
    for count in (4, 3):
        expect(listed).to_have_count(count)
        page.get_by_role("button", name="Remove").first.click()
    expect(listed).to_have_count(2)
    page.get_by_role("button", name="Down").first.click()
    expect(listed.first).to_contain_text("Food behind a wall")
    page.reload()
    push(page, "Copy the link")
    expect_clipboard(page, f"{app_url}/{MIXED.address}&lang=en")

    open_tab(page, "Read the results")
    rows = [row(NAME, "3 next 12", "7"), row("Ann", "12", "7", language="ko"), row("Bo", "3", "")]
    pasted = "\n".join(["Name\tScore", *rows])[:-1]
    keyed(page, "rows-box").locator("textarea").fill(pasted)
    push(page, "Read these rows")
    expect(page.get_by_test_id("students").locator("td:first-child")).to_have_text([NAME, "Ann"])
    expect(keyed(page, "skipped")).to_contain_text("line 4: the code was cut short")
    expect(page.get_by_test_id("rules").locator("li").first).to_contain_text("free cells2 of 3")
    with page.expect_popup() as opened:
        page.get_by_test_id("questions").get_by_role("link").first.click()
    expect(scrubber(opened.value)).to_have_value("3")
    expect(opened.value.locator("[data-table^=options_] caption")).to_contain_text("second 4")
    opened.value.close()
    open_tab(page, "A plan for 90 minutes")
    expect(page.get_by_test_id("handout")).to_have_value(re.compile(rf"{app_url}/exercise\?set=1-"))
    open_tab(page, "Read the results")
    expect(keyed(page, "rows-box").locator("textarea")).to_have_value(pasted)


def test_enter_straight_after_the_name_begins_on_a_busy_line(visit):
    page = visit(MIXED.address)
    page.get_by_test_id("name").click()
    page.evaluate(BUNCH_MESSAGES)
    page.keyboard.type("Ann\n", delay=60)
    expect(sentence(page)).to_contain_text("Question 1 of 2")
    press(page, "step-summary")
    expect(page.get_by_test_id("row")).to_have_value(re.compile("^Ann\t"))


def test_a_student_outlasts_a_restart_and_leaves_the_computer_to_the_next(visit):
    place = {"port": free_port(), "base": "/class"}
    with running_app(**place) as (url, _):
        page = visit(f"{url}/teach?tab=exercise&boards={MIXED.code}", **CLIPBOARD)
        expect(page.get_by_test_id("handout")).to_have_value(f"{url}/{MIXED.address}&lang=en")
        page.goto(f"{url}/{MIXED.address[:-1]}")
        expect(page.get_by_role("alert")).to_contain_text("cut short")
        page.goto(f"{url}/{MIXED.address}")
        expect(page.get_by_test_id("student")).to_contain_text("not for marking")
        page.get_by_test_id("name").click()
        page.keyboard.type("=1+1\n")
        expect(sentence(page)).to_contain_text("Question 1 of 2")
        answer(page, 4, (3, 0), "topmost")
        answer(page, 4, (0, 3), "Right")
        press(page, "next")
        expect(sentence(page)).to_contain_text("Question 2 of 2")
        answer(page, 4, (3, 0), "Right")
        press(page, "next")
        press(page, "step-1")  # which is open already, and must not be returned to
        press(page, "next_board")
        expect(sentence(page)).to_contain_text("shark 1 moves to")
        expect(page.locator("[data-action=step-1]")).to_have_attribute("data-done", "")
        answer(page, 3, (1, 0), "Right")
    with running_app(**place) as (_, server):
        page.reload()
        expect(page.locator("[data-action=step-1]")).to_have_attribute("data-done", "")
        press(page, "next")
        expect(sentence(page)).to_contain_text("Question 2 of 2")
        press(page, "skip")
        press(page, "next")
        page.evaluate(WATCH_SCORES)
        press(page, "to_summary")
        expect(page.get_by_role("heading")).to_have_text("2 of 4 right")
        assert page.evaluate("[...window.scores]") == ["2 of 4 right"]
        page.get_by_test_id("name").fill(NAME)
        push(page, "Copy my row")  # before the server has heard the name
        student_id = page.get_by_test_id("row").input_value().split("\t")[-1].split("-")[3]
        expect_clipboard(page, row(NAME, "12 3 next 12", "3 next skip", student_id=student_id))

        left_open, page = page, page.context.new_page()
        page.goto(f"{url}/{MIXED.address}")
        expect(page.get_by_test_id("name")).to_have_value(NAME)
        push(page, "Start again")
        page.evaluate(BUNCH_MESSAGES)
        push(page, "Clear them")
        press(page, "begin")
        expect(sentence(page)).to_contain_text("Question 1 of 2")
        press(page, "step-summary")
        expect(page.get_by_test_id("row")).to_have_value(re.compile(r"^No name\t0 of 4"))
        assert student_id not in page.get_by_test_id("row").input_value()
        expect(left_open.get_by_test_id("row")).to_have_value(re.compile(r"^No name\t0 of 4"))
        if hasattr(signal, "SIGSTOP"):
            server.send_signal(signal.SIGSTOP)
            page.get_by_test_id("name").fill("Ann")
            push(page, "Copy my row")
            expect(page.get_by_test_id("student")).to_contain_text("Nothing was copied")
