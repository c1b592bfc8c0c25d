"""A page of the real app in Chromium."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright

from tests import chromium
from tests.server import running_app

# Resolves just after the next frame has been rendered.
PAINTED = """const painted = () => new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = done;
  port2.postMessage(0);
}));"""


@contextmanager
def app_page() -> Iterator[tuple[Page, str]]:
    with running_app() as (url, _), sync_playwright() as driver:
        page = chromium.launch(driver).new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(60_000)
        yield page, url


def settle(page: Page, address: str) -> None:
    page.goto(address)
    page.locator(".js-plotly-plot").first.wait_for()
    page.wait_for_timeout(2000)
