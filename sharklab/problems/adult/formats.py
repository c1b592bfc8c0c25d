"""An Adult Shark board as text, and as a link code. See docs/reference.md; never change those."""

import re
from itertools import permutations
from string import ascii_lowercase, digits

from sharklab.boards.board import rows_text
from sharklab.boards.links import seal, unseal
from solvers.adult.board import AdultBoard
from solvers.grid import Direction, check_side, grid_of

BASE_36 = digits + ascii_lowercase
ORDER_OF_LETTER = dict(zip(ascii_lowercase, permutations(Direction), strict=False))
LETTER_OF_ORDER = {order: letter for letter, order in ORDER_OF_LETTER.items()}

_SHARK = re.compile(r"([0-9a-z]{2})([1-4])([a-x]{4})")
_BODY = re.compile(rf"([0-9]{{1,2}})-([0-9]{{1,4}})-((?:{_SHARK.pattern})+)")


def to_text(board: AdultBoard) -> str:
    lines = [line for table in board.preferences for line in table]
    return rows_text([(board.n, board.m, board.k), *board.cells, board.facings, *lines])


def to_code(board: AdultBoard) -> str:
    sharks = ""
    for (r, c), facing, table in zip(board.starts, board.facings, board.preferences, strict=True):
        high, low = divmod(r * board.n + c, 36)
        sharks += f"{BASE_36[high]}{BASE_36[low]}{facing}"
        sharks += "".join(LETTER_OF_ORDER[line] for line in table)
    return seal(f"{board.n}-{board.k}-{sharks}")


def from_code(code: str) -> AdultBoard:
    found = unseal(code, _BODY)
    n, k, sharks = int(found[1]), int(found[2]), _SHARK.findall(found[3])
    check_side(n)
    starts = {divmod(int(place, 36), n): shark for shark, (place, _, _) in enumerate(sharks, 1)}
    return AdultBoard(
        grid_of(n, starts),
        k,
        [int(facing) for _, facing, _ in sharks],
        [[ORDER_OF_LETTER[letter] for letter in letters] for _, _, letters in sharks],
    )
