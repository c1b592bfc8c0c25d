"""Reading a run from the lines that a program prints."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sharklab.base.words import LANGUAGES, render
from sharklab.judge.own_run import follow, from_marks
from sharklab.judge.results import Result
from sharklab.judge.trials import showcase
from sharklab.problem.rulebook import Mistake
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from solvers.adult.generate import ending_board
from tests.examples import baby

ROW = baby("9111 0000 0000 0001")
ROW_MARKS = "@meal 0 1 1 2\n@meal 0 2 2 3\n@meal 0 3 3 3\n@meal 3 3 6 3\n"


def said(own_run):
    assert all(render(language, each) for language in LANGUAGES for each in own_run.sentences)
    return " ".join(render("en", each) for each in own_run.sentences).replace("**", "")


def meals(board, first, mistake=None):
    run = BABY.rulebook.start(board, mistake)
    return [
        f"@meal {meal.cell[0] + first} {meal.cell[1] + first} {meal.second} {meal.shark.size}"
        for meal in run.meals()
    ]


def moves(board, first, with_losers, mistake=None):
    run, lines = ADULT.rulebook.start(board, mistake), []
    before = dict(run.sharks)
    for second in run.seconds():
        for cell, shark in before.items():
            row, column = run.exits[cell][second.moves[shark]]
            if with_losers or shark not in second.driven_out:
                numbers = (run.second - 1, shark - 1, row, column)
                lines.append("@move " + " ".join(str(number + first) for number in numbers))
        before = dict(run.sharks)
    return lines


@given(st.integers(), st.integers(0, 1), st.booleans(), st.integers(1, 6))
def test_a_right_run_is_never_blamed_however_it_counts_or_is_cut(seed, first, with_losers, cut):
    rng = Random(seed)
    sea = BABY.trials.random_board(rng, 5)
    board = ending_board(rng, rng.randint(2, 5), rng.randint(2, 5), within=30)
    runs = [(BABY, sea, meals(sea, first)), (ADULT, board, moves(board, first, with_losers))]
    for problem, played, lines in runs:
        noisy = "\n".join(f"debug 7\n[log] {line}" for line in lines)
        whole = from_marks(problem, played, f"{noisy}\n{problem.solve(played)}\n")
        assert said(whole) == "Every move in your run is right." or not lines
        assert from_marks(problem, played, "\n".join(lines[:-cut])).first_wrong is None


@pytest.mark.parametrize("first", [0, 1])
def test_wrong_marks_give_the_step_and_the_reason(first):
    board, mistake = baby("001 000 109"), Mistake("column-first")
    own_run = from_marks(BABY, board, "\n".join(meals(board, first, mistake)))
    assert tuple(own_run.first_wrong) == (1, None, None)
    assert f"the cell in your print line is ({2 + first}, {first})" in said(own_run)
    assert "The rule eats (0, 2). ✗ (2, 0) ties for nearest, but the topmost" in said(own_run)
    board, mistake = showcase(ADULT, "own-smell-is-free"), Mistake("own-smell-is-free")
    own_run = from_marks(ADULT, board, "\n".join(moves(board, first, True, mistake)))
    assert own_run.first_wrong.step == ADULT.replay.comparison(board, mistake).divergences[0]
    assert "own-smell-is-free" in own_run.like


@pytest.mark.parametrize(
    ("output", "sentence"),
    [
        (f"{ROW_MARKS}7", "But it prints 7, and not 6"),
        (f"{ROW_MARKS}6\nProcess finished with exit code 0", "Every move in your run is right."),
        (f"{ROW_MARKS}\tat Main.main(Main.java:41)", "Whether it ends there could not be read."),
        ("@meal 0 1 1 2\n1", "stops before meal 2"),
        ("@meal 0 1 1 2\n", "right before meal 2. From there on it could not be read."),
        (ROW_MARKS.replace("3 3 6", "3 3 4"), "At meal 4 the time in your print line is 4."),
        ("@meal 0 1 1 2\n@meal 0 2 2 2\n@meal 0 3 3 3\n@meal 3 3 6 3\n6", "Every move"),
        (ROW_MARKS * 2, "goes on to meal 5"),
        ("6", "No line has `@meal`."),
        ("@meal 01", "`@meal` line 1 has fewer than 2 numbers."),
        ("@meal 2 2 4 2", "cannot be the start of a run on this board"),
    ],
)
def test_pasted_output_is_read_for_no_more_than_it_shows(output, sentence):
    assert sentence in said(from_marks(BABY, ROW, output))


def test_a_program_that_marks_its_steps_and_marks_none_has_stopped():
    own_run = follow(BABY, ROW, Result(0, marks_steps=True), "", is_python=False)
    assert "stops before meal 1" in said(own_run)


@pytest.mark.parametrize("result", [Result(0), Result(fault="timeout")])
def test_the_print_line_is_asked_for_only_until_it_is_there(result):
    line = BABY.own_run.PRINT_LINES["cpp"]
    assert follow(BABY, ROW, result, "", is_python=False).needs_marks
    assert not follow(BABY, ROW, result, line, is_python=False).needs_marks


def test_a_run_of_no_steps_is_not_called_right():
    assert said(follow(BABY, baby("90 00"), Result(1, marks_steps=True), "", False)) == ""


@given(st.lists(st.lists(st.integers(-2, 5), max_size=5), max_size=8))
def test_any_numbers_give_a_sentence(marks):
    for problem, board, tag in (BABY, ROW, "@meal"), (ADULT, ADULT.samples["retreat"], "@move"):
        lines = [" ".join([tag, *map(str, numbers)]) for numbers in marks]
        assert said(from_marks(problem, board, "\n".join([*lines, "3"])))
