"""How long a check of a C, C++ or JavaScript program takes in the browser, from the click."""

from collections.abc import Iterator
from statistics import median
from time import monotonic

from playwright.sync_api import Page

from benchmarks.browsing import app_page
from benchmarks.learners import learners
from tests.server import ROOT

SUFFIXES = (".c", ".cpp", ".js")
RECHECKS = 3


def measure() -> Iterator[str]:
    with app_page() as (page, url):
        page.goto(f"{url}/debug")
        _seconds(page, "print(0)")
        first = _seconds(page, "#include <stdio.h>\nint main() {}")
        yield f"the first C program, with the compiler's download and start: {first:.1f} s"
        for suffix in SUFFIXES:
            times = []
            for learner in (each for each in learners() if each.file.endswith(suffix)):
                page.locator(f"[data-action={learner.problem}]").click()
                times.append(_seconds(page, learner.source))
            typical, most = median(times), max(times)
            yield f"{suffix}: {len(times)} programs, median {typical:.1f} s, most {most:.1f} s"
        yield from _rechecks(page)


def _rechecks(page: Page) -> Iterator[str]:
    """Time right C++ programs when they are new, and again after a change."""
    plain = next(each for each in learners() if each.file.endswith(".cpp"))
    programs = [("a short one", plain.problem, plain.source)]
    for path in sorted(ROOT.glob("sharklab/problems/*/programs/solution.cpp")):
        problem = path.parents[1].name
        programs.append((f"the {problem} solution", problem, path.read_text(encoding="utf-8")))
    for title, problem, source in programs:
        page.locator(f"[data-action={problem}]").click()
        first, *later = (_seconds(page, f"{source}\n// {turn}") for turn in range(RECHECKS + 1))
        yield f"C++, {title}: first {first:.1f} s, after a change {median(later):.1f} s"


def _seconds(page: Page, source: str) -> float:
    page.get_by_test_id("code").fill(source)
    started = monotonic()
    page.get_by_test_id("check").click()
    page.wait_for_selector("[data-testid=verdict][data-kind]", timeout=180_000)
    return monotonic() - started
