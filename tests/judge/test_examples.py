"""Whole checks of small Python programs, which must be told what was seen and nothing else."""

import re
from pathlib import Path

import pytest

from benchmarks.learners import Learner

pytestmark = pytest.mark.slow


def example(name):
    return (Path(__file__).parent / "examples" / f"{name}.py").read_text(encoding="utf-8")


@pytest.fixture
def said(ask):
    """Gives the reply to a check in the page, and all its English sentences."""

    def check(problem, source):
        reply = ask("check", problem, source)
        report = reply["report"]
        sentences = [report["headline"], *report["ownRun"], *report["findings"]]
        return reply, " ".join(each["en"] for each in sentences).replace("**", "")

    return check


def test_rows_that_are_one_list_are_not_called_a_wrong_size(said):
    source = example("baby-fish-not-cleared").replace("[[-1]*n for _ in range(n)]", "[[-1]*n]*n")
    source = source.replace("    ans+=dist", "    ans+=dist; arr[sx][sy]=0")
    reply, words = said("baby", source)
    assert reply["kind"] == "wrong"
    assert "mistake" not in words


def test_a_debug_number_is_not_the_answer_and_no_step_is_called_right(said):
    _, words = said("baby", example("baby-debug-number"))
    assert "got 1." in words
    assert "is right" not in words


def test_a_wrong_tie_test_gets_its_step_and_no_name(said):
    _, words = said("baby", example("baby-tie-needs-both"))
    assert "the topmost wins a tie" in words
    assert "mistake" not in words


@pytest.mark.parametrize(
    ("name", "line", "step"),
    [("adult-hang-in-a-move", 33, ""), ("baby-fish-not-cleared", 40, "goes on to meal 3")],
)
def test_a_hang_gets_its_loop_and_is_not_asked_for_a_print_line(said, name, line, step):
    reply, words = said(name.partition("-")[0], example(name))
    assert f"the loop on line {line}." in words
    assert step in words
    assert {"line": line, "why": "crash"} in reply["marks"]
    assert not reply["needsMarks"]


def test_a_shark_that_leaves_the_board_is_said_to(said):
    source = example("adult-no-lower-bound")
    _, words = said("adult", source)
    assert re.search(r"Line 46 writes to `new` at \(.*-1.*\), outside the board", words)
    assert re.search("facing [↑↓←→] it tries( [↑↓←→]){4}, and [↑↓←→] is the first", words)
    marked = source.replace("dirs[s-1]=nd", 'dirs[s-1]=nd; print("@move", time, s, nx, ny)')
    assert re.search(r"shark \d is at \(.*-1.*\), outside the board", said("adult", marked)[1])


def test_a_limit_that_comes_early_is_named_although_every_move_is_right(said):
    edits = (
        ("    landed = {}", "    if len(where) == 1: print(now - 1); sys.exit()\n    landed = {}"),
        ("    if len(where) == 1:\n        print(now)\n        sys.exit()\n", ""),
    )
    _, words = said("adult", Learner("adult_stamps.py", "other", edits=edits).source)
    assert "Every move in your run is right. But it prints -1, and not 1000" in words
    assert "The mistake: " in words


def test_a_pass_has_a_pace_a_version_and_a_next_step(said):
    reply, words = said("baby", Learner("baby_waves.py", "passed").source)
    assert reply["kind"] in ("passed", "warned")
    assert "The limit is 8 s for Python. Run with Python 3." in words
    assert "submit" not in words
