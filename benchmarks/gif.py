"""A GIF's size, and the time from the click to the file."""

from collections.abc import Iterator
from statistics import median
from time import perf_counter

from PIL import Image
from playwright.sync_api import CDPSession, Page

from benchmarks.browsing import app_page, settle
from benchmarks.common import TYPICAL, worst
from sharklab.problems.adult import ADULT
from tests.browser.driving import saved, share_item

TRIES = 3
WATCH_STALLS = """() => {
  window.longest = 0;
  let before = performance.now();
  setInterval(() => {
    longest = Math.max(longest, performance.now() - before);
    before = performance.now();
  }, 4);
}"""


def measure() -> Iterator[str]:
    typical, code = TYPICAL.problem.address(TYPICAL.board), TYPICAL.problem.to_code(TYPICAL.board)
    sharks = ADULT.address(ADULT.samples["four-sharks"])
    addresses = {
        f"{TYPICAL.name}, Meals": typical,
        f"{TYPICAL.name}, Steps": f"{typical}&detail=steps",
        f"{TYPICAL.name}, beside a mistake": f"debug?mistake=first-found&board={code}",
        "four sharks on 6×6, Phases": f"{sharks}&detail=phases",
        **{each.name: each.problem.address(each.board) for each in worst()},
    }
    with app_page() as (page, url):
        for name, address in addresses.items():
            yield f"{name}: {_saving(page, f'{url}/{address}')}"


def _saving(page: Page, address: str) -> str:
    """Save a GIF on a page that was just opened, so that the encoder is loaded each time."""
    seconds, stalls, work = [], [], []
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    for _ in range(TRIES):
        settle(page, address)
        button = share_item(page, "gif")
        page.evaluate(WATCH_STALLS)
        start, cpu_before = perf_counter(), _cpu_seconds(session)
        path = saved(page, button)
        seconds.append(perf_counter() - start)
        work.append(_cpu_seconds(session) - cpu_before)
        stalls.append(page.evaluate("longest"))
    session.detach()
    with Image.open(path) as gif:
        frames = f"{getattr(gif, 'n_frames', 1)} of {share_item(page, 'gif_to').input_value()}"
    return (
        f"{frames} frames, {path.stat().st_size / 1000:.0f} kB, {median(seconds):.1f} s, "
        f"{median(work):.1f} s of CPU, longest stall {median(stalls):.0f} ms"
    )


def _cpu_seconds(session: CDPSession) -> float:
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")
