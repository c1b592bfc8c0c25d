import pytest
from hypothesis import given

from sharklab.base.words import LANGUAGES, render
from sharklab.problem.questions import Attempt, questions
from sharklab.problems import PROBLEMS
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from solvers.grid import exits
from tests.examples import adult_boards, baby, baby_boards, examples


@pytest.mark.parametrize(
    ("problem", "sample", "kind"),
    [
        ("baby", "tie", "tie"),
        ("baby", "detour", "detour"),
        ("adult", "retreat", "retreat"),
        ("adult", "just-in-time", "fading"),
        ("adult", "three-collide", "collision"),
    ],
)
def test_it_stops_where_the_sample_has_something_to_teach(problem, sample, kind):
    assert kind in {
        moment.kind
        for moment in questions(PROBLEMS[problem].practice, PROBLEMS[problem].samples[sample])
    }


@pytest.mark.parametrize(
    ("guess", "rule"),
    [
        ((1, 2), "water"),
        ((0, 3), "too_big"),
        ((2, 1), "same_size"),
        ((0, 4), "unreachable"),
        ((4, 4), "farther"),
        ((4, 2), "lower"),
        ((1, 3), "further_right"),
    ],
)
def test_a_wrong_fish_is_told_the_rule_that_rules_it_out(guess, rule):
    board = baby("00031 01013 02900 00000 00101")
    first = questions(BABY.practice, board)[0]
    assert first.answer == (1, 1)
    assert BABY.practice.ruled_out(board, first, guess).key == f"quiz.no_{rule}"


@pytest.mark.parametrize(
    ("guess", "rule"), [((0, 0), "neighbour"), ((0, 2), "others_smell"), ((2, 2), "own_smell")]
)
def test_a_wrong_move_is_told_the_rule_that_rules_it_out(guess, rule):
    board = ADULT.samples["last-second"]
    last = questions(ADULT.practice, board)[-1]
    assert (last.shark, last.answer) == (2, (1, 1))
    assert ADULT.practice.ruled_out(board, last, guess).key == f"quiz.no_{rule}"


@pytest.mark.parametrize(
    ("answers", "index", "marks"),
    [
        ("3 3 next next", 1, [True]),
        ("21 3 next", 1, [False]),
        ("skip skip next skip", 1, [False, False]),
        ("next 49 -1 ³ again 3", 0, [True]),
    ],
)
def test_stored_answers_are_replayed_and_repeats_or_junk_cost_nothing(answers, index, marks):
    board = BABY.samples["tie"]
    attempt = Attempt(BABY.practice, board, list(BABY.practice.moments(board)))
    attempt.replay(answers.split())
    assert (attempt.index, attempt.marks) == (index, marks)


@given(baby_boards(5), adult_boards(4))
@examples(25)
def test_any_board_can_be_practised(sea, tank):
    for problem, board in ((BABY, sea), (ADULT, tank)):
        attempt = Attempt(problem.practice, board, questions(problem.practice, board))
        assert bool(attempt.questions) == bool(problem.solve(board))
        while moment := attempt.moment:
            for cell in [*sorted(exits(board.n).keys() - {moment.answer})[:6], moment.answer]:
                attempt.guess(cell)
                assert all(render(each, s) for s in attempt.sentences() for each in LANGUAGES)
            attempt.advance()
        assert attempt.marks == [False] * len(attempt.questions)
