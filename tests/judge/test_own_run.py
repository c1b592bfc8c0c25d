"""Reading a Python program's own run from its variables."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from benchmarks.learners import FOLDER, Learner, learners
from sharklab.base.words import LANGUAGES, render
from sharklab.judge.in_process import Solution
from sharklab.judge.own_run import watching
from sharklab.judge.trials import showcase
from sharklab.problem.rulebook import Mistake
from sharklab.problems import PROBLEMS
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from tests.examples import baby

pytestmark = pytest.mark.slow

TIE = baby("902 300 101")
ROW = baby("9111 0000 0000 0001")
COUNTS_FROM_ONE = """
class Shark:
    def __init__(self, y, x):
        self.y, self.x, self.big, self.fed = y, x, 2, 0

def main():
    n = int(input())
    sea = [[99] * (n + 2)] + [[99, *map(int, input().split()), 99] for _ in range(n)]
    sea.append(sea[0])
    me = next(Shark(y, row.index(9)) for y, row in enumerate(sea) if 9 in row)
    sea[me.y][me.x] = clock = 0
    while True:
        far, todo = {(me.y, me.x): 0}, [(me.y, me.x)]
        for y, x in todo:
            for near in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                if near not in far and sea[near[0]][near[1]] <= me.big:
                    far[near] = far[y, x] + 1
                    todo.append(near)
        food = [(d, y, x) for (y, x), d in far.items() if 0 < sea[y][x] < me.big]
        if not food:
            return clock
        d, me.y, me.x = min(food)
        clock += d
        me.fed += 1
        if me.fed == me.big:
            me.big, me.fed = me.big + 1, 0
        sea[me.y][me.x] = 0

print(main())
"""


def read(name, source, board):
    problem = PROBLEMS[name]
    watching.SECONDS = 30  # so that a busy machine reads as much
    result = Solution(source).run(problem.to_text(board), 4)
    return watching.from_variables(problem, board, result, source, lambda: True)


@pytest.fixture(scope="module")
def follow(tmp_path_factory):
    """Reads runs in another process, since a program takes over its interpreter's streams."""
    folder = tmp_path_factory.mktemp("runs")
    with ProcessPoolExecutor(1, get_context("spawn"), os.chdir, (folder,)) as pool:
        yield lambda problem, source, board: pool.submit(read, problem.name, source, board).result()


def edited(file, *edits):
    return Learner(file, "other", edits=edits).source


def said(own_run):
    assert all(render(language, each) for language in LANGUAGES for each in own_run.sentences)
    return " ".join(render("en", each) for each in own_run.sentences).replace("**", "")


def lit(source, own_run):
    return source.splitlines()[own_run.first_wrong.line - 1].strip()


@pytest.mark.parametrize("path", sorted(FOLDER.glob("[ab]*_*.py")), ids=lambda path: path.stem)
def test_a_right_program_has_no_wrong_step(follow, path):
    problem = PROBLEMS[path.stem.partition("_")[0]]
    for name in list(problem.rulebook.mistakes)[2:6]:
        own_run = follow(problem, path.read_text(encoding="utf-8"), showcase(problem, name))
        assert own_run.first_wrong is None
        has_steps = problem.solve(showcase(problem, name)) != 0
        assert said(own_run) == ("Every move in your run is right." if has_steps else "")


@pytest.mark.parametrize(
    "name",
    [
        *("column-first", "manhattan", "count-not-reset", "gives-up-early"),
        *("limit-late", "limit-early", "one-at-a-time", "higher-number-wins", "no-start-smell"),
    ],
)
def test_a_known_mistake_is_found_at_the_step_where_its_rules_first_differ(follow, name):
    learner = next(each for each in learners() if each.expect == name and each.file.endswith(".py"))
    problem = PROBLEMS[learner.problem]
    board, guide = showcase(problem, name), problem.own_run
    wrong, right = list(guide.wrong_runs(board, Mistake(name))[0]), list(guide.states(board))
    steps = range(max(len(wrong), len(right)))
    truth = next(step for step in steps if wrong[step : step + 1] != right[step : step + 1])
    own_run = follow(problem, learner.source, board)
    assert own_run.first_wrong.step == max(truth, guide.FIRST_STEP), said(own_run)
    assert own_run.like is None or name in own_run.like


@pytest.mark.parametrize(
    ("old", "new", "board", "sentence", "line"),
    [
        (
            "min(food)",
            "min(food, key=lambda f: (f[0], f[2]))",
            baby("001 000 109"),
            "At meal 1 your `me.y, me.x` is (3, 1), which is (2, 0) counted from 0 (line 22 was"
            " the last to change it). The rule eats (0, 2). ✗ (2, 0) ties for nearest",
            "d, me.y, me.x = min(food, key=lambda f: (f[0], f[2]))",
        ),
        (
            "clock += d",
            "clock += 1",
            ROW,
            "At meal 4 your `clock` is 4 (line 23 was the last to change it).",
            "clock += 1",
        ),
        (
            "me.big + 1, 0",
            "me.big + 2, 0",
            ROW,
            "At meal 2 your `me.big` is 4 (line 26 was the last to change it).",
            "me.big, me.fed = me.big + 2, 0",
        ),
        (
            "clock += d",
            "clock += d // (d < 3)",
            ROW,
            "Your run does not get through meal 4.",
            "clock += d // (d < 3)",
        ),
    ],
    ids=["cell", "time", "size", "crash"],
)
def test_the_sentence_is_in_the_programs_own_names(follow, old, new, board, sentence, line):
    source = COUNTS_FROM_ONE.replace(old, new)
    own_run = follow(BABY, source, board)
    assert sentence in said(own_run)
    assert lit(source, own_run) == line


def test_right_steps_with_a_wrong_print_blame_no_step(follow):
    own_run = follow(BABY, COUNTS_FROM_ONE.replace("print(main())", "print(main() * 0)"), ROW)
    assert own_run.first_wrong is None
    assert "Every move in your run is right. But it prints 0, and not 6" in said(own_run)
    assert own_run.like is None


def test_a_hang_is_followed_up_to_where_it_begins(follow):
    source = COUNTS_FROM_ONE.replace("clock += d", "while d > 2: pass\n        clock += d")
    assert "does not get through meal 4" in said(follow(BABY, source, ROW))


def test_a_shark_that_eats_itself_for_ever_goes_on(follow):
    source = COUNTS_FROM_ONE.replace(
        "        sea[me.y][me.x] = 0\n", "        sea[me.y][me.x] = 9\n"
    ).replace("        d, me.y", "        sea[me.y][me.x] = 0\n        d, me.y")
    last_meal_makes_ten = baby("9111111" + " 1111111" * 5 + " 1110000")
    assert "goes on to meal 45" in said(follow(BABY, source, last_meal_makes_ten))


def test_a_loop_that_only_fails_to_end_is_given_no_further_meal(follow):
    goes_round = "        if not food and n == 3:\n            continue\n        if not food:"
    source = COUNTS_FROM_ONE.replace("        if not food:", goes_round)
    own_run = follow(BABY, source, baby("910 000 000"))
    assert own_run.first_wrong is None
    assert "where the run should end" in said(own_run)


def test_a_number_that_the_class_gives_is_read(follow):
    source = COUNTS_FROM_ONE.replace("class Shark:\n", "class Shark:\n    big = 0\n").replace(
        "        clock += d\n", "        clock += d\n        del me.big\n"
    )
    assert "At meal 1 your `me.big` is 0" in said(follow(BABY, source, ROW))


def test_a_wrong_start_is_the_first_wrong_step(follow):
    source = edited("baby_table.py", ("sx, sy = i, j", "sx, sy = j, i"))
    own_run = follow(BABY, source, baby("091 000 000"))
    assert "At the start your `sx, sy` is (1, 0)" in said(own_run)
    assert own_run.first_wrong.step == 1


@pytest.mark.parametrize("move", ["pass", "sx, sy = y, x"])
def test_a_shark_that_is_not_moved_to_its_meal_is_blamed_at_that_meal(follow, move):
    own_run = follow(BABY, edited("baby_table.py", ("sx, sy = x, y", move)), baby("910 000 001"))
    assert "At meal 1 your `sx, sy` is" in said(own_run)
    assert "the shark is now at (0, 1)" in said(own_run)


def test_a_count_that_is_only_updated_late_is_not_blamed(follow):
    source = edited("baby_table.py", ("eaten == size", "eaten > size"))
    assert "At meal 2 your `size` is 2" in said(follow(BABY, source, baby("911 002 000")))


def test_a_size_that_is_first_wrong_after_the_last_meal_is_blamed(follow):
    source = edited("baby_table.py", ("eaten == size", "eaten == size and size < 6"))
    own_run = follow(BABY, source, baby("11111 12442 33493 23001 65012"))
    assert "At meal 20 your `size` is 6" in said(own_run)


def test_a_time_that_fits_only_by_chance_hides_no_mistake(follow):
    source = edited("baby_waves.py", ("size + 1, 0", "size + 1, count + 1"))
    assert "count-not-reset" in follow(BABY, source, baby("000 319 110")).like


def test_a_smell_is_blamed_before_the_move_that_it_causes(follow):
    source = edited("adult_timers.py", ("cell[1] <= 0", "cell[1] <= 1"))
    board = showcase(ADULT, "smell-short")
    own_run = follow(ADULT, source, board)
    assert own_run.first_wrong.step == board.k - 1
    assert "shows no smell" in said(own_run)
    assert "smell, good for 1 more move" in said(own_run)
    assert lit(source, own_run) == "cell[0] = 0"


@pytest.mark.parametrize("name", ["own-smell-is-free", "one-at-a-time"])
def test_a_bug_in_how_right_smells_are_used_blames_no_smell(follow, name):
    learner = next(each for each in learners() if each.expect == name and each.file.endswith(".py"))
    guide = ADULT.own_run
    for board in ADULT.stored(name):
        pairs = zip(guide.wrong_runs(board, Mistake(name))[0], guide.states(board), strict=False)
        truth = next(step for step, (wrong, right) in enumerate(pairs) if wrong != right)
        assert follow(ADULT, learner.source, board).first_wrong.step == truth


def test_a_smell_that_strands_a_shark_is_blamed(follow):
    old = "    spray()\n    time += 1"
    new = "    for s, x, y in moved:\n        smell[x][y] = [s, k]\n    time += 1"
    source = edited("adult_timers.py", (old, new))
    board = ADULT.from_code("1-4-15-0e2mdct0c2oded092tcdf033mcnc013mmmf043sdmn063lncg-ef68")
    assert "After second 1 your `smell[" in said(follow(ADULT, source, board))


def test_a_program_that_misses_every_collision_is_read(follow):
    source = edited("adult_timers.py", ("taken.setdefault((x, y),", "taken.setdefault(s,"))
    board = ADULT.own_run.learning_boards()[0]
    assert "That move is right, but shark" in said(follow(ADULT, source, board))


def test_a_last_step_is_seen_although_the_loop_never_returns_to_its_top(follow):
    source = edited(
        "adult_stamps.py",
        ("    landed = {}", "    if len(where) == 1: print(now - 1); sys.exit()\n    landed = {}"),
        ("    if len(where) == 1:\n        print(now)\n        sys.exit()\n", ""),
    )
    own_run = follow(ADULT, source, showcase(ADULT, "limit-early"))
    assert "Every move in your run is right. But it prints -1, and not 1000" in said(own_run)


def test_a_place_in_a_list_is_not_taken_for_a_sharks_number(follow):
    """Once the numbers are hidden, only the order of `sharks` is left to go by."""
    source = edited(
        "adult_timers.py",
        ("[board[i][j], i, j]", "[str(board[i][j]), i, j]"),
        ("smell[x][y] = [s, k]", "smell[x][y] = [int(s), k]"),
        ("moved = [step(*shark) for shark in sharks]", "moved = [hide(*it) for it in sharks]"),
        ("spray()\ntime", "hide = lambda s, x, y: [s, *step(int(s), x, y)[1:]]\nspray()\ntime"),
    )
    for board in ADULT.own_run.learning_boards()[:4]:
        own_run = follow(ADULT, source, board)
        assert own_run is None or own_run.first_wrong is None


@pytest.mark.parametrize("source", ["print(0)", "input()\nraise ValueError", "while True: pass"])
def test_a_program_with_no_run_is_not_read(follow, source):
    assert follow(BABY, source, TIE) is None
