"""Finding the answer among labels, debug prints and marks."""

import pytest

from sharklab.base.words import LANGUAGES, render
from sharklab.judge.report import report
from sharklab.judge.results import MOST_MARKS, line_in, result_of_output
from sharklab.problems.baby import BABY
from solvers.baby.mistakes import FirstFound
from solvers.baby.rules import BabyRules
from tests.judge.fakes import verdict_on

FORMS = {
    "label": "time = {time}",
    "label and more": "{steps}\n걸린 시간: {time}초, 크기 {size}",
    "pair": "{time} {size}",
    "number after": "{time}\n{size}",
    "label after": "{time}\nsize {size}",
    "rows after": "{time}\n{rows}",
    "list after": "{time}\n{cells}",
    "list beside": "{time} {cells}",
    "numbers before": "{steps}\n{time}",
}


def printing(form, rules):
    def program(board):
        run = rules(board)
        steps = "\n".join(str(meal.second) for meal in run.meals())
        rows = "\n".join(" ".join(map(str, row)) for row in board.cells)
        facts = {"time": run.second, "size": run.shark.size, "cells": board.cells}
        return form.format(steps=steps, rows=rows, **facts)

    return program


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.slow
def test_a_right_program_passes_with_a_warning(form):
    verdict, said = verdict_on(BABY, printing(form, BabyRules))
    assert (verdict.kind, said) == ("passed", ["noisy"])
    assert all(render(language, report(verdict).findings[0]) for language in LANGUAGES)


@pytest.mark.parametrize("name", ["label", "numbers before", "rows after", "number after"])
def test_a_wrong_program_is_still_diagnosed(name):
    verdict, _ = verdict_on(BABY, printing(FORMS[name], FirstFound))
    assert [fit.mistake.name for fit in verdict.named] == ["first-found"]


@pytest.mark.parametrize("label", ["", "t = "])
def test_a_loops_print_does_not_stand_in_for_a_wrong_answer(label):
    def program(board):
        seconds = [meal.second for meal in BabyRules(board).meals()]
        return "".join(f"{label}{second}\n" for second in seconds) + str(len(seconds))

    assert verdict_on(BABY, program)[0].kind == "wrong"


def test_a_debug_number_that_is_only_sometimes_right_is_not_the_answer():
    verdict, _ = verdict_on(BABY, lambda board: f"[] {min(BABY.solve(board), 2)}\n1")
    assert {result.answer for result in verdict.results.values()} == {1}


@pytest.mark.parametrize("label", ["", "time = "])
def test_a_last_line_that_is_nearly_right_is_the_answer(label):
    def program(board):
        right = BABY.solve(board)
        return "\n".join([*map(str, range(right + 1)), f"{label}{right + 1}"])

    verdict, said = verdict_on(BABY, program)
    assert verdict.result.answer == BABY.solve(verdict.board) + 1
    assert said[-1] == "noisy"


@pytest.mark.parametrize(
    ("printed", "answer", "marks"),
    [
        ("@meal 1 2 3\n3\n@meal 0 0 9\n", 3, "@meal 1 2 3\n@meal 0 0 9\n"),
        ("7@move 1 2 3\r\n", 7, "@move 1 2 3\n"),
        ("@meal 4", None, "@meal 4\n"),
        ("5.0", None, ""),
    ],
)
def test_marks_are_never_the_answer(printed, answer, marks):
    result = result_of_output(printed)
    assert (result.answer, result.marks, result.noisy) == (answer, marks, False)


def test_only_the_first_whole_marks_are_kept():
    marks = result_of_output("@move 1 2 3\n" * MOST_MARKS).marks
    assert marks == "@move 1 2 3\n" * (MOST_MARKS // 12)


def test_marks_get_a_warning():
    assert verdict_on(BABY, lambda board: f"@meal 0 0\n{BABY.solve(board)}")[1] == ["marks"]


@pytest.mark.parametrize(
    ("error", "line"),
    [
        ('Traceback\n  File "solution.py", line 9\n  File "solution.py", line 4\nKeyError', 4),
        ("Exception\n\tat Main.bfs(Solution.java:31)\n\tat Main.main(Solution.java:8)", 31),
        ("solution.cpp:12:5: error: expected ';'", 12),
        ("Segmentation fault", 0),
    ],
)
def test_an_error_gives_the_programs_own_line(error, line):
    assert line_in(error) == line
