"""In the browser: from a wrong verdict to its one change, to the stepper, and from line to line."""

from collections.abc import Iterator
from statistics import median
from time import monotonic

from benchmarks.browsing import PAINTED, app_page
from benchmarks.common import spread
from benchmarks.one_change import slips
from tests.browser.driving import press

EVERY = 2  # of the unseen slips
STEPS = f"""async () => {{
  {PAINTED}
  const times = [];
  for (let step = 0; step < 20; step++) {{
    await painted();
    await new Promise((done) => setTimeout(done, Math.random() * 17));
    const start = performance.now();
    document.querySelector(".sl-stepper [data-action=forward]").click();
    await painted();
    times.push(performance.now() - start);
  }}
  return times;
}}"""


def measure() -> Iterator[str]:
    mended, opening, steps = [], [], []
    with app_page() as (page, url):
        page.goto(f"{url}/debug")
        for name, source in list(slips("unseen").items())[::EVERY]:
            press(page, name.partition("_")[0])
            page.get_by_test_id("code").fill(source)
            page.get_by_test_id("check").click()
            page.locator("[data-action=step]").wait_for()
            hints = page.get_by_test_id("hints")
            hints.filter(has_text="One change makes").or_(hints.filter(has_text="bug")).wait_for()
            mended.append(hints.get_by_role("button").is_visible())
            started = monotonic()
            press(page, "step")
            page.locator(".sl-stepper .sl-listing code").first.wait_for()
            opening.append(monotonic() - started)
            steps += page.evaluate(STEPS)
            press(page, "leave")
    yield f"a change for {sum(mended)} of {len(mended)} unseen slips"
    yield f"the stepper opens in {median(opening):.1f} s, at most {max(opening):.1f} s"
    yield f"a step: {spread(steps)}"
