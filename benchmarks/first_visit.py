"""A first visit, with an empty cache on a line of 20 Mbit/s and 30 ms, against a bare page."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browsing import PAINTED
from benchmarks.common import streamlit_run
from sharklab.base import packages
from tests import chromium
from tests.hosts import file_server
from tests.server import SHARKLAB, running_app

VISITS = 5
BYTES_A_SECOND = 20_000_000 / 8
LINE = {"latency": 30, "downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
SETTLING_MS = 3000  # a new window keeps the browser busy with its own pages for a while
HEATMAP = ".heatmaplayer image"
HEATMAP_AND_TABLE = f"body:has({HEATMAP}) [data-testid=stDataFrame] canvas"
CODE_BOX = "textarea[data-testid=code]"

WATCH = f"""
{PAINTED}
performance.setResourceTimingBufferSize(1000);
window.seen = (selector) => new Promise((done) => {{
  const look = setInterval(async () => {{
    if (!document.querySelector(selector)) return;
    clearInterval(look);
    await painted();
    const files = performance.getEntriesByType("resource");
    done([performance.now() / 1000, files.reduce((sum, file) => sum + file.transferSize, 0) / 1e6]);
  }}, 20);
}});
"""


class Visit(NamedTuple):
    seconds: float
    megabytes: float


def visit(browser: Browser, address: str, awaited: str) -> Visit:
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.add_init_script(f"{WATCH} window.arrival = seen({awaited!r});")
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", {"offline": False, **LINE})
        page.wait_for_timeout(SETTLING_MS)
        page.goto(address, wait_until="commit")
        page.wait_for_function("window.arrival !== undefined")
        return Visit(*page.evaluate("window.arrival"))


def usual_visit(browser: Browser, address: str, awaited: str) -> Visit:
    """Take the median visit, after one that lets the server warm up."""
    _, *visits = (visit(browser, address, awaited) for _ in range(1 + VISITS))
    return Visit(*map(median, zip(*visits, strict=True)))


def measure() -> Iterator[str]:
    def report(name: str, address: str, awaited: str) -> str:
        seconds, megabytes = usual_visit(browser, address, awaited)
        return f"{name}: {seconds:.2f} s, {megabytes:.1f} MB; {bare.seconds / seconds:.1f}× faster"

    with sync_playwright() as driver, TemporaryDirectory() as folder:
        browser = chromium.launch(driver)
        with running_app(streamlit_run("benchmarks/bare_app.py")) as (url, _):
            bare = usual_visit(browser, url, HEATMAP)
        yield f"the bare page, to its heatmap: {bare.seconds:.2f} s, {bare.megabytes:.1f} MB"
        with running_app() as (url, _):
            yield report("/baby, to its heatmap", f"{url}/baby", HEATMAP)
            yield report("/baby, to its table too", f"{url}/baby", HEATMAP_AND_TABLE)
        with running_app(**{packages.PLOTLY.setting: folder}) as (url, _):
            yield report("/baby, with the wheel's plotly.js", f"{url}/baby", HEATMAP)
        subprocess.run([*SHARKLAB, "site", folder], check=True, capture_output=True)
        with file_server(Path(folder)) as url:
            yield report("the static site, to its code box", f"{url}/", CODE_BOX)
