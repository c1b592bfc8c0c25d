"""The solutions that learners are offered, in every language."""

import json
import shutil
import signal

import pytest

from sharklab.problem.programs import SOLUTION, SOLUTION_LANGUAGES, Programs
from sharklab.problems import PROBLEMS

COMPILERS = {"cpp": "g++", "java": "javac"}


@pytest.fixture(params=PROBLEMS)
def problem(request):
    return PROBLEMS[request.param]


@pytest.mark.slow
@pytest.mark.parametrize("language", COMPILERS)
def test_check_passes_the_solution_as_it_is_stored(problem, language, cli, tmp_path, monkeypatch):
    if not shutil.which(COMPILERS[language]):
        pytest.skip(f"{COMPILERS[language]} is not installed")
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    path = tmp_path / f"Main.{language}"
    shutil.copy(problem.programs.folder / f"{SOLUTION}.{language}", path)
    outcome = cli("check", problem.name, "--json", path)
    assert (outcome.status, json.loads(outcome.out)["verdict"]) == (0, "passed"), outcome.err


@pytest.mark.parametrize("language", SOLUTION_LANGUAGES)
def test_every_language_has_the_same_parts_and_shows_no_marker(problem, language):
    programs = problem.programs
    # Only Python needs a helper to read a line of numbers.
    expected = programs.listing(SOLUTION)["parts"].keys() - {"read_numbers"}
    assert programs.listing(SOLUTION, language)["parts"].keys() >= expected
    assert "# @" not in programs.source(SOLUTION, language)
    assert "// @" not in programs.source(SOLUTION, language)


def test_a_marker_names_its_whole_statement_and_no_more(tmp_path):
    lines = [
        "for (;;) {  // @loop",
        "    if (a) {  // @branch @test",
        "        b();",
        "",
        "    } else {",
        "        c();  // @call",
        "    }",
        "",
        "    elsewhere();",
        "}",
        "d();  // @call",
    ]
    (tmp_path / "solution.cpp").write_text("\n".join(lines))
    assert Programs(tmp_path).listing(SOLUTION, "cpp")["parts"] == {
        "loop": list(range(10)),
        "branch": list(range(1, 7)),
        "test": list(range(1, 7)),
        "call": [5, 10],
    }
