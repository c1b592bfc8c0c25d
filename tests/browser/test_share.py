import io
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from threading import Thread

import pytest
from PIL import Image, ImageChops, ImageColor, ImageSequence
from playwright.sync_api import expect

from sharklab.base.packages import GIF_ENCODER
from sharklab.player.assets import PIECES
from tests.browser.driving import (
    PHONE,
    board_point,
    expect_clipboard,
    heat,
    press,
    push,
    sample_address,
    saved,
    scrubber,
    seek,
    share_item,
    shared_text,
    stat,
)

REFUSE_CLIPBOARD = """() => {
  navigator.clipboard.writeText = () => Promise.reject();
  document.execCommand = () => false;
}"""


@pytest.fixture
def encoder():
    files = GIF_ENCODER.local_files()
    assert files, "Run `python run.py test` once, to fetch the GIF encoder."
    return files[GIF_ENCODER.files[0]]


@pytest.fixture
def blog(tmp_path):
    """Serve a folder on another origin than the app's."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://localhost:{server.server_port}"
        server.shutdown()


def gif_frames(page):
    path = saved(page, share_item(page, "gif"))
    assert path.stat().st_size < 1_000_000
    with Image.open(path) as gif:
        return [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]


def outcome(page):
    return page.locator(".sl-outcome")


def differ(one, other, by=48):
    """Tell whether any pixel differs by more than two palettes can explain."""
    return max(most for _, most in ImageChops.difference(one, other).getextrema()) > by


def test_a_gif_holds_the_run_a_range_or_the_start_and_end_of_a_long_run(visit, encoder):
    page, asked = visit("adult?frame=5"), []
    page.on("request", lambda request: asked.append(request.url))
    on_page = board_point(page.locator(".sl-board"), 6, (5.35, 1.35))
    shade = Image.open(io.BytesIO(page.screenshot())).convert("RGB").getpixel(on_page)
    share_item(page, "gif")
    assert [url for url in asked if "gifenc" in url] == []
    whole = gif_frames(page)
    assert len(whole) == 22
    board, sentence = (0, 0, 450, 430), (0, 457, 450, 500)
    assert all(differ(a.crop(board), b.crop(board)) for a, b in pairwise(whole))
    assert differ(whole[4].crop(sentence), whole[5].crop(sentence))
    assert whole[5].getpixel((32 + 66 * 1.85, 32 + 66 * 5.85)) == pytest.approx(shade, abs=6)
    expect(scrubber(page)).to_have_value("5")

    share_item(page, "from_here").click()
    share_item(page, "gif_to").fill("2")
    share_item(page, "gif").click()
    expect(outcome(page)).to_contain_text("Choose frames from 1 to 22")
    seek(page, 8)
    share_item(page, "to_here").click()
    for frame, same in zip(gif_frames(page), whole[5:9], strict=True):
        assert not differ(frame.crop(board), same.crop(board))

    page = visit(sample_address("adult", "second-1000"))
    kept = len(gif_frames(page))
    expect(outcome(page)).to_contain_text(f"frames {kept} to 1000 are left out")


def test_a_comparison_is_saved_once_the_encoder_comes_from_the_cdn(visit, encoder):
    page = visit("debug?mistake=first-found")
    own, cdn = (f"{folder}{GIF_ENCODER.files[0]}" for folder in GIF_ENCODER.addresses())
    page.route(f"**/{own}", lambda route: route.fulfill(status=404))
    page.route(cdn, lambda route: route.abort())
    share_item(page, "gif").click()
    expect(outcome(page)).to_contain_text("did not load")
    page.route(cdn, lambda route: route.fulfill(path=encoder, content_type="text/javascript"))
    frames = gif_frames(page)
    assert len(frames) == int(scrubber(page).get_attribute("max")) + 1
    for left, tone in [(0, "wrong"), (440, "right")]:
        route = frames[1].crop((left, 50, left + 300, 300))
        assert ImageColor.getrgb(PIECES[tone]) in [colour for _, colour in route.getcolors()]

    linked = visit(shared_text(page).input_value())
    embedded = visit(re.search('src="(.+?)"', shared_text(page, "embed").input_value())[1])
    for other in (linked, embedded):
        expect(other.locator(".sl-title")).to_have_text(page.locator(".sl-title").all_inner_texts())


def test_the_snippet_plays_in_another_sites_page_with_no_session(visit, blog, tmp_path):
    page = visit("baby?lang=ko&detail=steps&frame=4", permissions=["clipboard-read"])
    snippet = shared_text(page, "embed").input_value()
    expect_clipboard(page, snippet)
    broken = snippet.replace("baby=1-2", "baby=1-3")
    (tmp_path / "post.html").write_text(f"<meta charset=utf-8>{snippet}{broken}", encoding="utf-8")
    post, sockets = visit(f"{blog}/"), []
    post.on("websocket", lambda socket: sockets.append(socket.url))
    post.goto(f"{blog}/post.html")
    shown, refused = (post.locator("iframe").nth(at).content_frame for at in (0, 1))
    expect(scrubber(shown)).to_have_value("4")
    assert heat(shown) == heat(page)
    expect(shown.locator("[data-action=play]")).to_be_in_viewport(ratio=1)
    expect(refused.get_by_role("alert")).to_contain_text("링크가 손상되었습니다")
    for each in (page, shown):
        press(each, "last")
        press(each, "queue")
        expect(each.locator("[data-strip=strip_queue]")).to_be_visible()
    assert heat(shown) == heat(page)
    assert sockets == []
    with post.expect_popup() as opened:
        shown.get_by_role("link", name="Shark Lab에서 열기").click()
    expect(stat(opened.value, "answer")).to_have_text("50")


def test_the_menu_works_by_keys_and_fits_a_phone(visit):
    page = visit("baby", **PHONE)
    opener, menu = page.get_by_role("button", name="Share"), page.get_by_role("dialog")
    expect(stat(page, "answer")).to_have_text("50")
    page.evaluate(REFUSE_CLIPBOARD)
    opener.focus()
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(menu).to_be_in_viewport(ratio=1)
    expect(outcome(page)).to_contain_text("Copy the selected text yourself")
    expect(page.get_by_label("The link")).to_be_focused()
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(opener).to_be_focused()
    push(page, "Share")
    page.get_by_role("heading", name="Baby Shark").tap()
    expect(menu).to_be_hidden()
