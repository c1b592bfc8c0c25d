"""The Baby Shark course, with the two stages that come before the whole run."""

from collections.abc import Sequence
from functools import cache
from random import Random

from sharklab.problem.course import Case, Course, Mismatch, Rows, Stage
from sharklab.problem.slides import Picture
from sharklab.problems.baby import practice, trials
from sharklab.problems.baby.course import figures
from sharklab.problems.baby.course.figures import BY_HAND, EXAMPLE, sea, true_distances
from sharklab.problems.baby.formats import from_code, to_text
from solvers.baby import generate
from solvers.baby.board import BabyBoard
from solvers.baby.rules import BabyRules
from solvers.grid import MAX_N, Cell, exits
from solvers.messages import message

UNREACHED = -1
NO_MEAL = [-1, -1, -1]
SIDES = (2, 3, 3, 4, 4, 5, 5, 6, 8)
# For each neighbour order, one of these is the smallest on which its first food is the wrong one.
TINY_TIES = (
    "1-1901-e90c",
    "1-9110-918c",
    "1-1091-69ca",
    "1-0119-66a2",
    "1-191000000-3b34",
    "1-900300101-a1bc",
)
RANDOM_BOARDS = 200


@cache
def _boards() -> list[BabyBoard]:
    rng = Random(1)
    boards = [*trials.small_limits(), trials.open_sea(MAX_N), trials.maze(MAX_N)]
    boards += [trials.late_tie(rng) for _ in range(trials.LATE_TIES)]
    boards += map(from_code, TINY_TIES)
    for _ in range(RANDOM_BOARDS):
        boards.append(generate.random_board(rng, rng.choice(SIDES), rng.uniform(0.2, 0.7)))
    return [EXAMPLE, *sorted(dict.fromkeys(boards), key=trials.weight)]


def _distances_case(board: BabyBoard) -> Case[BabyBoard]:
    distances, side = true_distances(board), range(board.n)
    table = [[distances.get((r, c), UNREACHED) for c in side] for r in side]
    return Case(board, to_text(board), table)


def _distances_picture(board: BabyBoard, table: Rows) -> Picture:
    return sea(board, {(r, c): table[r][c] for r, c in exits(board.n) if table[r][c] != UNREACHED})


def _distances_difference(case: Case[BabyBoard], table: Rows) -> Mismatch:
    """Tell of the wrong cell that a search meets first, as the others may only follow from it."""

    def numbers(cell: Cell) -> tuple[int, int]:
        return table[cell[0]][cell[1]], case.answer[cell[0]][cell[1]]

    def met_at(cell: Cell) -> int:
        return min((number for number in numbers(cell) if number >= 0), default=MAX_N**2)

    wrong = [cell for cell in exits(case.board.n) if len(set(numbers(cell))) > 1]
    cell = min(wrong, key=met_at)
    got, expected = numbers(cell)
    run = BabyRules(case.board)
    if cell == run.shark.cell:
        rule = "shark"
    elif cell in run.walls:
        rule = "wall"
    elif expected == UNREACHED:
        rule = "cut_off"
    else:
        rule = "passable" if got == UNREACHED and cell in run.fish else "shortest"
    sentences = [
        message("stage.distance", cell=cell, got=got, expected=expected),
        message(f"stage.distance_{rule}", expected=expected),
    ]
    return Mismatch(sentences, [cell], [cell])


def _meal_case(board: BabyBoard) -> Case[BabyBoard]:
    route = BabyRules(board).hunt()
    return Case(board, to_text(board), [[*route[-1], len(route)] if route else NO_MEAL])


def _meal_picture(board: BabyBoard, _: Rows) -> Picture:
    """Draw the true distances. The meal is shown by its ring alone."""
    return sea(board, true_distances(board))


def _meal_difference(case: Case[BabyBoard], printed: Rows) -> Mismatch:
    (own,), (right,) = printed, case.answer
    own_cell, right_cell = (own[0], own[1]), (right[0], right[1])
    if right == NO_MEAL:
        sentences = [message("stage.meal_none")]
    elif own_cell == right_cell:
        sentences = [message("stage.meal_distance", cell=own_cell, got=own[2], expected=right[2])]
    else:
        sentences = [message("stage.meal", cell=right_cell, distance=right[2])]
        if own_cell in exits(case.board.n):
            first = next(practice.moments(case.board))
            sentences.append(practice.ruled_out(case.board, first, own_cell))
    return Mismatch(sentences, [own_cell], [right_cell])


@cache
def _distances_cases() -> Sequence[Case[BabyBoard]]:
    return list(map(_distances_case, _boards()))


@cache
def _meal_cases() -> Sequence[Case[BabyBoard]]:
    return list(map(_meal_case, _boards()))


DISTANCES = Stage(
    "distances",
    _distances_case(EXAMPLE),
    _distances_cases,
    _distances_picture,
    _distances_difference,
    if_endless=message("stage.queued_again"),
)
FIRST_MEAL = Stage("first-meal", _meal_case(EXAMPLE), _meal_cases, _meal_picture, _meal_difference)


COURSE = Course(
    number=16236,
    example=EXAMPLE,
    by_hand=BY_HAND,
    ideas=[figures.WAVES, figures.DETOUR],
    stages=[DISTANCES, FIRST_MEAL],
)
