"""What the judge knows about Baby Shark boards."""

from collections.abc import Iterator, Sequence
from random import Random

from sharklab.boards.smaller import chunks, crops
from sharklab.problem.rulebook import Mistake
from sharklab.problems.baby.mistakes import RULEBOOK
from solvers.baby import generate
from solvers.baby.board import BIGGEST_FISH, SHARK, BabyBoard
from solvers.baby.rules import BabyRules
from solvers.grid import MAX_N, Cell, exits, grid_of, occupied
from solvers.messages import Message, message

SMALL_SIDES: Sequence[int] = (3, 4, 4, 5, 5, 6, 6, 7, 8)  # a wrong tie seldom shows on a tiny board
WIDE = 11  # from this side on, a search that marks cells too late runs for seconds in open water
LATE_TIES, TIE_SIDE = 6, 10
FOUND_BEFORE = 5  # fish that lose a late tie, and that a search meets before its winner


def random_board(rng: Random, n: int) -> BabyBoard:
    return generate.random_board(rng, n, rng.uniform(0.25, 1))


def _board(n: int, cells: dict[Cell, int]) -> BabyBoard:
    return BabyBoard(grid_of(n, cells))


def feast(n: int) -> BabyBoard:
    """Fill a board with the smallest fish. From 7×7, the shark grows past 9."""
    return _board(n, {**dict.fromkeys(exits(n), 1), (0, 0): SHARK})


def open_sea(n: int) -> BabyBoard:
    return _board(n, {(0, 0): SHARK, (n - 1, n - 1): 1})


def maze(n: int) -> BabyBoard:
    """Put one fish at the end of a corridor that winds through every other row."""
    gaps = {(row, n - 1 if row % 4 == 1 else 0) for row in range(1, n, 2)}
    walls = {cell: BIGGEST_FISH for cell in exits(n) if cell[0] % 2 and cell not in gaps}
    return _board(n, {**walls, (0, 0): SHARK, ((n - 1) // 2 * 2, n // 2): 1})


def late_tie(rng: Random) -> BabyBoard:
    """Make many fish tie among walls, so that a search meets the winner after several others."""
    while True:
        cells = {cell: BIGGEST_FISH for cell in exits(TIE_SIDE) if rng.random() < 0.25}
        cells[rng.randrange(TIE_SIDE), rng.randrange(TIE_SIDE)] = SHARK
        for wave in BabyRules(_board(TIE_SIDE, cells)).waves():
            if list(wave).index(min(wave)) >= FOUND_BEFORE:
                return _board(TIE_SIDE, cells | dict.fromkeys(wave, 1))


def small_limits() -> list[BabyBoard]:
    walled_off = _board(3, {(0, 0): SHARK, (1, 2): 3, (2, 1): 3, (2, 2): 1})
    only_big_fish = _board(2, {(0, 0): SHARK, (1, 1): 2})
    # A program that hangs on any wide board must do so before an open sea, which gets a hint.
    mazes = [maze(5), maze(9), maze(15)]
    return [_board(2, {(1, 1): SHARK}), only_big_fish, walled_off, *mazes, feast(7)]


def handouts() -> list[BabyBoard]:
    """List the boards that catch the mistakes that hang."""
    return [feast(7), open_sea(MAX_N)]


def wrong_answers(board: BabyBoard, mistake: Mistake) -> set[int | None]:
    run = RULEBOOK.start(board, mistake)
    answer = run.answer()
    meets_the_nine = mistake.name == "nine-left" and run.shark.size >= SHARK
    return {answer, None} if meets_the_nine else {answer}


def weight(board: BabyBoard) -> tuple[int, ...]:
    cells = occupied(board.cells)
    return board.n, len(cells), sum(cells.values())


def smaller(board: BabyBoard) -> Iterator[BabyBoard]:
    cells = occupied(board.cells)
    fish = [cell for cell in cells if cell != board.start]
    for side, kept in crops(board.cells):
        if SHARK in kept.values():
            yield _board(side, kept)
    for gone in chunks(fish):
        yield _board(board.n, {**cells, **dict.fromkeys(gone, 0)})
    for cell in fish:
        for size in sorted({1, 3, cells[cell] - 1}):
            if 0 < size < cells[cell]:
                yield _board(board.n, {**cells, cell: size})


def summary(board: BabyBoard) -> Message:
    return message("check.summary_baby", side=board.n, count=len(occupied(board.cells)) - 1)


def overrun_hints(board: BabyBoard) -> list[Message]:
    is_open_sea = board.n >= WIDE and len(occupied(board.cells)) <= board.n
    return [message("check.hint_open_sea")] if is_open_sea else []
