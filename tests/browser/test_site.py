"""The static site, in a sub-folder of a plain file server."""

import pytest
from playwright.sync_api import expect

from sharklab.base import packages
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from sharklab.site.files import site_files
from sharklab.site.folder import fill
from tests.browser.driving import (
    PHONE,
    press,
    push,
    sample_address,
    saved,
    scrubber,
    shared_text,
    stat,
)
from tests.browser.test_sandbox import assert_kept_in
from tests.browser.test_workbench import CHECK_MS, check, code, says, written
from tests.hosts import file_server


@pytest.fixture(scope="module")
def app_url():
    """There is no app."""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    fill(str(root / "my class" / "local"), site_files(uses_cdn=False))
    fill(str(root / "my class" / "cdn"), site_files(uses_cdn=True))
    return root


@pytest.fixture(scope="module")
def host(root):
    with file_server(root) as url:
        yield f"{url}/my%20class"


def test_every_language_is_checked_and_no_link_leaves_the_site(visit, pyodide, host):
    page = visit(f"{host}/local/?problem=adult", locale="ko-KR")
    expect(page.get_by_role("button", name="어른 상어")).to_have_attribute("aria-pressed", "true")
    push(page, "아기 상어")
    press(page, "demo")
    says(page, "틀렸습니다")
    push(page, "English")
    says(page, "Eats the first food found")
    expect(page).to_have_url(f"{host}/local/?problem=baby&lang=en")
    expect(page.locator(".sl-title").first).to_have_text("Your run")
    expect(page.locator(".prism-code-editor")).to_be_visible()
    board = BABY.one_board(page.get_by_test_id("board").input_value())
    link = f"{host}/local/?baby={BABY.to_code(board)}&lang=en"
    expect(page.locator("main a")).to_have_attribute("href", link)

    check(page, BABY.programs.source(), "Passed all")
    expect(page.locator("main a")).to_have_text(["See its slowest board →"])
    check(page, "fun main() {}", "does not run here")
    expect(page.locator("[data-action=handouts]")).to_have_count(0)
    check(page, written("baby.js", "first-found"), "Eats the first food found")
    held = []
    page.route("**/llvm.core.wasm", lambda route: held.append(route))
    code(page).fill('#include <stdio.h>\nint main() { puts("-5"); }')
    press(page, "check")
    expect(page.locator(".sl-progress")).to_contain_text("of 104 MB")  # this host sends it whole
    page.unroute("**/llvm.core.wasm")  # which lets the held request go on
    says(page, "got -5")
    code(page).fill(written("baby.java", "first-found"))
    press(page, "check")
    page.set_default_timeout(CHECK_MS)
    assert "class SharkLab" in saved(page, page.get_by_test_id("kit")).read_text()


def test_a_program_reaches_no_server_and_no_store(visit, pyodide, host):
    assert_kept_in(visit(f"{host}/local/"))


def test_a_link_is_played_and_shared(visit, pyodide, host):
    # In the app's form, and as a blog passes it on.
    address = f"{sample_address('baby', 'tie')}&amp;detail=queue&amp;meal=1&amp;frame=3&amp;code=1."
    page = visit(f"{host}/local/{address}")
    expect(scrubber(page)).to_have_value("3", timeout=CHECK_MS)
    expect(page.locator(".sl-code .sl-running").first).to_be_visible()
    link = f"{host}/local/?baby={BABY.to_code(BABY.samples['tie'])}"
    view = "frame=3&detail=queue&meal=1&code=1"
    expect(shared_text(page)).to_have_value(f"{link}&{view}")
    snippet = shared_text(page, "embed").input_value()
    assert saved(page, page.get_by_test_id("gif")).read_bytes()[:6] == b"GIF89a"

    page.goto(f"{host}/")
    page.set_content(snippet)
    embedded = page.frame_locator("iframe")
    expect(scrubber(embedded)).to_have_value("3", timeout=CHECK_MS)
    expect(embedded.get_by_role("button", name="English")).to_be_hidden()
    expect(embedded.get_by_role("link")).to_have_attribute(
        "href", f"{link.removeprefix(f'{host}/local/')}&lang=en&{view}"
    )


def test_with_the_cdn_a_failure_and_a_bad_code_are_explained(visit, pyodide, host):
    def mock(route):
        for package in packages.PACKAGES:
            if (
                name := route.request.url.removeprefix(package.addresses()[1])
            ) != route.request.url:
                allowed = {"Access-Control-Allow-Origin": "*"}
                route.fulfill(path=package.local_folder() / name, headers=allowed)

    page = visit(f"{host}/", **PHONE)
    cdn = "https://cdn.jsdelivr.net/**"
    page.route(cdn, lambda route: route.abort())
    page.goto(f"{host}/cdn/index.html?adult={ADULT.to_code(ADULT.samples['retreat'])[:-1]}")
    expect(page.get_by_text("Python could not be loaded")).to_be_visible()
    page.route(cdn, mock)
    page.reload()
    expect(page.get_by_text("so another is shown. This link is damaged")).to_be_visible(
        timeout=CHECK_MS
    )
    expect(stat(page, "answer")).to_have_text("6")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.get_by_role("link", name="Find my bug").click()
    expect(page.get_by_text("from the CDN jsDelivr")).to_be_visible()
    expect(page.locator(".prism-code-editor")).to_be_visible()
    expect(page.locator("[data-action=adult]")).to_have_attribute("aria-pressed", "true")
    assert_kept_in(page)


def test_a_page_that_cannot_start_says_why_and_code_needs_no_runtime(visit, root, host):
    page = visit((root / "my class" / "cdn" / "index.html").as_uri())
    expect(page.get_by_role("alert").first).to_contain_text("straight from a file")

    page.route("**/*.js", lambda route: route.abort())
    page.goto(f"{host}/cdn/")
    expect(page.get_by_role("alert")).to_contain_text("did not load in full")
    page.unroute_all()
    page.route("https://**/*", lambda route: route.abort())
    push(page, "Try again")
    code(page).fill("print(1)")
    expect(page.locator(".sl-workbench")).to_have_css("display", "grid")
    page.reload()
    expect(code(page)).to_have_value("print(1)")
