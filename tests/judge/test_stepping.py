"""The trace of a learner's program, and the search for its one change."""

import base64
import json
import os
import zlib
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from benchmarks.one_change import slips
from sharklab.judge.edits import changes_of
from sharklab.judge.in_process import Solution
from sharklab.judge.mending import QuickTrial
from sharklab.problems.baby import BABY

SLIPS = slips("tuning")
BOARD = "2\n9 1\n0 0\n"


@pytest.fixture
def trace(ask):
    def of(source, task="run", problem="baby"):
        stepping = ask(task, problem, source, board=BOARD)["stepping"]
        shown = ask("step", problem, source, stepping=stepping)["runs"]["show"]
        return json.loads(zlib.decompress(base64.b64decode(shown)))["runs"][0]

    return of


def history(trace, name):
    """List a variable's values, each with the line that stored it."""
    (changes,) = (changes for _, each, changes in trace["variables"] if each == name)
    return [(trace["values"][value], line) for _, value, line in changes]


def opening_line(trace):
    return trace["lines"][trace["moments"][trace["opens"]]][0]


def test_a_trace_has_each_line_call_change_and_print(trace):
    source = "def twice(x):\n    return 2 * x\ntotal = 1\ntotal += twice(total)\nprint(total)"
    run = trace(source)
    assert [line for line, *_ in run["lines"]] == [1, 3, 4, 1, 2, 5, 0]
    assert run["calls"] == [["<module>", -1, 0], ["twice", 0, 4]]
    assert history(run, "total") == [({"text": "1"}, 3), ({"text": "3"}, 4)]
    assert run["output"] == [[6, "3\n"]]


@pytest.mark.parametrize(
    ("value", "kind", "drawn"),
    [
        ("[[1, 2], [3, 4]]", "grid", [["1", "2"], ["3", "4"]]),
        ("[[[1, 2]] * 2] * 2", "grid", [["1,2"] * 2] * 2),
        ("[[True] * 4] * 4", "grid", [["T"] * 4] * 4),
        ("{(0, 1): 7}", "items", [["7", [0, 1]]]),
        ("{(-1, 1)}", "items", [["•", [-1, 1]]]),
        ("__import__('collections').deque([(1, 1, 5)])", "items", [["0", [1, 1, 5]]]),
    ],
)
def test_grids_and_cells_are_described(trace, value, kind, drawn):
    ((described, _),) = history(trace(f"x = {value}"), "x")
    assert described[kind] == drawn


@pytest.mark.parametrize("source", ["x = [[0, 1, 5]] * 7", "g = [[[1, 1]] * 2] * 2\nx = g[0]"])
def test_a_table_or_a_grids_row_is_no_grid(trace, source):
    ((described, _),) = history(trace(source), "x")
    assert "grid" not in described


def test_it_opens_just_before_a_crash(trace):
    run = trace("row = [1, 2]\nfor at in range(5):\n    last = row[at]")
    assert (run["opens"], opening_line(run)) == ("crash", 3)
    assert history(run, "at")[-1][0]["text"] == "2"
    assert run["error"].startswith("IndexError")


@pytest.mark.slow
def test_a_long_run_keeps_a_window_in_its_endless_loop(trace):
    run = trace("for at in range(9000):\n    pass\nwhile True:\n    at += 1")
    assert (run["opens"], opening_line(run)) == ("loop", 3)
    assert 0 < run["start"] < 18_000 < run["start"] + len(run["lines"]) < 30_000


@pytest.mark.slow
def test_it_opens_at_the_start_of_the_first_wrong_step(trace):
    run = trace(SLIPS["baby_a.py stack-not-queue"], "check")
    moment = run["moments"]["step"]
    assert [done for _, _, done, _ in run["lines"][moment - 1 : moment + 1]] == [0, 1]


@pytest.mark.parametrize(
    ("slip", "mended"),
    [
        ("def f():\n    x = 1", "def f():\n    global x\n    x = 1"),
        ("self.size = 2\nsize += 1", "self.size = 2\nself.size += 1"),
        ("q = deque((0, 1))", "q = deque([(0, 1)])"),
        ("r = c = 0\ng[c][r] += c  # r, then c", "r = c = 0\ng[r][c] += r  # r, then c"),
        ("dx = [1,  # down\n      0]", "dx = [0,  # down\n      1]"),
        ("min(a, key=lambda f: abs(f))", "min(a, key=lambda f: (abs(f), f[0], f[1]))"),
        ("for x in a:\r\n    f(x)\r\n", "for x in a:\r\n    f(x)\r\n    break\r\n"),
        ("for x in a:\n    f(x)", "for x in a:\n    f(x)\n    break"),
        ("for x in a:\n    f(x)\ng(x)\n", "for x in a:\n    f(x)\n    g(x)\n"),
    ],
)
def test_a_beginners_slip_has_its_edit(slip, mended):
    assert mended in [edit.source for edit in changes_of(slip)]


@pytest.mark.parametrize(
    "ending",
    [
        "print(1234567)",
        "import atexit\natexit.register(print, 7)\n1 / 0",
        "while True:\n    try:\n        x = 1\n    except:\n        pass",
    ],
)
def test_an_edit_leaves_nothing_to_the_next_in_its_batch(ending, tmp_path):
    before = "import os, sys\nsys.stdin = os.fdopen(0)\n"
    sources = [before + ending, *[before + "print(input())"] * 3]
    with ProcessPoolExecutor(1, get_context("spawn"), os.chdir, [tmp_path]) as apart:
        assert apart.submit(answers_in_one_batch, sources).result()[1:] == [5, 5, 5]


def answers_in_one_batch(sources):
    trial, first = QuickTrial("5\n", answer=5, lines=1000), Solution(sources[0])
    return first.answers(list(map(first.with_source, sources)), trial.text, trial.tracer)


def test_an_edit_keeps_the_rest_of_the_text():
    source = "이름 = '상어'; ok = 이름 < '하'  # a < b\n\n\nprint( ok )\n"
    sources = [edit.source for edit in changes_of(source)]
    assert source.replace("이름 <", "이름 <=") in sources
    assert source.replace("a < b", "a <= b") not in sources


@pytest.mark.slow
def test_check_gives_the_change_and_writes_no_file(cli, tmp_path):
    source, path = SLIPS["baby_a.py stack-not-queue"], tmp_path / "mine.py"
    path.write_text(source, encoding="utf-8")
    outcome = cli("check", "baby", path, "--json", "--fix")
    fix = json.loads(outcome.out)["fix"]
    assert (outcome.status, fix) == (1, {"line": 27, "source": source.replace("pop", "popleft")})
    assert path.read_text(encoding="utf-8") == source


@pytest.mark.slow
@pytest.mark.parametrize("source", ["print(int(input()) * 2)", BABY.programs.source(), "def"])
def test_no_change_is_offered_where_none_makes_a_wrong_program_right(cli, tmp_path, source):
    (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    outcome = cli("check", "baby", tmp_path / "mine.py", "--json", "--fix")
    assert json.loads(outcome.out)["fix"] is None
