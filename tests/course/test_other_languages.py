"""The starters in C++ and Java, with real compilers."""

import shutil
import subprocess

import pytest

from sharklab.boards.board import rows_text
from sharklab.judge.trials import handouts, showcase
from sharklab.problems import PROBLEMS
from tests.course.programs import PARTS, STAGES, solved, starter
from tests.judge.java import output_of_kit

pytestmark = pytest.mark.slow


def runs_of(name, stage):
    """List inputs with their right outputs."""
    problem = PROBLEMS[name]
    if part := problem.course.stage(stage):
        return [(case.text, rows_text(case.answer)) for case in part.cases()]
    boards = [*handouts(problem), *(showcase(problem, each) for each in problem.rulebook.mistakes)]
    return [(problem.to_text(board), str(problem.solve(board))) for board in boards]


@pytest.mark.parametrize(("problem", "stage"), STAGES)
def test_cpp_compiles_unfinished_and_is_right_when_solved(problem, stage, tmp_path):
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed")
    program, compiler = tmp_path / "program", ["g++", "-std=c++17", "-x", "c++", "-"]
    unfinished = starter(problem, stage, "cpp").encode()
    subprocess.run([*compiler, "-fsyntax-only"], input=unfinished, check=True)
    source = solved(problem, stage, "cpp").encode()
    subprocess.run([*compiler, "-o", program], input=source, check=True)
    for text, answer in runs_of(problem, stage):
        assert subprocess.check_output([program], input=text, text=True).split() == answer.split()


@pytest.fixture
def through_kit(ask, tmp_path):
    def check(problem, stage, source):
        kit = ask("kit", problem, source, stage=stage)["kit"]["text"]
        output = output_of_kit(kit, tmp_path)
        return ask("kit_result", problem, source, stage=stage, output=output), output

    return check


@pytest.mark.parametrize(("problem", "stage"), STAGES)
def test_java_passes_when_solved(through_kit, problem, stage):
    reply, _ = through_kit(problem, stage, solved(problem, stage, "java"))
    assert reply["kind"] == "passed"


@pytest.mark.parametrize(("problem", "stage"), PARTS)
def test_a_java_starter_fails_as_the_python_one_does(ask, through_kit, problem, stage):
    reply, _ = through_kit(problem, stage, starter(problem, stage, "java"))
    in_python = ask("check", problem, starter(problem, stage), stage=stage)
    assert (reply["report"], reply["runs"]) == (in_python["report"], in_python["runs"])


def test_a_java_crash_has_its_line_and_a_result_serves_only_its_own_stage(ask, through_kit):
    source = solved("baby", "distances", "java", ("if (nr < 0 || nr >= n) continue;", ""))
    reply, output = through_kit("baby", "distances", source)
    assert "dist[nr][nc]" in source.splitlines()[reply["marks"][0]["line"] - 1]
    for stage in ("first-meal", "whole-run"):
        refusal = ask("kit_result", "baby", source, stage=stage, output=output)
        assert "another stage" in refusal["report"]["headline"]["en"]
