"""Slow programs and endless ones. Their seconds are made up, so nothing here waits."""

import re
from itertools import product
from math import inf

import pytest

from sharklab.base.words import LANGUAGES, render, say
from sharklab.judge.checking import FOLLOWING_SECONDS
from sharklab.judge.pace import contest_limit
from sharklab.judge.report import report
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from solvers.baby.mistakes import EatsEqual, FirstFound
from solvers.baby.rules import BabyRules
from solvers.grid import MAX_N, occupied
from tests.judge.fakes import QUICK, FakeRunner, keys, runs_like


def timed(problem, seconds, program=None):
    runner = FakeRunner(problem, program or problem.solve, seconds)
    verdict = runner.verdict(runs_like())
    assert runner.now - runner.first_overrun <= 10 - FOLLOWING_SECONDS
    return verdict, report(verdict)


def hangs_if(is_trapped):
    def seconds(board):
        run = BabyRules(board)
        run.answer()
        return inf if is_trapped(run) else QUICK

    return seconds


def grows_past_nine(run):
    return run.shark.size > 9


def leaves_food(run):
    return any(map(run.is_food, run.fish))


def taking(worst):
    """Gives the seconds of a program that needs that many for a full board."""
    return lambda board: worst * len(occupied(board.cells)) * board.n**2 / MAX_N**4


def test_the_limits_are_the_contests_and_stand_in_the_rules():
    limits = [[contest_limit(p, each) for each in ("cpp", "java", "py")] for p in (BABY, ADULT)]
    assert limits == [[2, 5, 8], [1, 3, 5]]
    for problem, language in product((BABY, ADULT), LANGUAGES):
        last_line = say(language, f"editor.{problem.name}_rules").splitlines()[-1]
        assert say(language, f"course.{problem.name}-statement").endswith(last_line)
        stated = list(map(int, re.findall(r"\d+", last_line)))
        assert stated == limits[problem is ADULT]


@pytest.mark.parametrize("slowness", [0.3, 6])
@pytest.mark.parametrize(
    ("language", "worst", "kind"),
    [("cpp", 0.5, "fine"), ("cpp", 1.8, "close"), ("cpp", 4, "slow"), ("py", 3, "fine")],
)
def test_the_pace_is_the_same_on_any_computer(language, worst, kind, slowness):
    verdict = FakeRunner(BABY, BABY.solve, taking(worst), lambda _: slowness).verdict(
        None, language
    )
    assert (verdict.kind, verdict.pace.kind) == ("passed", kind)
    assert report(verdict).is_warned == (kind == "slow")
    said = render("en", report(verdict).findings[0])
    assert f"{worst:.1f} s on its slowest board (20×20 with 399 fish)" in said


def test_a_computer_that_gets_busy_during_the_check_fails_nobody():
    runner = FakeRunner(BABY, BABY.solve, taking(3), lambda now: 1 if now < 1 else 10)
    verdict = runner.verdict(None, "py")
    assert runner.first_overrun
    assert (verdict.kind, verdict.pace.kind) == ("passed", "fine")


def test_an_overrun_on_a_big_board_gets_only_the_facts():
    verdict, said = timed(BABY, taking(40))
    assert (verdict.kind, verdict.own_run, verdict.pace) == ("timeout", None, None)
    assert keys(said.findings) == ["stopped", "right_when_done"]
    assert verdict.board.n > 10


def test_an_overrun_in_a_wide_open_sea_is_told_to_mark_on_push():
    _, said = timed(BABY, lambda board: inf if board == BABY.trials.open_sea(14) else QUICK)
    assert keys(said.findings)[-1] == "hint_open_sea"
    _, said = timed(BABY, lambda board: inf if board.n > 10 else QUICK)
    assert "hint_open_sea" not in keys(said.findings)


@pytest.mark.parametrize(("is_trapped", "side"), [(grows_past_nine, 7), (leaves_food, 2)])
def test_a_hang_is_shrunk_and_followed(is_trapped, side):
    verdict, said = timed(BABY, hangs_if(is_trapped))
    assert (verdict.kind, keys(said.findings)) == ("timeout", ["stopped"])
    assert verdict.board.n <= side
    assert verdict.own_run


def test_a_hang_beside_wrong_answers_is_the_second_failure():
    verdict, said = timed(BABY, hangs_if(grows_past_nine), lambda b: EatsEqual(b).answer())
    assert (verdict.kind, keys(said.second.findings)) == ("wrong", ["stopped"])
    assert hangs_if(grows_past_nine)(verdict.second) == inf


def test_an_early_hang_hides_no_mistake():
    verdict = FakeRunner(BABY, lambda b: FirstFound(b).answer(), hangs_if(leaves_food)).verdict()
    assert [fit.mistake.name for fit in verdict.named] == ["first-found"]
    assert keys(report(verdict).second.findings) == ["stopped"]
