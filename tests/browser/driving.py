"""What a learner's hands and eyes do."""

from playwright.sync_api import expect

from sharklab.boards.samples import samples
from sharklab.problems import PROBLEMS


def sample_address(problem, name):
    return PROBLEMS[problem].address(samples(problem)[name])


def stat(scope, name):
    return scope.locator(f"[data-stat={name}] dd")


def sentence(scope):
    return scope.locator(".sl-sentence")


def scrubber(scope):
    return scope.locator(".sl-player input[type=range][aria-valuetext]")


def press(scope, action):
    scope.locator(f"[data-action={action}]").click()


def seek(scope, index):
    scrubber(scope).fill(str(index))


def heat(scope, which=0):
    """The values that Plotly has drawn."""
    return scope.locator(".js-plotly-plot").nth(which).evaluate("plot => plot._fullData[0].z")


def board_point(board, n, cell):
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


def select_table_cell(page, cell):
    expect(table_cell(page, cell)).to_be_attached()
    table(page).scroll_into_view_if_needed()
    page.wait_for_timeout(600)  # the table's hidden cells follow its canvas after a delay
    if table_cell(page, cell).evaluate("cell => cell === document.activeElement"):
        return  # a second click would open the cell
    column = table(page).locator(".ruler span").nth(cell[1] + 1).bounding_box()
    box = table(page).get_by_test_id("stDataFrameResizable").bounding_box()
    n = table(page).locator(".ruler span").count() - 1
    height = (box["height"] - column["height"] - 2) / n
    y = box["y"] + column["height"] + (cell[0] + 0.5) * height
    page.mouse.click(column["x"] + column["width"] / 2, y)
    expect(table_cell(page, cell)).to_have_attribute("aria-selected", "true")
    expect(table_cell(page, cell)).to_be_focused()


def start_typing(page, cell, value):
    select_table_cell(page, cell)
    box = page.locator("#portal input, .gdg-input").first
    if not box.is_visible():
        page.keyboard.press("Enter")
    box.fill(str(value))
    return box


def type_cell(page, cell, value):
    box = start_typing(page, cell, value)
    page.keyboard.press("Enter")
    expect(box).to_be_hidden()


def set_number(page, label, value):
    field = page.get_by_label(label, exact=True)
    field.fill(str(value))
    field.press("Enter")


def open_tab(page, name):
    page.get_by_role("tab", name=name, exact=True).click()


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
