"""The Code view on a page. `tests/problems/test_code_frames.py` checks what each frame holds."""

import pytest
from playwright.sync_api import expect

from sharklab.problem.programs import SOLUTION
from sharklab.problems import PROBLEMS
from sharklab.problems.baby import BABY
from tests.browser.driving import (
    expect_clipboard,
    press,
    saved,
    scrubber,
    seek,
    sentence,
    shared_text,
    stat,
)
from tests.examples import baby

SEA = BABY.address(baby("902 300 101"))


def lit(page):
    return page.locator(".sl-code .sl-running")


def variable(page, name):
    return page.locator(f'[data-variable="{name}"] code')


def choose_language(page, name):
    page.locator(".sl-code select").select_option(label=name)


def test_a_link_opens_the_queue_at_its_line_and_a_shared_one_keeps_the_view(visit):
    page = visit(f"{SEA}&detail=queue&frame=5&code=1&solution=none-such")
    expect(lit(page)).to_have_text(["if board[nr][nc] > size:", "continue"])
    for name, value in {"r": "0", "c": "0", "nr": "1", "nc": "0", "board[nr][nc]": "3"}.items():
        expect(variable(page, name)).to_have_text(value)
    touched = ["size =", "nr =", "nc =", "board[nr][nc] =", "board ="]
    expect(page.locator(".sl-touched b")).to_have_text(touched)
    choose_language(page, "Java")
    in_java = ["if (board[nr][nc] > size) continue;"]
    expect(lit(page)).to_have_text(in_java)
    expect(page.locator(".sl-variables p")).to_contain_text("the Python program’s variables")
    link = shared_text(page)
    expect(lit(visit(link.input_value()))).to_have_text(in_java)


def test_beside_the_code_the_shark_swims_in_one_step_as_the_program_does(visit):
    page = visit(f"{SEA}&detail=steps&frame=6")
    expect(sentence(page)).to_contain_text("step 1 of 4")
    press(page, "code")
    expect(variable(page, "row")).to_have_text("2")
    expect(variable(page, "seconds")).to_have_text("4")
    expect(stat(page, "second")).to_have_text("4")
    press(page, "forward")
    expect(sentence(page)).to_contain_text("eats the fish at (2, 0)")
    press(page, "code")
    expect(scrubber(page)).to_have_value("10")
    expect(sentence(page)).to_contain_text("eats the fish at (2, 0)")


@pytest.mark.parametrize(
    ("problem", "name", "language"), [("baby", "Python", "py"), ("adult", "C++", "cpp")]
)
def test_the_code_is_hidden_until_asked_for_and_can_be_kept(visit, problem, name, language):
    source = PROBLEMS[problem].programs.source(SOLUTION, language)
    page = visit(problem, permissions=["clipboard-read", "clipboard-write"])
    expect(scrubber(page)).to_be_visible()
    expect(page.locator(".sl-code")).to_have_count(0)
    press(page, "code")
    seek(page, 1)
    choose_language(page, name)
    press(page, "notes")
    expect(page.locator(".sl-notes [aria-pressed=true]").first).to_be_attached()
    press(page, "copy_code")
    expect_clipboard(page, source)
    assert saved(page, page.locator("[data-action=download]")).read_text() == source
