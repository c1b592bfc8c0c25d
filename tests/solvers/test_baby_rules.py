import pytest
from hypothesis import example, given

from sharklab.problems.baby import BABY
from solvers import BabyBoard, BoardError, solve_baby
from solvers.baby.rules import BabyRules
from solvers.grid import spread
from tests.examples import baby, baby_boards, examples
from tests.programs import run_program


def plain_meals(board):
    meals = []

    def watch(frame, event, line):
        names = frame.f_locals
        if event == "line" and line.endswith("= next_meal()") and "distance" in names:
            facts = (names[name] for name in ("distance", "seconds", "size", "eaten"))
            meals.append(((names["row"], names["col"]), *facts))
        return frame.f_code.co_name == "<module>"

    return meals, run_program("baby", BABY.to_text(board), watch)


@given(baby_boards())
@examples(300)
@example(BABY.samples["past-nine"])
@example(BABY.samples["full"])
@pytest.mark.slow
def test_every_meal_is_the_plain_solutions(board):
    meals = [
        (meal.cell, meal.distance, meal.second, meal.shark.size, meal.shark.eaten)
        for meal in BabyRules(board).meals()
    ]
    assert (meals, [solve_baby(board)]) == plain_meals(board)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("90 00", 0),
        ("91 11", 3),
        ("93 31", 0),
        ("921 333 000", 2),
        ("902 300 101", 8),
    ],
)
def test_small_boards(text, answer):
    assert solve_baby(baby(text)) == answer


def test_a_run_can_start_in_the_middle():
    assert solve_baby(baby("91 23", size=3, eaten=2)) == 3


def test_the_start_is_water_even_for_a_shark_bigger_than_nine():
    assert solve_baby(baby("91 00", size=10)) == 1


def test_waves_come_in_queue_order_with_their_parents():
    first, second = spread(3, (1, 1), walls={(0, 1)})
    assert list(first) == [(1, 0), (1, 2), (2, 1)]
    assert list(second.items()) == [
        ((0, 0), (1, 0)),
        ((2, 0), (1, 0)),
        ((0, 2), (1, 2)),
        ((2, 2), (1, 2)),
    ]


@pytest.mark.parametrize(
    ("cells", "start", "key", "cell"),
    [
        ([[9]], {}, "side", None),
        ([[0] * 21] * 21, {}, "side", None),
        ([[9, 0], [0]], {}, "ragged", None),
        ([[0, 0], [0, 1]], {}, "no_shark", None),
        ([[9, 0], [0, 9]], {}, "two_sharks", (1, 1)),
        ([[9, 7], [0, 0]], {}, "not_a_fish", (0, 1)),
        ([[9, 0], [-1, 0]], {}, "not_a_fish", (1, 0)),
        ([[9, None], [0, 0]], {}, "empty_cell", (0, 1)),
        ([[9, float("nan")], [0, 0]], {}, "empty_cell", (0, 1)),
        ([[9, 1.5], [0, 0]], {}, "not_whole", (0, 1)),
        ([[9, 0], [0, 0]], {"size": 0}, "start_size", None),
        ([[9, 0], [0, 0]], {"size": 3, "eaten": 3}, "start_eaten", None),
    ],
)
def test_a_broken_board_is_refused_with_the_cell_and_the_cause(cells, start, key, cell):
    with pytest.raises(BoardError) as refusal:
        BabyBoard(cells, **start)
    assert refusal.value.message.key == f"board.{key}"
    assert refusal.value.message.args.get("cell") == cell
