"""Boards in and out: pasting, painting, undoing, sharing and keeping."""

import re

from playwright.sync_api import expect

from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from tests.browser.driving import (
    choose,
    heat,
    keyed,
    open_tab,
    paste,
    press,
    push,
    saved,
    scrubber,
    seek,
    share_item,
    shared_text,
    stat,
    table_cell,
    type_cell,
)
from tests.examples import baby

THREE = "예제 1\n3\n9 0 2\n3 0 0\n1 0 1\n출력\n10\n\n2\n9 <b>x</b>\n1 1\n\n2\n9 1\n1 1\n"


def text_box(page):
    open_tab(page, "Text")
    return page.locator("textarea")


def test_a_pasted_post_offers_each_board_and_checks_its_stated_answer(visit):
    page = visit("baby")
    text_box(page)
    paste(page, THREE)
    report = keyed(page, "baby-report")
    expect(stat(page, "answer")).to_have_text("8")
    expect(report).to_contain_text("gives the answer 10, but the true answer is 8")
    choose(report.get_by_role("combobox"), "Board 2")
    expect(report).to_contain_text("Line 10")
    expect(page.locator(".sl-stale")).to_contain_text("Line 10")
    expect(report.locator("b")).to_have_count(0)
    choose(report.get_by_role("combobox"), "Board 3")
    expect(stat(page, "answer")).to_have_text("3")
    expect(table_cell(page, (1, 1))).to_have_text("1")


# Streamlit animates a fold's growth only while an earlier animation still holds its height:
# for half a second after it opens. This holds the height so, and keeps that growth at its start.
HOLD_HEIGHT = """fold => {
  fold.style.height = `${fold.offsetHeight}px`;
  fold.animate = () => new Animation();
}"""
FOCUS_LAST_BUTTON = """fold => {
  const last = [...fold.querySelectorAll("button")].findLast((each) => each.checkVisibility());
  const isCutOff = last.getBoundingClientRect().bottom > fold.getBoundingClientRect().bottom;
  last.focus();
  return {isCutOff, scrolled: fold.scrollTop};
}"""


def test_a_growing_fold_does_not_scroll_which_would_close_a_list_in_it(visit):
    page = visit("baby")
    text_box(page)
    expect(page.locator("input[type=file]")).to_be_attached()
    fold = keyed(page, "baby-tools").locator("details").first
    expect(fold).to_have_css("overflow", "visible")
    fold.evaluate(HOLD_HEIGHT)
    paste(page, THREE)
    expect(fold.get_by_role("combobox")).to_be_attached()
    expect(fold).not_to_have_css("overflow", "visible")
    assert fold.evaluate(FOCUS_LAST_BUTTON) == {"isCutOff": True, "scrolled": 0}


def test_an_upload_of_the_other_problem_is_offered_there(visit):
    page = visit("baby")
    text_box(page)
    data = ADULT.to_text(ADULT.samples["last-second"]).encode("utf-16")
    upload = {"name": "in.txt", "mimeType": "text/plain", "buffer": data}
    page.locator("input[type=file]").set_input_files(upload)
    page.get_by_role("link", name="Open it in Adult Shark").click()
    expect(stat(page, "answer")).to_have_text("4")


def test_a_broken_upload_leaves_the_box_and_is_named(visit):
    page = visit(BABY.address(baby("90 01")))
    box = text_box(page)
    refusals = {
        b"2\n9 0\n0 7": joined("in.txt was not opened. Line 3"),
        bytes(10**6 + 1): r"1(\.0)? ?MB",
    }
    for data, cause in refusals.items():
        upload = {"name": "in.txt", "mimeType": "text/plain", "buffer": data}
        page.locator("input[type=file]").set_input_files(upload)
        expect(page.get_by_role("alert").filter(has_text=re.compile(cause))).to_be_attached()
        expect(box).to_have_value("2\n9 0\n0 1\n")


def joined(text):
    """A pattern for a user's text, whose punctuation stands between word joiners."""
    return "\u2060*".join(map(re.escape, text))


def test_a_refused_word_is_no_link(visit):
    page = visit("baby")
    text_box(page)
    for word in ("www.a.test", "me@a.test"):
        paste(page, f"2\n9 {word}\n0 0")
        expect(page.get_by_role("alert")).to_contain_text(re.compile(joined(word)))
        expect(page.get_by_role("alert").locator("a")).to_have_count(0)


def test_saving_says_when_it_is_not_the_text_or_no_file_comes(visit):
    page = visit("baby")
    text_box(page)
    paste(page, "no board")
    page.route("**/board.txt", lambda route: route.abort())
    share_item(page, "save_board").click()
    expect(page.get_by_text("holds the board from before it")).to_be_visible()
    expect(page.get_by_text("baby-board.txt was not saved")).to_be_visible()


def test_a_file_and_a_link_hold_the_keys_typed_just_before(visit):
    page = visit(BABY.address(baby("90 00")))
    expect(stat(page, "answer")).to_have_text("0")
    type_cell(page, (0, 1), "1")
    assert saved(page, share_item(page, "save_board")).read_text() == "2\n9 1\n0 0\n"
    type_cell(page, (1, 0), "2")
    expect(shared_text(page)).to_have_value(re.compile("baby=1-9120-"))


def test_a_seed_gives_the_same_random_board_again(visit):
    page = visit("adult")
    open_tab(page, "Random")
    push(page, "Make the board")
    page.wait_for_url("**/adult?adult=*")
    first = page.url
    expect(stat(page, "answer")).not_to_have_text("-1")
    push(page, "Next seed")
    expect(page).not_to_have_url(first)
    expect(page.get_by_label("Seed", exact=True)).to_have_value("2")
    page.get_by_label("Seed", exact=True).fill("1")
    page.keyboard.press("Enter")
    expect(page).to_have_url(first)


def test_a_copied_link_opens_on_the_same_view(visit):
    page = visit("adult")
    push(page, "Phases")
    seek(page, 7)
    push(page, "#3")
    other = visit(shared_text(page).input_value())
    expect(other.locator(".sl-panel")).to_have_text(page.locator(".sl-panel").text_content())
    expect(scrubber(other)).to_have_value("7")
    assert heat(other) == heat(page)


def test_what_is_kept(visit, tmp_path):
    page, board = visit("baby"), BABY.samples["tie"]
    with page.expect_download() as picture:
        share_item(page, "picture").click()
    assert picture.value.suggested_filename == "baby-frame-1.png"
    assert picture.value.path().read_bytes().startswith(b"\x89PNG")
    files = [
        saved(page, share_item(page, f"save_{name}")).read_text(encoding="utf-8")
        for name in ("board", "log", "replay")
    ]
    assert files[:2] == [BABY.to_text(board), BABY.log(board, "en")]
    (tmp_path / "replay.html").write_text(files[2], encoding="utf-8")
    offline = visit((tmp_path / "replay.html").as_uri(), offline=True)
    expect(stat(offline, "answer")).to_have_text("50")
    for each in (page, offline):
        seek(each, 3)
    assert heat(offline) == heat(page)
    assert saved(offline, share_item(offline, "picture")).read_bytes().startswith(b"\x89PNG")
    expect(offline.locator(".sl-popup").get_by_role("button")).to_have_count(1)


def test_the_command_line_writes_a_replay_that_plays(visit, cli, tmp_path):
    page = tmp_path / "replay.html"
    text = ADULT.to_text(ADULT.samples["four-sharks"])
    page.write_text(cli("trace", "adult", "-", "--html", stdin=text).out, encoding="utf-8")
    offline = visit(page.as_uri(), offline=True)
    press(offline, "last")
    expect(stat(offline, "second")).to_have_text("21")
    assert cli("trace", "adult", "-", "--html", stdin=text * 2).status == 2
