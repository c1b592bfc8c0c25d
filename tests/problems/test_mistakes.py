from itertools import combinations

import pytest
from hypothesis import given

from sharklab.base.words import topic
from sharklab.judge import from_answers
from sharklab.judge.diagnose import LEAST_FAILURES, prediction, suspects
from sharklab.judge.trials import BOARDS, handouts, showcase, trial_boards
from sharklab.problem.rulebook import Mistake
from sharklab.problems import PROBLEMS
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from solvers.adult.rules import AdultRules
from tests.examples import adult_boards, baby_boards, examples
from tests.pastes import read_boards
from tests.trials.mistake_boards import told_apart

EVERY = [(problem, name) for problem in PROBLEMS.values() for name in problem.rulebook.mistakes]
each_mistake = pytest.mark.parametrize(("problem", "name"), EVERY, ids=[n for _, n in EVERY])
each_problem = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)

EXAMPLES_THAT_CATCH = {
    "first-found": "4",
    "nine-left": "45",
    "manhattan": "56",
    "equal-is-wall": "456",
    "count-not-reset": "3456",
    "starts-at-one": "23456",
    "eats-equal": "3456",
    "column-first": "46",
    "one-at-a-time": "12",
    "directions-misread": "123",
    "old-smell-expires": "12",
    "smell-short": "12",
    "smell-long": "3",
    "own-smell-is-free": "12",
    "retreat-ignores-preference": "2",
    "facing-not-updated": "12",
    "higher-number-wins": "1",
    "evicted-smell-erased": "1",
    "no-start-smell": "12",
}


@each_mistake
def test_the_judges_examples_catch_what_they_are_known_to(problem, name, public_boards):
    caught = ""
    for path in sorted((public_boards / "official" / problem.name).glob("*.in")):
        board = read_boards(problem.name, path.read_bytes()).boards[0].board
        caught += path.stem * (
            problem.rulebook.wrong_answer(board, Mistake(name)) != problem.solve(board)
        )
    assert caught == EXAMPLES_THAT_CATCH.get(name, "")


@each_mistake
def test_a_mistake_has_its_words_its_cure_and_small_boards_that_show_it(problem, name):
    assert {name, f"{name}-does", f"{name}-rule", f"{name}-cure"} <= topic("mistakes").keys()
    assert problem.cure(name)
    assert len(set(problem.stored(name))) >= LEAST_FAILURES
    for board in problem.stored(name):
        assert prediction(problem, board, Mistake(name)) not in (None, problem.solve(board))
    board = showcase(problem, name)
    assert board.n <= 3
    assert problem.replay.comparison(board, Mistake(name)).divergences


@each_problem
@pytest.mark.slow
def test_a_few_boards_catch_every_mistake_and_tell_them_apart(problem):
    boards = handouts(problem)
    separated = set().union(*(told_apart(problem, board) for board in boards))
    pairs = combinations([*suspects(problem), Mistake("")], 2)
    assert len(boards) <= 6
    assert [pair for pair in pairs if pair[0].name != pair[1].name and pair not in separated] == []
    for mistake in suspects(problem):
        answers = {board: problem.rulebook.wrong_answer(board, mistake) for board in boards}
        named = from_answers.of_boards(problem, answers, 0).mistakes
        is_constant = len(set(answers.values())) == 1  # as many other bugs are
        assert [each.name for each in named] == ([] if is_constant else [mistake.name])


def test_the_handouts_also_catch_the_mistakes_that_hang():
    runs = [BABY.rulebook.start(board) for board in handouts(BABY)]
    assert all(run.answer() for run in runs)
    assert any(run.shark.size > 9 for run in runs)
    assert any(run.is_food(cell) for run in runs for cell in run.fish)
    assert any(map(BABY.trials.overrun_hints, handouts(BABY)))
    assert -1 in map(ADULT.solve, handouts(ADULT))


def test_two_sharks_leave_together_on_a_handout():
    seconds = (second for board in handouts(ADULT) for second in AdultRules(board).seconds())
    assert any(sorted(second.driven_out) == [3, 4] for second in seconds)


def test_the_shortest_failing_handout_is_shown():
    *_, long_run, short_run = boards = handouts(ADULT)
    answers = {board: ADULT.solve(board) for board in boards} | {long_run: 77, short_run: 78}
    assert from_answers.of_boards(ADULT, answers, 0).board == short_run


@pytest.mark.parametrize("last", [999, 1000, 1001, 1002])
def test_the_limit_boards_end_when_they_should(last):
    tank = AdultRules(ADULT.stored(f"second-{last}")[0])
    tank.time_limit = 2000
    assert tank.answer() == last


@each_problem
@pytest.mark.slow
def test_a_check_tries_judge_input_up_to_the_limits(problem):
    boards = list(trial_boards(problem))
    assert all(problem.to_text(board)[0].isdigit() for board in boards)
    assert {2, 20} <= {board.n for board in boards}
    assert sum(problem.solve(board) > 0 for board in boards) > BOARDS * 0.7


@given(baby_boards(), adult_boards())
@examples(40)
def test_every_shrinking_step_is_smaller(sea, tank):
    for name, board in (("baby", sea), ("adult", tank)):
        case = PROBLEMS[name].trials
        assert all(case.weight(smaller) < case.weight(board) for smaller in case.smaller(board))
