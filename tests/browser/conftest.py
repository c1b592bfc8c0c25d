import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from sharklab.base import packages
from tests import chromium

PATIENCE_MS = int(os.environ.get("SHARKLAB_TEST_PATIENCE_MS", "40000"))
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def visit(browser, app_url):
    """Opens a page in a fresh browser. A script error or an outside request fails the test."""
    contexts, faults = [], []

    def note_if_outside(request):
        if request.failure == "net::ERR_NAME_NOT_RESOLVED":
            faults.append(f"request to {request.url}")

    def open_page(path, **options):
        context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("requestfailed", note_if_outside)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.goto(path if "://" in path else f"{app_url}/{path}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def pyodide():
    """Skip a test that needs Pyodide where it cannot be had, and fail where it should be."""
    fetched = all(package.local_folder() for package in packages.PACKAGES)
    if not (fetched or shutil.which("npm")):
        pytest.skip("Pyodide is fetched with npm, which is not installed")
    assert fetched, "Run `python run.py test` once, to fetch the runtimes and the editor."
