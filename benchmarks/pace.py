"""How steady the estimate of a program's time is: in the terminal, under load, and in the page."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Page

from benchmarks.browsing import app_page
from sharklab.judge.yardstick import measure_slowness
from tests.server import ROOT

PROGRAMS = (
    "tests/judge/examples/baby-search-per-fish.cpp",
    "tests/judge/examples/adult-right-with-copies.py",
    "benchmarks/learners/baby_table.py",
    "benchmarks/learners/baby.js",
)
BUSY_PROCESSES = 6


def measure() -> Iterator[str]:
    slowness = median(measure_slowness() for _ in range(15))
    yield f"this computer takes {slowness:.2f} times the reference's time"
    with app_page() as (page, url):
        page.goto(f"{url}/debug")
        for path in PROGRAMS:
            idle, in_page = _in_terminal(path), _in_page(page, path)
            with _busy():
                loaded = _in_terminal(path)
            yield f"{path}: terminal {idle}; under load {loaded}; page {in_page}"


@contextmanager
def _busy() -> Iterator[None]:
    command = [sys.executable, "-c", "while True: pass"]
    processes = [subprocess.Popen(command) for _ in range(BUSY_PROCESSES)]
    try:
        yield
    finally:
        for process in processes:
            process.kill()
            process.wait()


def _problem_of(path: str) -> str:
    return "baby" if "baby" in path else "adult"


def _in_terminal(path: str) -> str:
    command = [sys.executable, "-m", "sharklab", "check", _problem_of(path), path]
    return _estimate(subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout)


def _in_page(page: Page, path: str) -> str:
    page.locator(f"[data-action={_problem_of(path)}]").click()
    page.get_by_test_id("code").fill((ROOT / path).read_text(encoding="utf-8"))
    page.get_by_test_id("check").click()
    page.wait_for_selector("[data-testid=verdict][data-kind]", timeout=300_000)
    return _estimate(page.get_by_test_id("verdict").inner_text())


def _estimate(verdict: str) -> str:
    found = re.search(r"(.+), as an estimate: .*?([0-9.]+ s)", verdict)
    return f"{found[2]} ({found[1]})" if found else verdict
