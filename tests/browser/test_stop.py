"""Only Stop ends a check."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import press
from tests.browser.test_workbench import code, says

NARROW = {"viewport": {"width": 390, "height": 1200}}  # and so tall that nothing scrolls


@pytest.mark.parametrize(
    ("address", "actions", "options"),
    [("debug", ["check", "demo", "run"], {}), ("learn?step=distances", ["check"], NARROW)],
)
def test_a_double_click_does_not_stop_what_it_started(visit, pyodide, address, actions, options):
    page = visit("_stcore/health", **options)
    page.route("**/judge.zip", lambda route: None)  # held, so that no check ends by itself
    page.goto(page.url.replace("_stcore/health", address))
    expect(page.locator(".prism-code-editor")).to_be_visible()
    start, stop = (page.locator(f"[data-action={name}]") for name in ("check", "stop"))
    for action in actions:
        code(page).fill("print(1)")
        expect(stop).to_be_hidden()
        button = page.locator(f"[data-action={action}]")
        place = button.bounding_box()
        button.dblclick(position={"x": 8, "y": 8}, delay=60)
        expect(start).to_have_attribute("aria-disabled", "true")
        assert button.bounding_box() == place
        press(page, "stop")
        says(page, "Stopped", "trial" if action == "run" else "verdict")
        expect(start).to_be_focused()
