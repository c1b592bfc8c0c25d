"""The Adult Shark course, with the two stages that come before the whole run."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from random import Random

from sharklab.problem.course import Case, Course, Mismatch, Rows, Stage
from sharklab.problem.questions import Moment
from sharklab.problem.slides import Picture, place
from sharklab.problems.adult import practice, replay, trials
from sharklab.problems.adult.course import figures
from sharklab.problems.adult.course.figures import BY_HAND, EXAMPLE, picture_of
from sharklab.problems.adult.formats import to_text
from sharklab.problems.adult.own_run.showing import choice_in_arrows
from solvers.adult import generate
from solvers.adult.board import AdultBoard
from solvers.adult.rules import AdultRules
from solvers.grid import MAX_N, Cell, Direction, exits, grid_of, straight_distance
from solvers.messages import message

SIDES = (3, 3, 4, 4, 5, 6)
MOVE_BOARDS, SMELL_BOARDS = 200, 40
MOST_SECONDS = 8
EXAMPLE_SECOND = 2


def _boards(count: int) -> list[AdultBoard]:
    """Make small boards, on half of which sharks may start side by side, and one of full size."""
    rng = Random(1)
    boards = [generate.random_board(rng, MAX_N, 60, 3)]
    for _ in range(count // 2):
        n = rng.choice(SIDES)
        m = rng.randint(2, n * n // 2)
        boards.append(trials.both_colours(rng, n, m))
        boards.append(generate.random_board(rng, n, m, rng.randint(1, 5)))
    return [EXAMPLE, *sorted(boards, key=trials.weight)]


def _move_case(board: AdultBoard) -> Case[AdultBoard]:
    run = AdultRules(board)
    moves = run.choose_all()
    starts = enumerate(board.starts, 1)
    answer = [[*run.exits[cell][moves[shark]], moves[shark].value] for shark, cell in starts]
    return Case(board, to_text(board), answer)


def _move_picture(board: AdultBoard, moves: Rows) -> Picture:
    """Draw the start, with an arrow for each move that leads to a neighbouring cell."""
    n, routes = board.n, []
    for start, (row, column, _) in zip(board.starts, moves, strict=True):
        end = row, column
        if end in exits(n) and straight_distance(start, end) == 1:
            cells = [place(start, n), place(end, n)]
            routes.append({"cells": cells, "tone": "ink", "arrow": True})
    return picture_of(AdultRules(board)) | {"routes": routes}


def _move_difference(case: Case[AdultBoard], moves: Rows) -> Mismatch:
    board = case.board
    shark = next(s for s in range(1, board.m + 1) if moves[s - 1] != case.answer[s - 1])
    own, right = moves[shark - 1], case.answer[shark - 1]
    own_cell, right_cell, direction = (own[0], own[1]), (right[0], right[1]), Direction(right[2])
    arrows = choice_in_arrows(AdultRules(board), shark, direction)
    sentences = [message("stage.move", shark=shark, cell=right_cell, **arrows)]
    if own_cell == right_cell:
        sentences.append(message("stage.move_direction", got=own[2], code=right[2]))
    elif own_cell in exits(board.n):
        moment = Moment(0, "plain", right_cell, shark)
        sentences.append(practice.ruled_out(board, moment, own_cell))
    else:
        sentences.append(message("stage.move_off_board", cell=own_cell))
    return Mismatch(sentences, [own_cell], [right_cell])


def _smell_cases_of(board: AdultBoard) -> Iterator[Case[AdultBoard]]:
    """Yield a case for each second from 0, so that the first to fail is the first wrong second."""
    run = AdultRules(board)

    def as_it_stands() -> Case[AdultBoard]:
        timers = {cell: run.timer(cell) for cell in run.owner}
        answer = [list(row) for row in grid_of(board.n, run.owner) + grid_of(board.n, timers)]
        return Case(board, f"{to_text(board)}{run.second}\n", answer)

    yield as_it_stands()
    for _ in islice(run.seconds(), MOST_SECONDS):
        yield as_it_stands()


def _smell_at(tables: Rows, cell: Cell) -> tuple[int, int]:
    """Read a cell's owner from the upper table, and its timer from the lower."""
    row, column = cell
    return tables[row][column], tables[len(tables) // 2 + row][column]


def _smells_picture(board: AdultBoard, tables: Rows) -> Picture:
    smells = {cell: _smell_at(tables, cell) for cell in exits(board.n)}
    return replay.picture(board, {}, {}, {c: smell for c, smell in smells.items() if any(smell)})


def _smells_difference(case: Case[AdultBoard], tables: Rows) -> Mismatch:
    cells = exits(case.board.n)
    wrong = [cell for cell in cells if _smell_at(tables, cell) != _smell_at(case.answer, cell)]
    owner, timer = _smell_at(case.answer, wrong[0])
    own_owner, own_timer = _smell_at(tables, wrong[0])
    second = int(case.text.split()[-1])
    facts = {"second": second, "cell": wrong[0]}
    sentences = [
        message("stage.smell" if owner else "stage.no_smell", owner=owner, timer=timer, **facts),
        message("stage.own_smell", owner=own_owner, timer=own_timer),
    ]
    for cell, shark in _retreats(case.board, second).items():
        if cell in wrong:
            sentences.append(message("stage.retreat", shark=shark, cell=cell))
            break
    return Mismatch(sentences, wrong, wrong)


def _retreats(board: AdultBoard, second: int) -> dict[Cell, int]:
    """Find the sharks that go back onto their own smell in that second, by where they land."""
    run, smelly = AdultRules(board), set[Cell]()
    for _ in range(second):
        smelly = set(run.owner)
        run.tick()
    return {cell: shark for cell, shark in run.sharks.items() if cell in smelly}


@cache
def _move_cases() -> Sequence[Case[AdultBoard]]:
    return list(map(_move_case, _boards(MOVE_BOARDS)))


@cache
def _smell_cases() -> Sequence[Case[AdultBoard]]:
    return [case for board in _boards(SMELL_BOARDS) for case in _smell_cases_of(board)]


FIRST_MOVE = Stage("first-move", _move_case(EXAMPLE), _move_cases, _move_picture, _move_difference)
SMELLS = Stage(
    "smells",
    list(_smell_cases_of(EXAMPLE))[EXAMPLE_SECOND],
    _smell_cases,
    _smells_picture,
    _smells_difference,
)


COURSE = Course(
    number=19237,
    example=EXAMPLE,
    by_hand=BY_HAND,
    ideas=[figures.STORE, figures.ONE_SECOND],
    stages=[FIRST_MOVE, SMELLS],
)
