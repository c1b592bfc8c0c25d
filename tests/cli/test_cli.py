import json
import subprocess
import sys

import pytest

from sharklab.problems.adult import ADULT
from tests.server import ROOT

SEA = "3\n9 0 2\n3 0 0\n1 0 1\n"
TANK = ADULT.to_text(ADULT.samples["three-collide"])


def test_solve_prints_only_the_answer(cli):
    assert cli("solve", "baby", "-", stdin=SEA) == (0, "8\n", "")
    assert cli("solve", "adult", "-", stdin=TANK) == (0, "3\n", "")


def test_a_broken_board_keeps_its_place(cli):
    status, out, err = cli("solve", "baby", "-", stdin=f"{SEA}2\n9 0\n0 7\n{SEA}")
    assert (status, out) == (2, "8\n?\n8\n")
    assert "Line 7: Cell (1, 1) holds 7" in err


def test_size_and_eaten(cli):
    assert cli("solve", "baby", "-", "--size", 3, "--eaten", 2, stdin="2\n9 1\n2 3").out == "3\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("solve", "baby", "nowhere.txt"), "Cannot read nowhere.txt"),
        (("solve", "adult", "-", "--size", 3), "baby only"),
        (("solve", "baby", "-", "--eaten", 2), "cannot have eaten 2"),
        (("solve", "adult", "-"), "other problem, Baby Shark"),
        (("solve", "teen", "-"), "invalid choice"),
        (("app", "--port", "0"), "1 to 65535"),
    ],
)
def test_bad_input_exits_with_2(cli, arguments, cause):
    status, out, err = cli(*arguments, stdin=SEA)
    assert (status, out) == (2, "")
    assert cause in err


def test_trace_json_of_baby_shark(cli):
    assert json.loads(cli("trace", "baby", "-", "--json", stdin="2\n9 1\n1 0\n").out) == {
        "answer": 3,
        "meals": [
            {"cell": [0, 1], "distance": 1, "second": 1, "size": 2},
            {"cell": [1, 0], "distance": 2, "second": 3, "size": 3},
        ],
    }


def test_trace_json_of_adult_shark(cli):
    trace = json.loads(cli("trace", "adult", "-", "--json", stdin=TANK).out)
    assert (trace["answer"], len(trace["seconds"])) == (3, 4)
    assert trace["seconds"][0]["smells"][0] == {"cell": [1, 3], "owner": 3, "left": 3}
    assert trace["seconds"][3]["sharks"][0].keys() == {"id", "cell", "facing"}


def test_trace_is_readable_in_both_languages(cli, monkeypatch):
    assert "shark 3 is driven out by shark 1" in cli("trace", "adult", "-", stdin=TANK).out
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert cli("trace", "baby", "-", stdin=SEA).out.endswith("답은 8입니다.\n")


def test_link(cli):
    link = cli("link", "baby", "-", "--base", "https://example.org/lab/", stdin=SEA).out
    assert link == "https://example.org/lab/baby?baby=1-902300101-b095\n"


def test_solve_does_not_wait_for_the_apps_libraries():
    command = [sys.executable, "-X", "importtime", "-m", "sharklab", "solve", "baby", "-"]
    done = subprocess.run(command, input=SEA, text=True, cwd=ROOT, capture_output=True)
    assert (done.stdout, "solvers" in done.stderr) == ("8\n", True)
    assert [name for name in ("streamlit", "plotly", "pandas") if name in done.stderr] == []


@pytest.mark.parametrize(("problem", "count"), [("baby", 6), ("adult", 4)])
def test_the_judges_examples(cli, public_boards, problem, count):
    inputs = sorted((public_boards / "official" / problem).glob("*.in"))
    assert len(inputs) == count
    for path in inputs:
        assert (
            cli("solve", problem, path).out.split() == path.with_suffix(".out").read_text().split()
        )
