"""What a stage says of right and wrong Python programs."""

import base64
import json
import zlib
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sharklab.base.words import LANGUAGES, render
from sharklab.boards.board import rows_text
from sharklab.course.worker import StageTasks
from sharklab.judge.results import Hazard, result_of_output
from sharklab.problem.rulebook import ORDERS, Mistake
from sharklab.problems import PROBLEMS
from sharklab.problems.baby import BABY
from tests.course.programs import PARTS, STAGES, facts_of, solved, starter


def said(reply):
    report = reply["report"]
    return " ".join(
        each["en"] for each in [report["headline"], *report["ownRun"], *report["findings"]]
    )


@pytest.mark.slow
@pytest.mark.parametrize(("problem", "stage"), STAGES)
def test_the_starter_runs_and_fails_and_the_answer_passes(ask, problem, stage):
    unfinished = ask("check", problem, starter(problem, stage), stage=stage)
    assert (unfinished["kind"], unfinished["marks"]) == ("wrong", [])
    assert unfinished["runs"]["show"]
    assert ask("check", problem, solved(problem, stage), stage=stage)["kind"] == "passed"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("problem", "stage", "edit", "sentence"),
    [
        ("baby", "distances", ("> size", ">= size"), "(2, 2) you printed -1, and it should be 1"),
        ("baby", "distances", ("board[nr][nc] > size", "False"), "bigger than the shark"),
        ("baby", "distances", ("dist[row][col] = 0", "dist[row][col] = 1"), "own cell"),
        ("baby", "distances", ("popleft", "pop"), "shortest route"),
        ("baby", "distances", ("0 <= nr < n", "nr < n"), "wrong"),
        (
            "baby",
            "first-meal",
            ("sort()", "sort(key=lambda each: (each[0], -each[1]))"),
            "**topmost**",
        ),
        ("baby", "first-meal", ("< size", "<= size"), "**own size**"),
        ("baby", "first-meal", ("dist[r][c] > 0 and ", ""), "No smaller fish can be reached"),
        ("baby", "first-meal", ("col, best_dist\n", "col, best_dist + 1\n"), "the right fish"),
        ("adult", "first-move", ("[facing[shark]]", "[1]"), "order of preference is ↑ ↓ → ←"),
        ("adult", "first-move", ("owner[nr][nc] == wanted", "True"), "smell**"),
        ("adult", "first-move", ("DC[d], d)", "DC[d], d - 1)"), "with the direction 0"),
        ("adult", "smells", ("= k\n", "= k - 1\n"), "At second 0, (1, 0) has shark 2’s smell"),
        ("adult", "smells", ("        facing[shark] = d\n", ""), "At second 2"),
        ("adult", "smells", ("(0, shark)", "(0,)"), "has to choose its own smell"),
        ("adult", "smells", ("alive[shark] = False", "pass"), "At second 2"),
        ("adult", "smells", ("owner[r][c] = timer", "timer"), "has no smell"),
    ],
)
def test_a_usual_mistake_is_caught_and_told(ask, problem, stage, edit, sentence):
    reply = ask("check", problem, solved(problem, stage, edit=edit), stage=stage)
    assert reply["kind"] == "wrong"
    assert sentence in said(reply)


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        ("pass", "printed nothing"),
        ("print(3, 2, -1, 4)", "too few lines"),
        ("print('x\\n' * 5000)", "too many lines"),
        ("for _ in range(4): print([0, 1, 2, 3])", "Line 1 of the output is not just"),
        ("for _ in range(4): print(0, 1, 2, 1e9)", "Line 1 of the output is not just"),
        ("for n in (4, 3, 4, 4): print(*[0] * n)", "Line 2 of the output needs 4"),
        ("for _ in range(4): print(*[10**9] * 4)", "you printed 1000000000"),
        ("[][0]", "outside its list"),
        ("if 1:\n  1\n 2", "indenting"),
        ("while 1: print(9 ** 99)", "into the queue again"),
        ("def", "does not compile"),
    ],
)
def test_an_output_of_the_wrong_shape_is_explained(ask, source, sentence):
    assert sentence in said(ask("check", "baby", source, stage="distances"))


@pytest.mark.slow
def test_spare_spaces_and_blank_lines_do_not_count(ask):
    padded = ("print(*line)", 'print(*(f"{far:10}" for far in line), end="\\n\\n")')
    source = solved("baby", "distances", edit=padded)
    assert ask("check", "baby", source, stage="distances")["kind"] == "passed"


def test_a_failure_has_the_input_and_both_outputs_and_a_crashs_line(ask):
    reply = ask("check", "baby", "print('so far')\n[][0]", stage="first-meal")
    assert reply["marks"] == [{"line": 2, "why": "crash"}]
    assert reply["failed"]["input"].startswith("4\n1 0 3 1\n")
    assert reply["failed"]["answer"] == [[0, 0, 3]]
    assert reply["failed"]["output"].startswith("so far\n")


@pytest.mark.slow
def test_a_spare_print_fails_the_last_stage_too(ask):
    source = solved("baby", "whole-run", edit=("    eaten += 1", "    print(r, c)\n    eaten += 1"))
    reply = ask("check", "baby", source, stage="whole-run")
    assert (reply["kind"], "more than the answer" in said(reply)) == ("wrong", True)


def test_the_last_stage_never_turns_to_the_other_problem(ask):
    source = "n, m, k = map(int, input().split())\nrows = [input() for _ in range(n)]\nprint(0)"
    assert ask("check", "baby", source, stage="whole-run")["problem"] == "baby"


@pytest.mark.parametrize(("problem", "name"), PARTS)
@given(data=st.data())
def test_any_wrong_numbers_can_be_drawn_and_told(problem, name, data):
    stage = PROBLEMS[problem].course.stage(name)
    case = data.draw(st.sampled_from(stage.cases()[:60]))
    odd = st.sampled_from([-7, -1, 0, 1, 2, 3, 400, 10**19])
    rows = [[data.draw(st.just(number) | odd) for number in row] for row in case.answer]
    assert stage.picture(case.board, rows)["n"] == case.board.n
    if rows != case.answer:
        sentences = stage.difference(case, rows).sentences
        assert all("None" not in render(each, one) for each in LANGUAGES for one in sentences)


@pytest.mark.parametrize("suffix", ["py", "cpp", "java"])
@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_later_stage_changes_nothing_above_the_divider(problem, suffix):
    for stage in PROBLEMS[problem].course.stage_names:
        for earlier, count in facts_of(problem, stage)["starters"][suffix]["earlier"]:
            before = facts_of(problem, earlier)["starters"][suffix]
            filled = "".join(before["answer"] if r == earlier else t for t, r in before["parts"])
            lines = filled.splitlines()
            assert lines[:count] == starter(problem, stage, suffix).splitlines()[:count]
            assert lines[count].count("====") == 2


def test_a_search_that_eats_the_first_food_fails_on_a_tiny_board():
    cases = PROBLEMS["baby"].course.stage("first-meal").cases()[1:]
    for order in ORDERS:
        runs = (
            (case, BABY.rulebook.start(case.board, Mistake("first-found", order))) for case in cases
        )
        failing = (
            case for case, run in runs if (r := run.hunt()) and [[*r[-1], len(r)]] != case.answer
        )
        assert next(failing).board.n <= 3


@pytest.mark.slow
def test_a_shark_that_is_never_moved_is_drawn_where_it_stays_and_no_line_is_blamed(ask):
    source = solved("baby", "whole-run", edit=("distance\n    row, col = r, c\n", "distance\n"))
    reply = ask("check", "baby", source, stage="whole-run")
    assert "your `row, col` is **(0, 0)**" in reply["report"]["ownRun"][0]["en"]
    assert reply["marks"] == []
    own = json.loads(zlib.decompress(base64.b64decode(reply["runs"]["show"])))["runs"][0]
    assert {slide["picture"]["shark"]["cell"] for slide in own["slides"]} == {0}


def test_a_stage_that_passes_keeps_its_hazards():
    answers = {case.text: case.answer for case in BABY.course.stage("first-meal").cases()}

    def run(text, _seconds):
        return result_of_output(rows_text(answers[text]))._replace(hazards=(Hazard("index", 7),))

    tasks = StageTasks({"task": "check", "problem": "baby", "stage": "first-meal"}, lambda _: None)
    tasks.runner = SimpleNamespace(run=run, notes=[])
    reply = tasks.do()
    assert (reply["kind"], reply["marks"]) == ("warned", [{"line": 7, "why": "crash"}])
