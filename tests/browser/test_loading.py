"""A file that does not arrive is reported, and another try loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import heat, push, seek, stat
from tests.server import running_app


def notice(page):
    return page.locator(".sl-failure").filter(visible=True)


@pytest.mark.parametrize("name", ["mount.js", "plotly.min.js", "resources-ko.js"])
def test_a_retry_brings_the_player(visit, app_url, name):
    page = visit("_stcore/health")
    page.route(f"**/lab/**/{name}", lambda route: route.fulfill(status=502, body=""))
    page.goto(f"{app_url}/baby?lang=ko")
    expect(notice(page)).to_contain_text("불러오지 못했습니다", use_inner_text=True)
    page.unroute_all()
    push(page, "다시 시도")
    expect(stat(page, "answer")).to_have_text("50")
    expect(notice(page)).to_have_count(0)


def test_a_failed_change_of_language_keeps_the_frame(visit):
    page = visit("adult")
    seek(page, 5)
    page.route("**/resources-ko.js", lambda route: route.abort())
    page.get_by_text("한국어").click()
    expect(notice(page)).to_be_visible()
    page.unroute_all()
    push(page, "다시 시도")
    expect(page.locator("[data-action=play]")).to_have_text(["재생"])
    expect(stat(page, "second")).to_have_text("5")


def test_without_the_small_plotly_the_wheels_draws_the_same(visit, tmp_path):
    with running_app(SHARKLAB_PLOTLY=str(tmp_path)) as (url, _):
        pages = [visit("baby?frame=3"), visit(f"{url}/baby?frame=3")]
        for page in pages:
            expect(page.locator(".heatmaplayer image")).to_be_attached()
        assert heat(pages[0]) == heat(pages[1])
        assert pages[1].evaluate("Plotly.PlotSchema.get().traces.surface !== undefined")
