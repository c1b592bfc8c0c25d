"""A course's words, and that what they claim of its boards is true."""

import json

import pytest

from sharklab.base.words import LANGUAGES, render, say
from sharklab.course import setup
from sharklab.player.assets import resources
from sharklab.problem import slides
from sharklab.problems import PROBLEMS
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from sharklab.problems.baby.course.figures import DETOUR, WAVES
from solvers.adult.rules import AdultRules
from solvers.baby.rules import BabyRules
from solvers.grid import RIGHT, UP
from tests import node
from tests.course.programs import STAGES, facts_of, starter


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_every_step_has_its_words(problem, language):
    plan = problem.course
    titles = {render(language, setup.title(problem, step)) for step in plan.steps}
    assert len(titles) == len(plan.steps)
    pages = [f"{idea.name}{part}" for idea in plan.ideas for part in ("", "-heading")]
    pages += ["statement", "example", "by-hand", "onward", "onward-heading"]
    assert all(say(language, f"course.{problem.name}-{page}") for page in pages)
    assert all(facts_of(problem.name, stage, language)["hints"] for stage in plan.stage_names)


def test_the_steps_keep_their_addresses():
    shared = ["problem", "by-hand", "whole-run", "onward"]
    own = {
        "baby": "waves detour distances first-meal",
        "adult": "store one-second first-move smells",
    }
    for name, steps in own.items():
        assert PROBLEMS[name].course.steps == [*shared[:2], *steps.split(), *shared[2:]]


@pytest.mark.parametrize("suffix", ["py", "cpp", "java"])
@pytest.mark.parametrize(("problem", "stage"), STAGES)
def test_a_starter_has_one_gap_and_no_marker(problem, stage, suffix):
    code = starter(problem, stage, suffix)
    assert (code.count("TODO"), "@" in code, "\n\n\n\n" in code) == (1, False, False)


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_the_browser_has_words_for_every_slide(problem):
    runs = [run for idea in problem.course.ideas for run in idea.runs()]
    for stage in problem.course.stages:
        board, answer = stage.example.board, stage.example.answer
        for odd in (None, -7, 0, 400, 10**19):  # as a wrong program may print
            rows = [[number if odd is None else odd for number in row] for row in answer]
            runs.append(slides.record([{"picture": stage.picture(board, rows), "sentence": []}]))
    languages = [resources(language)["words"] for language in LANGUAGES]
    asked = {"problem": problem.name, "runs": runs, "languages": languages}
    said = json.dumps(node.call("problems/play.js", asked))
    assert "Picture 1 of" in said
    assert [odd for odd in ("undefined", "NaN", "null", "[object", "0000") if odd in said] == []


def test_the_baby_example_runs_as_its_words_say():
    meals = [(meal.cell, meal.distance) for meal in BabyRules(BABY.course.example).meals()]
    assert meals == [((0, 0), 3), ((3, 3), 6), ((2, 2), 2), ((0, 3), 3)]


def test_the_adult_example_runs_as_its_words_say():
    board = ADULT.course.example
    run = AdultRules(board)
    assert (board.starts[0], board.facings[0]) == ((1, 2), RIGHT)
    assert (run.preference(1), run.choose(1, (1, 2))) == ((1, 2, 4, 3), UP)
    assert [run.second for second in run.seconds() if second.driven_out] == [2, 6]


def test_the_boards_to_play_need_every_kind_of_rule():
    for problem, kinds in [(BABY, "tie detour"), (ADULT, "collision fading retreat")]:
        asked = {moment.kind for moment in problem.practice.moments(problem.course.by_hand)}
        assert asked == {"plain", *kinds.split()}


def test_the_queue_holds_one_wave_after_another():
    (run,) = WAVES.runs()
    queues = [slide["strips"][0]["chips"] for slide in run["slides"]]
    assert [len(chips) for chips in queues] == [1, 4, 4, 3, 1, 0]
    assert [chip["text"] for chip in queues[1]] == ["(1, 1)", "(2, 0)", "(2, 2)", "(3, 1)"]


def test_one_wall_makes_the_formula_pick_the_wrong_fish():
    by_formula, by_search = (
        [slide["sentence"][0].args["cell"] for slide in run["slides"]] for run in DETOUR.runs()
    )
    assert by_formula == [(0, 2)] * 4
    assert by_search == [(0, 2), (4, 1), (4, 1), (4, 1)]
