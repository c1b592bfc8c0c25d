"""Nothing is lost to a reload, a restart of the server or a slow connection."""

import re
import sys

from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from sharklab.problems.baby import BABY
from tests.browser.driving import (
    click_cell,
    expect_grid,
    keyed,
    open_tab,
    paste,
    press,
    set_number,
    stat,
    tool,
    type_cell,
    type_keys,
)
from tests.examples import baby, rows
from tests.server import free_port, running_app

SEA = BABY.address(baby("900 000 001"))
STREAMLIT = (sys.executable, "-m", "streamlit", "run", "app.py", "--server.port")


def expect_connected(page, connected=True):
    state = "CONNECTED" if connected else re.compile("^(?!CONNECTED)")
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-connection-state", state)


def reload_with_draft(page):
    """Reloads once the tab holds the server's draft, which is a moment after it is drawn."""
    page.wait_for_function("""sessionStorage["sharklab-snapshot"]?.includes('"draft"')""")
    page.reload()


def test_a_draft_outlives_two_reloads_but_not_another_link(visit, app_url):
    page = visit(SEA)
    type_cell(page, (1, 0), "712")
    for _ in range(2):
        page.reload()
        expect_grid(page, rows("900 712 001"))
        expect(page.get_by_role("alert")).to_contain_text("holds 7")
    page.goto(f"{app_url}/{BABY.address(baby('911 111 111'))}")
    type_cell(page, (2, 2), 2)
    expect_grid(page, rows("911 111 112"))


def test_what_a_smaller_board_cuts_off_is_named_and_comes_back(visit):
    page = visit(BABY.address(baby("100 000 029")))
    expect(stat(page, "answer")).to_have_text("4")
    set_number(page, "Board size N", 2)
    expect(page.get_by_text("The shark at (2, 2) is now off the board. 1 fish is")).to_be_visible()
    reload_with_draft(page)
    expect_grid(page, rows("10 00"))
    set_number(page, "Board size N", 3)
    expect_grid(page, rows("100 000 029"))
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_refused_text_outlives_a_reload(visit):
    page = visit(SEA)
    expect(stat(page, "answer")).to_have_text("4")
    open_tab(page, "Text")
    paste(page, "2\n9 0\n0 x")
    expect(page.get_by_role("alert")).to_contain_text("Line 3")
    page.reload()
    expect(page.locator("textarea")).to_have_value("2\n9 0\n0 x")


def test_the_first_edit_after_a_restart_counts(visit):
    port = free_port()
    with running_app(STREAMLIT, port) as (url, _):
        typing, painting, pasting, clearing = pages = [visit(f"{url}/{SEA}") for _ in range(4)]
        type_cell(typing, (1, 0), 7)
        expect(typing.get_by_role("alert")).to_contain_text("holds 7")
        press(painting, "brush_1")
        open_tab(pasting, "Text")
        expect(pasting.locator("textarea")).to_be_visible()
        expect(stat(clearing, "answer")).to_have_text("4")
        expect_grid(clearing, rows("900 000 001"))
    expect_connected(typing, False)
    type_keys(typing, "1")  # while there is no server
    with running_app(STREAMLIT, port):
        for page in pages:
            expect_connected(page)
            expect(page.get_by_role("dialog")).to_have_count(0)
        type_cell(typing, (1, 2), 2)
        expect_grid(typing, rows("900 712 001"))
        click_cell(painting.locator(".sl-board"), 3, (2, 0))
        expect(painting).to_have_url(re.compile("baby=1-900000101"))
        paste(pasting, "2\n9 1\n1 1")
        expect(stat(pasting, "answer")).to_have_text("3")
        expect(pasting.get_by_role("tab", selected=True)).to_have_text("Text")
        tool(clearing, clearing.get_by_text("Clear", exact=True)).click()
        expect_grid(clearing, rows("900 000 000"))
        clearing.reload()
        expect_grid(clearing, rows("900 000 000"))


def test_a_second_link_clicked_before_the_first_is_answered_opens_its_page(visit):
    replies, held = [], []
    is_slow = False

    def relay(socket):
        def pass_on(message):
            replies.append(ForwardMsg.FromString(message).WhichOneof("type"))
            if is_slow:
                held.append((socket, message))
            else:
                socket.send(message)

        socket.connect_to_server().on_message(pass_on)

    def follow(name):
        replies.clear()
        keyed(page, "header").get_by_role("link", name=name).click()
        for _ in range(800):
            if "script_finished" in replies:
                return
            page.wait_for_timeout(50)
        raise AssertionError(f"The server did not answer the link to {name}.")

    page = visit("_stcore/health")
    page.route_web_socket("**/_stcore/stream", relay)
    page.goto(page.url.replace("_stcore/health", "debug?problem=adult"))
    expect(page.get_by_test_id("code")).to_be_editable()
    follow("Smell timing")
    expect(keyed(page, "together")).to_be_visible()
    is_slow = True  # Streamlit's cache would drop the workbench between these two replies
    follow("Adult Shark")
    follow("Find my bug")
    is_slow = False
    for socket, message in held:
        socket.send(message)
    expect(page.get_by_test_id("code")).to_be_editable()
    expect(page.get_by_role("dialog")).to_have_count(0)
