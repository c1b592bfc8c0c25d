"""The boards of a check catch every family of wrong rules, and reach every limit."""

import json
import platform
import shutil
import sys
from itertools import islice
from pathlib import Path

import pytest

from sharklab.judge.checking import NAMING_BOARDS
from sharklab.judge.languages.java import kit
from sharklab.judge.trials import trial_boards
from sharklab.problems import PROBLEMS
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from solvers.adult.board import MAX_K
from solvers.adult.rules import NEVER, AdultRules
from solvers.baby.rules import BabyRules
from solvers.grid import MAX_N, MIN_N
from tests.trials.adult import wrong_rules as adult
from tests.trials.baby import wrong_rules as baby
from tests.trials.families import survivors

EXAMPLES = Path(__file__).parents[1] / "judge" / "examples"
WRONG_RULES = {BABY: baby, ADULT: adult}
each_problem = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)


def catchers(problem):
    return problem.stored("small-catchers") + problem.stored("wide-catchers")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("problem", "family"),
    [
        pytest.param(problem, family, id=f"{problem.name} {family}")
        for problem, rules in WRONG_RULES.items()
        for family in rules.FAMILIES
    ],
)
def test_no_member_of_a_family_survives(problem, family):
    members = WRONG_RULES[problem].FAMILIES[family]
    assert [member.__name__ for member in survivors(problem, catchers(problem), members)] == []


@pytest.mark.slow
@each_problem
def test_the_members_that_are_right_survive(problem):
    """So a family is caught for its fault, and not for a slip in how it is written."""
    members = [member for each in WRONG_RULES[problem].EQUIVALENT.values() for member in each]
    assert survivors(problem, catchers(problem), members) == members


def test_baby_sharks_quantities_reach_their_extremes():
    runs, swims, ties = [BabyRules(board) for board in catchers(BABY)], [], []
    for run in runs:
        ties += [sum(map(run.is_food, wave)) for wave in run.waves() if all(map(run.is_food, wave))]
        swims.append([meal.distance for meal in run.meals()])
    assert {run.n for run in runs} == set(range(MIN_N, MAX_N + 1))
    assert max(max(each, default=0) for each in swims) == baby.LONGEST_SWIM
    assert max(map(sum, swims)) == baby.LARGEST_TOTAL
    assert max(map(len, swims)) == baby.MOST_MEALS
    assert max(run.shark.size for run in runs) == baby.BIGGEST_SIZE
    assert max(ties) == baby.WIDEST_WAVE


def test_adult_sharks_quantities_reach_their_extremes():
    runs = [AdultRules(board) for board in catchers(ADULT)]
    ending = [run.board for run in runs if run.answer() != NEVER]
    assert {board.n for board in ending} == set(range(MIN_N, MAX_N + 1))
    assert {MAX_K - 1, MAX_K} <= {board.k for board in ending}
    assert max(board.m for board in ending) == adult.ONE_COLOUR
    assert max(run.board.m for run in runs) == adult.MOST_SHARKS
    assert max((len(run.sharks), run.board.k) for run in runs) == (200, MAX_K)


@pytest.mark.slow
@each_problem
def test_a_check_and_the_java_kit_try_every_catcher(problem):
    assert set(catchers(problem)) <= set(trial_boards(problem))
    assert set(catchers(problem)) <= {board for board, _, _ in kit.suite_of(problem).cases}


def test_the_first_wide_boards_are_a_maze_and_an_open_sea_which_even_a_failing_program_gets():
    tried = islice(dict.fromkeys(trial_boards(BABY)), NAMING_BOARDS)
    wide = [board for board in tried if board.n > 10]
    assert wide[:2] == [BABY.trials.maze(15), BABY.trials.open_sea(14)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    ["baby-no-column-tie.py", "baby-packed-key.c", "baby-small-infinity.c", "adult-short-array.c"],
)
def test_a_program_that_random_boards_let_pass_fails(cli, name):
    if name.endswith(".c") and not shutil.which("gcc"):
        pytest.skip("gcc is not installed")
    if "short-array" in name and (sys.platform, platform.machine()) != ("linux", "x86_64"):
        pytest.skip("what lies past an array depends on the platform")
    outcome = cli("check", name.partition("-")[0], EXAMPLES / name, "--json")
    assert json.loads(outcome.out)["verdict"] in ("wrong", "crashed")
