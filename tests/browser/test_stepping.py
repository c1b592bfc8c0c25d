"""From a verdict to the line: stepping through a program, and its one change."""

from playwright.sync_api import expect

from benchmarks.one_change import slips
from tests.browser.driving import heat, press, scrubber, type_keys
from tests.browser.test_workbench import CHECK_MS, check, code, says
from tests.course.programs import solved

SLIPS = slips("tuning")
MENDED = {  # a slip, and its line as it should be
    "baby_a.py stack-not-queue": "q.popleft()",
    "baby_a.py column-bound-inclusive": "0 <= ny < n",
    "baby_a.py visited-rows-shared": "for _ in range(n)]",
    "baby_b.py eats-own-size": "< ",
    "adult_a.py bigger-number-wins": "min(",
}
# The search stops after some seconds, so a busy computer would end it before it finds the change.
SLOW_THE_CLOCK = """() => {
  const now = performance.now.bind(performance), start = now();
  performance.now = () => start + (now() - start) / 20;
}"""


def running(page):
    return page.locator(".sl-stepper .sl-running")


def test_five_slips_go_from_a_paste_to_a_pass_in_korean(visit, pyodide):
    page = visit("debug?lang=ko")
    expect(page.locator(".prism-code-editor")).to_be_visible()
    check(page, "def (", "문법")
    (worker,) = page.workers
    worker.evaluate(SLOW_THE_CLOCK)
    for name, mended in MENDED.items():
        press(page, name.partition("_")[0])
        check(page, SLIPS[name], "반례")
        hints, marked = page.get_by_test_id("hints"), page.locator("[data-why=fix]")
        expect(hints.get_by_role("button")).to_be_visible(timeout=CHECK_MS)
        expect(marked).to_have_count(0)
        press(page, "fix")
        expect(marked).to_be_in_viewport()
        expect(hints.locator("ins")).to_be_hidden()
        press(page, "fix")
        expect(hints.locator("ins")).to_contain_text(mended)
        for part in (hints, page.locator(".sl-results .sl-controls")):
            expect(part).to_be_in_viewport(ratio=0.99)
        press(page, "fix")
        verdict = page.get_by_test_id("verdict")
        expect(verdict).to_have_attribute("data-kind", "passed", timeout=CHECK_MS)
        page.keyboard.press("Control+z")
        expect(code(page)).to_have_value(SLIPS[name])
    assert page.workers == [worker]


def test_with_no_change_the_steps_are_offered_and_follow_the_keys(visit, pyodide):
    page = visit("debug")
    source = SLIPS["baby_a.py column-bound-inclusive"].replace("popleft", "pop")
    check(page, source, "IndexError")
    says(page, "more than one bug", "hints")
    press(page, "step")
    expect(running(page)).to_contain_text("0 <= ny <= n")
    expect(page.locator(".sl-stack")).to_contain_text("bfs:31")
    expect(page.locator("figure[data-variable=visited]")).to_contain_text("outside")
    type_keys(page, "←")
    expect(running(page)).to_have_text("ny = y + dy[i]")
    type_keys(page, "→")
    expect(page.locator(".sl-stepper .sl-touched b")).to_have_text(["ny ="])
    type_keys(page, ["End"])
    expect(page.locator(".sl-stepper pre")).to_contain_text("IndexError")
    type_keys(page, ["Home"])
    page.locator(".sl-listing code", has_text="for i in range(n):").click()
    type_keys(page, "↓")
    expect(running(page)).to_contain_text("def bfs")
    type_keys(page, ["Escape"])
    expect(code(page)).to_be_focused()


def test_a_stage_is_stepped_through_beside_its_right_answer(visit, pyodide):
    page = visit("learn?problem=baby&step=distances")
    expect(page.locator(".prism-code-editor")).to_be_visible()
    check(page, solved("baby", "distances", edit=("> size", ">= size")), "should be 1")
    for board in page.locator(".sl-board").all():
        expect(board).to_be_in_viewport(ratio=0.9)
    press(page, "step")
    expect(scrubber(page.locator(".sl-stepping"))).to_be_in_viewport()
    page.locator(".sl-listing code", has_text="return dist").click()
    stepper = page.locator(".sl-stepper")
    expect(scrubber(stepper.locator(".."))).not_to_have_value("0")
    own = stepper.locator("figure[data-variable=dist]")
    expect(own.locator(".js-plotly-plot")).to_be_visible()
    assert (heat(own)[2][2], heat(stepper.locator(".sl-picture"))[2][2]) == (None, 1)
