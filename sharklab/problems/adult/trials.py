"""What the judge knows about Adult Shark boards."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from sharklab.boards.smaller import chunks, crops
from sharklab.problem import stored_codes
from sharklab.problem.rulebook import Mistake
from sharklab.problems.adult import formats
from sharklab.problems.adult.mistakes import RULEBOOK
from solvers.adult import generate
from solvers.adult.board import AdultBoard
from solvers.adult.rules import TIME_LIMIT
from solvers.adult.variants import VARIANTS
from solvers.grid import Cell, Direction, exits, grid_of, occupied
from solvers.messages import BoardError, Message, message
from solvers.runs import StuckError

SMALL_SIDES: Sequence[int] = (3, 3, 4, 4, 4, 5, 5)
LAST_SECONDS = range(TIME_LIMIT - 1, TIME_LIMIT + 3)
TWO_LEAVE = "two-leave"


def random_board(rng: Random, n: int) -> AdultBoard:
    """Make a board that most likely ends, since -1 hides most bugs."""
    m, kind = rng.randint(2, max(2, n * n // 2)), rng.random()
    if kind < 0.05:
        return both_colours(rng, n, m)
    if kind < 0.15:
        return generate.random_board(rng, n, m, rng.choice((1, 1, 8, 15, 40)), drift=0.7)
    return generate.ending_board(rng, n, m, within=25 * n)


def both_colours(rng: Random, n: int, m: int) -> AdultBoard:
    """Make a board whose sharks may be side by side, which boards that end never have."""
    board = generate.random_board(rng, n, m, rng.randint(1, 5))
    while True:
        starts = rng.sample(list(exits(n)), board.m)
        sharks = {cell: shark for shark, cell in enumerate(starts, 1)}
        with suppress(BoardError):
            return replace(board, cells=grid_of(n, sharks))


def _stored(purpose: str) -> AdultBoard:
    return formats.from_code(stored_codes(Path(__file__).parent, purpose)[0])


def _ending_at(second: int) -> AdultBoard:
    return _stored(f"second-{second}")


def small_limits() -> list[AdultBoard]:
    return [_ending_at(last) for last in LAST_SECONDS]


def handouts() -> list[AdultBoard]:
    """List the boards that catch the mistakes in the time limit, and in removing sharks."""
    return [_ending_at(TIME_LIMIT), _ending_at(TIME_LIMIT + 1), _stored(TWO_LEAVE)]


def wrong_answers(board: AdultBoard, mistake: Mistake) -> set[int | None]:
    answers = {RULEBOOK.wrong_answer(board, mistake)}
    if variant := VARIANTS.get(mistake.name):
        try:
            answers.add(variant(board).answer())
        except StuckError:
            answers.add(None)
    side_by_side = len({sum(cell) % 2 for cell in board.starts}) > 1
    if board.k == 1 or (side_by_side and mistake.name == "no-start-smell"):
        answers.add(None)
    return answers


def weight(board: AdultBoard) -> tuple[int, ...]:
    return board.n, board.m, board.k


def smaller(board: AdultBoard) -> Iterator[AdultBoard]:
    cells = occupied(board.cells)
    fewer = (
        (board.n, {cell: shark for cell, shark in cells.items() if cell not in gone})
        for gone in chunks(board.starts[::-1])
    )
    for cuts in (crops(board.cells), fewer):
        for side, kept in cuts:
            with suppress(BoardError):
                yield _with_only(board, side, kept)
    for k in sorted({1, 2, 3, board.k // 2, board.k - 2, board.k - 1}):
        if 0 < k < board.k:
            yield replace(board, k=k)


def _with_only(board: AdultBoard, side: int, sharks: dict[Cell, int]) -> AdultBoard:
    """Keep just these sharks, renumbered from 1, each with its facing and its lines."""
    old = sorted(sharks.values())
    cells = grid_of(side, {cell: old.index(shark) + 1 for cell, shark in sharks.items()})
    facings: list[Direction] = [board.facings[shark - 1] for shark in old]
    return AdultBoard(cells, board.k, facings, [board.preferences[shark - 1] for shark in old])


def summary(board: AdultBoard) -> Message:
    return message("check.summary_adult", side=board.n, count=board.m, k=board.k)


def overrun_hints(board: AdultBoard) -> list[Message]:
    return []
