"""The file that a Java learner runs, and the verdict on what it prints."""

from unittest import mock

import pytest

from benchmarks.learners import Learner
from sharklab.base.words import render
from sharklab.judge.languages.java import kit, result
from sharklab.judge.report import report
from sharklab.judge.trials import showcase
from sharklab.problems import PROBLEMS
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from solvers.messages import BoardError
from tests.judge.java import output_of_kit

pytestmark = pytest.mark.slow

RIGHT = Learner("adult.java", "passed").source
PRINT = "System.out.println(total);"
FIRST_FOUND = (" || dist[p] == dist[best] && p < best", "")


def baby(*edits):
    return Learner("baby.java", "other", edits=edits).source


def verdict_of(problem, program, output):
    return result.KitRunner(kit.suite_of(problem), program, output).verdict(problem)


@pytest.fixture
def check(tmp_path):
    def run(problem, program):
        # So that a busy machine gets through as many boards.
        with mock.patch.object(kit, "PATIENCE", 600_000):
            text = kit.source_of(kit.suite_of(problem), program)
        output = output_of_kit(text, tmp_path)
        assert len(output) < 10_000
        assert [path.name for path in tmp_path.iterdir()] == [kit.FILE_NAME]
        return verdict_of(problem, program, output)

    return run


@pytest.fixture(scope="module")
def right_output(tmp_path_factory):
    text = kit.source_of(kit.suite_of(ADULT), RIGHT)
    return output_of_kit(text, tmp_path_factory.mktemp("ide"), as_in_an_old_ide=True)


def said(verdict):
    told = report(verdict)
    return " ".join(render("en", each) for each in (told.headline, *told.own_run, *told.findings))


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_the_boards_go_from_the_smallest_up_to_the_limits(problem):
    boards = [board for board, _, _ in kit.suite_of(problem).cases]
    sides = [board.n for board in boards]
    assert (len(set(boards)), sides[0], sides[-1], sides) == (1000, 2, 20, sorted(sides))
    assert {showcase(problem, name) for name in problem.rulebook.mistakes} <= set(boards)


def test_a_right_program_passes_in_an_old_ide(right_output):
    pasted = f"C:\\java.exe Kit\n{right_output}\nProcess finished".replace("\n", "\r\n")
    verdict = verdict_of(ADULT, RIGHT.replace("    ", "\t"), pasted)
    assert (verdict.kind, len(verdict.results)) == ("passed", 1000)


def test_a_result_that_is_not_whole_or_not_of_this_code_is_refused(right_output):
    *start, body, end, closing = right_output.splitlines()
    fingerprint = kit.kit_print(kit.suite_of(ADULT))
    for problem, program, pasted, cause in [
        (ADULT, RIGHT, "14", "no_result"),
        (ADULT, RIGHT, kit.source_of(kit.suite_of(ADULT), RIGHT), "is_the_kit"),
        (ADULT, RIGHT, f"{end}\n{closing}", "no_start"),
        (ADULT, RIGHT, right_output[:-20], "no_end"),
        (ADULT, RIGHT, "\n".join([*start, body, closing]), "damaged"),
        (ADULT, RIGHT, "\n".join([*start, end, closing]), "damaged"),
        (ADULT, RIGHT.replace("i--", "i"), right_output, "other_code"),
        (ADULT, "\n" + RIGHT, right_output, "other_code"),
        (BABY, RIGHT, right_output, "other_problem"),
        (ADULT, RIGHT, right_output.replace(fingerprint, "0" * 8), "other_version"),
    ]:
        with pytest.raises(BoardError) as raised:
            verdict_of(problem, program, pasted)
        assert raised.value.message.key == f"java.{cause}"


def test_a_mistake_is_named_and_its_marks_are_read(check):
    mark = 'System.out.println("@meal " + at / n + " " + at % n); if (++ate'
    verdict = check(
        BABY, baby(FIRST_FOUND, ("if (++ate", mark), (PRINT, f"{PRINT} System.exit(0);"))
    )
    assert [fit.mistake.name for fit in verdict.named] == ["first-found"]
    assert verdict.board.n <= 3
    assert verdict.own_run.first_wrong.step >= 1
    assert "Line 8 opens a file" in said(verdict)


def test_a_crash_has_the_learners_own_line_although_an_ide_adds_a_package(tmp_path):
    program = RIGHT.replace("? time : -1", "? time + args[0] : -1")
    output = output_of_kit(
        kit.source_of(kit.suite_of(ADULT), program), tmp_path, as_in_an_old_ide=True
    )
    verdict = verdict_of(ADULT, program, output)
    assert "args[0]" in program.splitlines()[verdict.result.line - 1]
    assert "SharkLab" not in verdict.result.quote


def test_a_solution_of_the_other_problem_is_told_whose_boards_it_was_given(check):
    assert "boards of Baby Shark" in said(check(BABY, RIGHT))


def test_a_pasted_compile_error_has_its_line():
    for pasted in (
        "SharkLabKit.java:9: error: cannot find symbol",
        "C:\\SharkLabKit.java:9:13\njava: x",
    ):
        verdict = verdict_of(ADULT, RIGHT, pasted)
        assert (verdict.result.fault, verdict.result.line) == ("compile", 9)


def test_a_hang_ends_the_run_with_its_board(check):
    verdict = check(BABY, baby((PRINT, f"while (total == 3) {{}} {PRINT}")))
    assert (verdict.kind, BABY.solve(verdict.board)) == ("timeout", 3)


def test_an_answer_that_varies_is_told(check):
    verdict = check(BABY, baby((PRINT, "System.out.println(System.nanoTime());")))
    assert verdict.variation


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("class Main {}", "no_main"),
        (RIGHT.rstrip("}\n"), "braces"),
        (RIGHT + "}", "braces"),
        (RIGHT.replace("time++;", 'new PrintWriter("out.txt");'), "real_file"),
    ],
)
def test_a_program_that_is_not_whole_or_uses_a_file_gets_no_kit(program, cause):
    with pytest.raises(BoardError) as raised:
        kit.source_of(kit.suite_of(ADULT), program)
    assert raised.value.message.key == f"java.{cause}"
