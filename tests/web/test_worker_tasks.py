"""What the workbench's worker replies, asked with no browser."""

import pytest

from sharklab.base.words import in_every_language
from sharklab.player import payloads
from sharklab.problems import PROBLEMS
from solvers.messages import message

BOARD = "2\n9 1\n0 0\n"
READS = {
    "baby": "n = int(input())\nrows = [input() for _ in range(n)]\n",
    "adult": "n, m, k = map(int, input().split())\nrows = [input() for _ in range(n)]\n",
}


@pytest.mark.parametrize("pasted_under", PROBLEMS)
@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize("ending", ["print(0)", "rows[n]", "pass"])
def test_a_program_is_checked_as_the_problem_that_it_reads(ask, ending, problem, pasted_under):
    assert ask("check", pasted_under, READS[problem] + ending)["problem"] == problem


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize(
    "source",
    [
        "import nowhere",
        "range(input())",
        "open(0).read()[10**6]",
        "n, m, k, *rest = open(0).read().split()\ntypo",
    ],
)
def test_a_program_that_reads_neither_problem_stays(ask, source, problem):
    assert ask("check", problem, source)["problem"] == problem


@pytest.mark.parametrize("overflowed", [True, False])
def test_the_end_of_the_browsers_stack_is_explained_in_every_language(ask, overflowed):
    death = {"text": BOARD, "fault": "crash", "cause": "RangeError", "overflowed": overflowed}
    findings = ask("run", "baby", "pass", board=BOARD, deaths=[death])["report"]["findings"]
    assert (in_every_language(message("checker.small_stack")) in findings) == overflowed
    assert in_every_language(message("checker.stack_overflow")) not in findings


@pytest.mark.parametrize("source", ["print(-7)", "input()[99]"])
def test_a_run_says_only_what_the_verdict_has_not(ask, source):
    def headline(source, board):
        return ask("run", "baby", source, board=board, fingerprint=verdict["fingerprint"])[
            "report"
        ]["headline"]

    verdict = ask("check", "baby", source)
    failing, same = verdict["report"]["board"], in_every_language(message("checker.ran_same"))
    assert headline(source, failing) == same
    assert headline("print(-8)", failing) != same
    assert headline(source, "3\n9 0 2\n3 0 0\n1 0 1\n") != same


def test_a_right_answer_is_not_told_where_to_find_its_wrong_step(ask):
    assert ask("run", "baby", "print(1)", board=BOARD)["report"]["ownRun"] == []


def test_an_error_that_cannot_be_written_is_still_a_crash(ask):
    source = "class Odd(Exception):\n    __str__ = None\nraise Odd"
    assert ask("run", "baby", source, board=BOARD)["report"]["quote"].endswith("Odd")


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_the_site_plays_the_run_that_the_app_does(ask, problem):
    def play(code):
        query = {problem.name: code, "frame": "2)", "follow": "x"}
        return ask(
            "play",
            problem.name,
            "",
            module="sharklab.site.worker",
            query=query,
            sample=problem.to_code(sample),
            meal=0,
        )

    sample, board, *_ = problem.samples.values()
    played, refused = play(f"{problem.to_code(board)}."), play(problem.to_code(board)[:-1])
    assert (played["error"], played["data"]["show"]) == (None, payloads.single_run(problem, board))
    assert played["data"]["view"] == {"frame": 2, "detail": "", "solution": "", "code": False}
    if problem.queue_record:
        assert played["data"]["queue"]["show"] == payloads.single_queue(problem, board, 0)
    assert "This link is damaged" in refused["error"]["en"]
    assert refused["text"] == problem.to_text(sample)


@pytest.mark.slow
def test_a_named_mistake_comes_before_the_request_for_a_print_line(ask):
    # Its steps are in no variable of its own, so its run cannot be read.
    source = """import sys
from sharklab.problems.baby import BABY
from sharklab.problem.rulebook import Mistake
board = BABY.one_board(sys.stdin.read())
print(BABY.rulebook.wrong_answer(board, Mistake("equal-is-wall")))
"""
    report = ask("check", "baby", source)["report"]
    assert report["ownRun"] == []
    assert report["findings"][-1] == in_every_language(message("own_run.add_marks"))
