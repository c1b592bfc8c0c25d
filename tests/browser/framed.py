"""A visit to the app as Community Cloud shows it: in an iframe, under a prefix."""

from playwright.sync_api import expect

from sharklab.problems.adult import ADULT
from tests.browser.driving import (
    sample_address,
    saved,
    scrubber,
    seek,
    share_item,
    shared_text,
    stat,
)
from tests.hosts import stripping_proxy

PREFIX = "/~/+"
FRAME = """<iframe src="{}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"
  sandbox="allow-downloads allow-forms allow-popups allow-same-origin allow-scripts"></iframe>"""


def visit_in_a_frame(page, app_url):
    """Opens a deep link, saves a file, changes page, and follows the link that is shared."""
    with stripping_proxy(app_url, PREFIX) as url:
        page.goto(f"{app_url}/_stcore/health")  # another origin, as its port differs
        page.set_content(FRAME.format(f"{url}/{sample_address('baby', 'tie')}"))
        app = page.frame_locator("iframe")
        expect(stat(app, "answer")).to_have_text("50")
        app.get_by_role("link", name="Adult Shark").click()
        expect(stat(app, "answer")).to_have_text("21")
        seek(app, 4)
        board = saved(page, share_item(app, "save_board")).read_text()
        code = ADULT.to_code(ADULT.one_board(board))
        link = shared_text(app).input_value()
        assert link == f"{url.removesuffix(PREFIX)}/adult?adult={code}&frame=4&detail=seconds"
        assert f'src="{url}/embed?' in shared_text(app, "embed").input_value()
        page.keyboard.press("Escape")
        app.get_by_role("link", name="Find my bug").click()
        app.get_by_test_id("code").fill("print(1)")
        page.goto(link.replace("/adult?", f"{PREFIX}/adult?"))  # as the outer page frames it
        expect(scrubber(page)).to_have_value("4")
        page.goto("about:blank")
