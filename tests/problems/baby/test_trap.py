import pytest
from hypothesis import given
from hypothesis import strategies as st

from sharklab.problem.rulebook import ORDERS, letters
from sharklab.problems.baby import BABY, lesson
from sharklab.problems.baby.queue import steps_of
from solvers import BabyBoard
from solvers.baby.mistakes import FirstFound
from solvers.baby.rules import BabyRules
from solvers.grid import READING_ORDER, grid_of, neighbours
from tests.examples import baby, baby_boards, examples
from tests.programs import watching

orders = st.sampled_from(list(ORDERS.values()))


def with_order(name, order):
    lists = "dx = {}\ndy = {}".format
    usual, own = (lists(*map(list, lesson.steps_of(each))) for each in (READING_ORDER, order))
    assert usual in BABY.programs.source(name)
    return BABY.programs.source(name).replace(usual, own)


def next_meal(name, sea, order, watch=None):
    source, names = with_order(name, order).partition("\n\n\nn = ")[0], {}
    exec(compile(source, name, "exec"), names)
    with watching(name, source, watch):
        return names["next_meal"](grid_of(sea.n, sea.fish), *sea.shark.cell, sea.shark.size)


@pytest.mark.parametrize("name", ["wrong", "finish_wave"])
@given(baby_boards(), orders)
def test_each_shown_search_eats_the_meals_of_its_rules(name, board, order):
    sea = FirstFound(board, order) if name == "wrong" else BabyRules(board)
    for meal in sea.meals():
        assert next_meal(name, sea, order) == (meal.distance, *meal.cell)
    assert next_meal(name, sea, order) is None


@pytest.mark.parametrize("name", ["wrong", "finish_wave"])
@given(baby_boards(5), orders)
@examples(60)
def test_the_replayed_steps_are_the_lines_that_the_search_runs(name, board, order):
    sea = FirstFound(board, order) if name == "wrong" else BabyRules(board)
    sea.order = order
    parts, ran = BABY.programs.listing(name)["parts"], []
    # An event has happened when the last line of its part runs.
    events = {
        lines[-1]: part for part, lines in parts.items() if part not in ("shown", "next_meal")
    }

    def watch(frame, event, _):
        names, part = frame.f_locals, events.get(frame.f_lineno - 1)
        if event == "line" and part in ("pick", "none"):
            ran.append(("end",))
        elif event == "line" and part:
            cell = names["queue"][0][1:] if part == "pop" else (names["x"], names["y"])
            tries = part in ("edge", "wall", "seen", "push")
            ran.append((part, cell, order[names["i"]] if tries else 0))

    next_meal(name, sea, order, watch)
    steps = steps_of(sea, name)
    assert ran == [("end",) if step.event in ("pick", "none") else step for step in steps]


@pytest.mark.parametrize(
    ("text", "kind"),
    [("902 300 101", "wrong_total"), ("900 300 101", "same_total"), ("91 00", "same")],
)
def test_whole_runs_are_compared(text, kind):
    assert lesson.outcome(baby(text), READING_ORDER).kind == kind


def test_the_ring_of_the_usual_order_misplaces_the_fewest_cells():
    counts = {name: len(lesson.misplaced(order)) for name, order in ORDERS.items()}
    assert lesson.misplaced(READING_ORDER) == {(3, 1), (2, 4)}
    assert sorted(counts.values())[:2] == [2, 3]


@pytest.mark.parametrize("order", ORDERS.values(), ids=letters)
def test_following_the_hints_breaks_any_order(order):
    ruled, queued = lesson.swapped_pair(order)
    assert {ruled, queued} <= lesson.misplaced(order)
    cells = {lesson.RING_CENTRE: 9, ruled: 1, queued: 1}
    assert lesson.outcome(BabyBoard(grid_of(5, cells)), order).kind == "same_total"
    breaking = [
        lesson.outcome(BabyBoard(grid_of(5, {**cells, cell: 2})), order).kind == "wrong_total"
        for cell in {*neighbours(5)[ruled]} ^ {*neighbours(5)[queued]}
    ]
    assert breaking
    assert all(breaking)


@pytest.mark.parametrize("order", ORDERS.values(), ids=letters)
def test_the_board_that_is_handed_out_breaks_a_real_program_in_any_order(order):
    board = lesson.BREAKS_EVERY_ORDER
    source = with_order("wrong", order)
    lines, printed = iter(BABY.to_text(board).splitlines()), []
    exec(source, {"input": lambda: next(lines), "print": printed.append})
    assert printed == [lesson.outcome(board, order).wrong] != [BABY.solve(board)]


def test_what_the_lesson_says_of_the_problems_examples(public_boards):
    paths = sorted((public_boards / "official" / "baby").glob("*.in"))
    boards = [BABY.read(path.read_text(), [BABY], 1)[0][0].board for path in paths]
    results = [lesson.outcome(board, READING_ORDER) for board in boards]
    assert [each.right == each.wrong for each in results] == [True] * 3 + [False] + [True] * 2
    assert results[3][:2] == (60, 56)
    assert all(lesson.outcome(boards[3], order).wrong != 60 for order in ORDERS.values())


def test_the_wrong_search_from_the_command_line(cli):
    wrong = ("solve", "baby", "-", "--mistake", "first-found", "--order")
    assert cli(*wrong, "ULRD", stdin="3\n9 0 2\n3 0 0\n1 0 1\n")[:2] == (0, "10\n")
    assert cli(*wrong, "UUUU", stdin="2\n9 0\n0 0\n").status == 2
