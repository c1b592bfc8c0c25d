"""An edit, from its last key or its drop to the new replay painted."""

from collections.abc import Iterator
from itertools import pairwise, product
from random import Random
from statistics import median

from playwright.sync_api import Page

from benchmarks.browsing import PAINTED, app_page, settle
from benchmarks.common import TYPICAL, Subject, varied, worst
from sharklab.problem import AnyProblem
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from solvers import AdultBoard, BabyBoard
from solvers.grid import Direction, grid_of
from tests.browser.driving import board_point, click_table_cell, type_keys

EDITS = 5
TINY: dict[AnyProblem, object] = {
    BABY: BabyBoard([[9, 1], [1, 1]]),
    ADULT: AdultBoard([[1, 0], [0, 2]], 2, [1, 1], [[tuple(Direction)] * 4] * 2),
}
EMPTY = BabyBoard(grid_of(TYPICAL.board.n, {(0, 0): 9}))

WATCH = f"""(type) => {{
  {PAINTED}
  window.edit = new Promise((done) => addEventListener(type, () => {{
    const [start, react] = [performance.now(), Plotly.react];
    const shades = () => JSON.stringify(document.querySelector(".js-plotly-plot").data[0].z);
    const before = shades();
    Plotly.react = (...figure) => {{
      // A dropped piece is drawn at once, over the old shades.
      const isOld = type === "pointerup" && JSON.stringify(figure[1][0].z) === before;
      if (isOld) return react(...figure);
      Plotly.react = react;
      painted().then(() => done(performance.now() - start));
      return react(...figure);
    }};
  }}, {{ once: true, capture: true }}));
}}"""


def timed_key(page: Page, key: str) -> float:
    page.wait_for_timeout(700)
    page.evaluate(WATCH, "keydown")
    page.keyboard.press(key)
    return float(page.evaluate("window.edit"))


def edits(page: Page, url: str, subject: Subject) -> float:
    """Each on a board that no cache holds. Adult Shark's edit is k, which keeps the sharks."""
    _, problem, board = subject
    taken, rng = [], Random(1)
    for _ in range(EDITS):
        fresh = varied(board, rng)
        settle(page, f"{url}/{problem.address(fresh)}")
        for step in (1, 2):
            if problem is BABY:
                click_table_cell(page, (1, step - 1))
                taken.append(timed_key(page, str(fresh.cells[1][step - 1] % 6 + 1)))
            else:
                page.get_by_label("Smell lasts k").fill(
                    str(board.k + (step if board.k < 900 else -step))
                )
                taken.append(timed_key(page, "Enter"))
    return median(taken)


def typed_board(page: Page, url: str) -> float:
    """A whole 6×6 at a key every 120 ms, from the last key to its run."""
    taken, rng = [], Random(1)
    for _ in range(EDITS):
        settle(page, f"{url}/{BABY.address(EMPTY)}")
        *digits, last = (str(entry) for row in varied(TYPICAL.board, rng).cells for entry in row)
        click_table_cell(page, (0, 0))
        type_keys(page, digits)
        page.evaluate(WATCH, "keydown")
        page.keyboard.press(last)
        taken.append(float(page.evaluate("window.edit")))
    return median(taken)


def drops(page: Page, url: str) -> float:
    """The shark of the first 7×7 sample, dragged to one new cell after another."""
    board, taken = BABY.samples["tie"], []
    settle(page, f"{url}/{BABY.address(board)}")
    picture = page.locator(".sl-board")
    for start, end in pairwise([board.start, *product((2, 5), range(board.n))]):
        page.mouse.move(*board_point(picture, board.n, start))
        page.mouse.down()
        page.mouse.move(*board_point(picture, board.n, end), steps=4)
        page.wait_for_timeout(700)
        page.evaluate(WATCH, "pointerup")
        page.mouse.up()
        taken.append(float(page.evaluate("window.edit")))
    return median(taken)


def measure() -> Iterator[str]:
    with app_page() as (page, url):
        yield f"a drop on a 7×7: {drops(page, url):.0f} ms"
        tiny = {each: edits(page, url, Subject("", each, board)) for each, board in TINY.items()}
        for subject in [*worst(), TYPICAL]:
            taken, base = edits(page, url, subject), tiny[subject.problem]
            yield f"{subject.name}: {taken:.0f} ms against {base:.0f} ms, {taken / base:.1f}×"
        yield f"a typed 6×6: {typed_board(page, url):.0f} ms after the last key"
