"""What a verdict says of wrong answers, and what it must not say."""

from random import Random

import pytest

from sharklab.base.words import LANGUAGES, render
from sharklab.judge import from_answers
from sharklab.judge.report import report, title
from sharklab.judge.results import Hazard, Result
from sharklab.judge.trials import handouts
from sharklab.problem.rulebook import Mistake
from sharklab.problems import PROBLEMS
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from solvers.baby.mistakes import FirstFound, NineLeft
from solvers.baby.rules import BabyRules
from tests.judge.fakes import runs_like, verdict_on


class Both(FirstFound, NineLeft):
    pass


def first_found(board):
    return FirstFound(board).answer()


def names(verdict):
    return [fit.mistake.name for fit in verdict.named]


@pytest.mark.parametrize(
    ("follow", "named"),
    [(None, ["first-found"]), (runs_like("first-found"), ["first-found"]), (runs_like(), [])],
    ids=["unread", "agrees", "differs"],
)
def test_a_mistake_is_not_named_against_the_programs_own_run(follow, named):
    verdict, _ = verdict_on(BABY, first_found, follow)
    assert names(verdict) == named


def test_a_program_with_two_mistakes_is_told_of_neither():
    verdict, said = verdict_on(BABY, lambda board: Both(board).answer(), runs_like("nine-left"))
    assert (verdict.kind, report(verdict).mistake, said) == ("wrong", None, [])


@pytest.mark.parametrize(
    ("problem", "answer", "name"),
    [(BABY, 0, "starts-at-one"), pytest.param(ADULT, -1, "one-at-a-time", marks=pytest.mark.slow)],
)
def test_one_answer_for_every_board_is_named_only_by_the_own_run(problem, answer, name):
    verdict, said = verdict_on(problem, lambda _: answer)
    assert (verdict.named, report(verdict).mistake, said[0]) == ([], None, "constant")
    verdict, said = verdict_on(problem, lambda _: answer, runs_like(name))
    assert (names(verdict), said[0]) == ([name], "named_by_run")


def test_answers_that_vary_get_no_name_and_no_step():
    rng = Random(0)

    def program(board):
        return rng.choice([first_found, BABY.solve])(board)

    verdict, said = verdict_on(BABY, program, runs_like("first-found"))
    assert said == ["varies"]
    assert (verdict.named, verdict.own_run) == ([], None)
    assert verdict.variation.other.answer == BABY.solve(verdict.board) != verdict.result.answer


def test_a_crash_hides_no_mistake_and_gets_its_own_board():
    def program(board):
        return first_found(board) or Result(fault="crash", quote="IndexError", line=7)

    verdict, _ = verdict_on(BABY, program)
    second = report(verdict).second
    assert (verdict.kind, names(verdict)) == ("wrong", ["first-found"])
    assert (second.quote, second.line, second.expected) == ("IndexError", 7, 0)
    assert BABY.solve(BABY.one_board(second.board)) == 0
    assert [each.key for each in second.findings] == ["errors.index"]


def test_an_unknown_bug_on_big_boards_only_is_shrunk():
    verdict, said = verdict_on(BABY, lambda board: BABY.solve(board) + 99 * (board.n > 11))
    assert (verdict.board.n, said) == (12, [])
    assert sum(map(sum, verdict.board.cells)) == 9


def test_a_mistake_that_fits_one_board_by_chance_is_not_offered():
    class StopsGrowing(BabyRules):
        def grow(self, shark):
            return super().grow(shark) if shark.size < 6 else shark

    follow = runs_like(*BABY.rulebook.mistakes)
    verdict, _ = verdict_on(BABY, lambda board: StopsGrowing(board).answer(), follow)
    assert verdict.named == []


@pytest.mark.slow
def test_a_name_does_not_hang_on_corners():
    def program(board):
        wrong = ADULT.rulebook.wrong_answer(board, Mistake("smell-short"))
        return Result(fault="crash") if board.k == 1 or wrong is None else wrong

    verdict, _ = verdict_on(ADULT, program)
    assert (verdict.kind, names(verdict)) == ("wrong", ["smell-short"])


@pytest.mark.parametrize(("error", "kind"), [(0, "passed"), (1, "wrong")])
def test_hazards_are_told_once_each_whether_the_answers_are_right_or_wrong(error, kind):
    def program(board):
        hazards = (Hazard("unset", 8, "t"), Hazard("index", 18)) if board.n == 3 else ()
        return Result(BABY.solve(board) + error, hazards=hazards)

    verdict, said = verdict_on(BABY, program)
    assert (verdict.kind, said[-2:]) == (kind, ["unset", "index"])
    assert report(verdict).is_warned == (kind == "passed")
    assert "`t`, declared on line 8" in render("en", report(verdict).findings[error])


def test_typed_answers_get_no_part_match():
    boards = handouts(BABY)
    answers = {board: Both(board).answer() for board in boards}
    answers[boards[-1]] += 1
    assert from_answers.of_boards(BABY, answers, 0).mistakes == []


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_titles_hold_no_ids(problem):
    for name in problem.rulebook.mistakes:
        assert all(name not in render(each, title(Mistake(name))) for each in LANGUAGES)
