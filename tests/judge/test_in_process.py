"""A program that runs inside the judge's interpreter must do just as it would in a process."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from sharklab.judge.results import Result
from tests.judge import programs

ROOT = Path(__file__).parents[2]
DRIVER = """
import json, sys
from sharklab.judge.in_page import BrowserRunner
ran = []
for asked in json.load(sys.stdin):
    runner = BrowserRunner(asked, lambda message: None)
    (result,) = runner([asked["text"]], asked["seconds"])
    ran.append((result, runner.output()))
print(json.dumps(ran))
"""


@pytest.fixture
def run(tmp_path):
    """Runs programs one after another in one interpreter, and gives each result and output."""

    def run_all(*sources, seconds=30, **more):
        asked = [{"source": s, "text": programs.INPUT, "seconds": seconds, **more} for s in sources]
        done = subprocess.run(
            [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(ROOT)!r}){DRIVER}"],
            input=json.dumps(asked),
            capture_output=True,
            text=True,
            cwd=tmp_path,
        )
        assert (done.returncode, done.stderr) == (0, "")
        return [(Result(*fields), output) for fields, output in json.loads(done.stdout)]

    return run_all


def outcomes(sources, ran):
    return {s: (r.answer, r.quote, r.file_line) for s, (r, _) in zip(sources, ran, strict=True)}


def test_the_usual_ways_to_read_print_and_leave_work_twice_over(run):
    sources = programs.RIGHT * 2
    assert outcomes(sources, run(*sources)) == dict.fromkeys(sources, (programs.ANSWER, "", 0))


def test_any_file_that_is_opened_unguarded_holds_the_board_and_its_line_is_known(run):
    sources = programs.FILE_READERS
    assert outcomes(sources, run(*sources)) == dict.fromkeys(sources, (programs.ANSWER, "", 2))


def test_nothing_that_a_program_changes_reaches_the_judge_or_the_next_run(run):
    sources = [each for vandal in programs.VANDALS for each in (vandal, programs.INSPECTOR)]
    assert outcomes(sources, run(*sources)) == dict.fromkeys(sources, (programs.ANSWER, "", 0))


@pytest.mark.slow
def test_endless_recursion_is_a_crash_on_its_line(run):
    for result, _ in run(*programs.ENDLESS[:2]):
        assert (result.fault, result.line) == ("crash", 4)
        assert "RecursionError" in result.quote


def test_the_line_that_recurses_is_quoted_wherever_the_run_ends(run):
    start = "import sys, time\nsys.setrecursionlimit({})\ndef look(): pass\ndef f(n):\n".format
    body = "    look()\n    n == 2000 and time.sleep(1000)\n    f(n + 1)\nf(0)"
    ran = run(start(1500) + body, start(10**6) + body, seconds=1)
    assert [result.fault for result, _ in ran] == ["crash", "timeout"]
    assert all(result.quote.startswith("solution.py:7: f(n + 1)\n") for result, _ in ran)


def test_the_usual_recursion_limit_is_the_programs_own(run):
    source = "def f(n): return n and 1 + f(n - 1)\nprint(f({}))".format
    (enough, _), (too_deep, _) = run(source(990), source(1001))
    assert (enough.answer, too_deep.fault) == (990, "crash")


def test_an_overrun_cannot_be_caught_and_keeps_its_marks(run):
    hangs = [
        "while True: pass",
        "try:\n  while True: pass\nexcept: pass\nprint(1)",
        "import contextlib\nwith contextlib.suppress(BaseException):\n  while 1: pass\nprint(1)",
        "import time\ntime.monotonic = lambda: 0\nwhile True: pass",
        "from time import sleep\nsleep(1000)",
    ]
    for result, _ in run(*(f"print('@meal 1')\n{hang}" for hang in hangs), seconds=0.05):
        assert (result.fault, result.marks) == ("timeout", "@meal 1\n")


def test_a_bad_exit_is_a_crash_and_a_hard_one_loses_what_is_buffered(run):
    ran = run("print(1)\nexit(3)", "import os\nos._exit(3)", "import os\nprint(1)\nos._exit(0)")
    assert [(r.fault, r.line) for r, _ in ran] == [("crash", 2), ("crash", 2), ("silent", 0)]


def test_the_output_has_both_streams_in_order_and_is_capped(run):
    (mixed, both), (flood, long) = run(
        "import sys\nprint('하나')\nprint('two', file=sys.stderr)\nprint(3)",
        "import sys\nprint('start')\nwhile True: sys.stderr.write('x' * 10**7)",
    )
    assert (mixed.answer, both) == (3, "하나\ntwo\n3\n")
    assert flood.fault == "flood"
    assert long.startswith("start\nxxx")
    assert len(long) < 200_000


def test_what_an_earlier_worker_found_is_not_run_again(run):
    finished = {"text": programs.INPUT, "seconds": 30, "result": Result(5)}
    death = {"text": programs.INPUT, "fault": "crash", "line": 1, "cause": "gone"}
    assert run("print(1)", finished=[finished])[0][0].answer == 5
    assert run("print(1)", deaths=[death])[0][0].quote == "solution.py:1: print(1)\ngone"
