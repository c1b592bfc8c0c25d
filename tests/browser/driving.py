"""What a learner's hands and eyes do."""

from playwright.sync_api import expect

from sharklab.problems import PROBLEMS

KEY_MS = 120
KEY_NAMES = {
    "⏎": "Enter",
    "⇥": "Tab",
    "⌫": "Backspace",
    "↶": "Control+z",
    "↷": "Control+y",
    "↑": "ArrowUp",
    "↓": "ArrowDown",
    "←": "ArrowLeft",
    "→": "ArrowRight",
}
COPIED = """async wanted => {
  for (let tries = 0; tries < 2000 && await navigator.clipboard.readText() !== wanted; tries++)
    await new Promise(requestAnimationFrame);
  return navigator.clipboard.readText();
}"""
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def sample_address(problem, name):
    return PROBLEMS[problem].address(PROBLEMS[problem].samples[name])


def stat(scope, name):
    return scope.locator(f"[data-stat={name}] dd")


def sentence(scope):
    return scope.locator(".sl-sentence")


def scrubber(scope):
    return scope.locator(".sl-player input[type=range][aria-valuetext]")


def unfolded(control):
    """Open what a player's control is folded away in, and give it."""
    control.wait_for(state="attached")
    for opener in (
        control.locator("xpath=ancestor::details[not(@open)]/summary"),
        control.locator(
            "xpath=ancestor::*[@class='sl-extras'][@hidden]/..//*[@data-action='more']"
        ),
    ):
        for _ in range(opener.count()):
            opener.first.click()
    return control


def tool(page, control):
    """Give a control, and open the editor's tools for it: they are built only while open."""
    opener = page.locator("[class*=st-key-][class*=-tools] details:not([open]) > summary")
    control.or_(opener).first.wait_for(state="attached")
    if not control.is_visible() and opener.count():
        opener.first.click()
    return control


def press(scope, action):
    unfolded(scope.locator(f"[data-action={action}]")).click()


def share_item(scope, action):
    """Open a player's Share menu, and give one of its controls."""
    opener = scope.locator("[data-action=share]")
    if opener.get_attribute("aria-expanded") == "false":
        opener.click()
    return scope.locator(f".sl-popup [data-action={action}]")


def shared_text(scope, action="link"):
    """Copy the link or the embed code, and give the field that shows it."""
    share_item(scope, action).click()
    expect(scope.locator(".sl-outcome")).not_to_be_empty()
    return scope.locator(f"[data-text={action}] input")


def seek(scope, index):
    scrubber(scope).fill(str(index))


def heat(scope, which=0):
    """The values that Plotly has drawn."""
    return scope.locator(".js-plotly-plot").nth(which).evaluate("plot => plot._fullData[0].z")


def settle(page):
    """Waits until the server has answered, and nothing is fading or sliding."""
    expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()
    page.evaluate("""Promise.allSettled(document.getAnimations()
      .filter(each => each instanceof CSSTransition).map(each => each.finished))""")


def board_point(board, n, cell):
    expect(board).to_be_visible()
    board.scroll_into_view_if_needed()
    box = board.bounding_box()
    side = (box["width"] - 18) / n
    return box["x"] + 18 + (cell[1] + 0.5) * side, box["y"] + 18 + (cell[0] + 0.5) * side


def click_cell(board, n, cell):
    board.page.mouse.click(*board_point(board, n, cell))


def table(scope):
    return scope.locator("[class*=st-key-grid-]")


def table_cell(scope, cell):
    return table(scope).get_by_test_id(f"glide-cell-{cell[1] + 1}-{cell[0]}")


def table_point(page, cell):
    """The middle of a cell on screen, going by the column numbers that a learner sees."""
    expect(table_cell(page, cell)).to_be_attached()
    expect(table(page).get_by_test_id("stDataFrameResizable")).to_be_visible()
    table(page).scroll_into_view_if_needed()
    column = table(page).locator(".ruler span").nth(cell[1] + 1).bounding_box()
    box = table(page).get_by_test_id("stDataFrameResizable").bounding_box()
    n = table(page).locator(".ruler span").count() - 1
    height = (box["height"] - column["height"] - 2) / n
    return column["x"] + column["width"] / 2, box["y"] + column["height"] + (cell[0] + 0.5) * height


def click_table_cell(page, cell):
    page.mouse.click(*table_point(page, cell))


def type_keys(page, keys):
    """Presses a key every 120 ms."""
    for key in keys:
        page.keyboard.press(KEY_NAMES.get(key, key))
        page.wait_for_timeout(KEY_MS)


def type_cell(page, cell, value):
    click_table_cell(page, cell)
    type_keys(page, str(value))


def expect_grid(page, rows):
    """Waits until the editor itself holds these rows."""
    wanted = [str(entry) for row in rows for entry in row]
    cells = table(page).locator("td:not([id^=glide-cell-0-])")
    expect(cells).to_have_text(wanted)


def slow_down(page):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})


def set_number(page, label, value):
    field = page.get_by_label(label, exact=True)
    field.fill(str(value))
    field.press("Enter")


def choose(select, option):
    """Picks from a list. A scroll is reported in the next frame, and would close an open one."""
    select.evaluate("""async select => {
      select.scrollIntoView({block: "center"});
      await new Promise(requestAnimationFrame);
    }""")
    select.click()
    select.page.get_by_role("option", name=option).click()


def open_tab(page, name):
    tool(page, page.get_by_role("tab", name=name, exact=True)).click()


def push(scope, label):
    scope.get_by_role("button", name=label, exact=True).click()


def keyed(page, key):
    return page.locator(f".st-key-{key}")


def paste(page, text):
    box = page.locator("[class*=st-key-][class*=-text] textarea")
    box.fill(text)
    box.press("Control+Enter")


def saved(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path()


def expect_clipboard(page, text):
    """A copy ends a little after its click."""
    assert page.evaluate(COPIED, text) == text


def drag(page, n, start, end):
    board = page.locator(".sl-board")
    page.mouse.move(*board_point(board, n, start))
    page.mouse.down()
    page.mouse.move(*board_point(board, n, end), steps=4)
    page.mouse.up()
