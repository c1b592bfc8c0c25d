"""Right answers that come with a warning."""

from playwright.sync_api import expect

from sharklab.problems.baby import BABY
from tests.browser.test_workbench import check


def test_a_warned_stage_is_passed_but_amber(visit, pyodide):
    page = visit("learn?problem=baby&step=whole-run")
    expect(page.locator(".prism-code-editor")).to_be_visible()
    opens_a_file = f"import sys\nsys.stdin = open('input.txt')\n{BABY.programs.source()}"
    verdict = check(page, opens_a_file, "Line 2 opens a file")
    expect(verdict).to_have_attribute("data-kind", "warned")
    expect(verdict.locator("[data-action=next]")).to_be_visible()
    expect(page.locator(".sl-steps [data-action=whole-run]")).to_have_attribute("data-done", "")
    edge = verdict.evaluate("box => getComputedStyle(box).borderLeftColor")
    red, green, blue = map(float, edge.strip(")").split()[1:])
    assert red > green > blue
