"""Boards as short codes for the address bar. The format is in docs/formats.md; never change it."""

import re
from binascii import crc32
from itertools import permutations
from math import isqrt
from string import ascii_lowercase, digits

from solvers.adult.board import AdultBoard
from solvers.baby.board import START_SIZE, BabyBoard
from solvers.grid import Direction, check_side, grid_of
from solvers.messages import BoardError

VERSION = "1"
MAX_CODE_LENGTH = 3000  # 400 sharks would need 2,815
BASE_36 = digits + ascii_lowercase
ORDER_OF_LETTER = dict(zip(ascii_lowercase, permutations(Direction), strict=False))
LETTER_OF_ORDER = {order: letter for letter, order in ORDER_OF_LETTER.items()}

_BABY = re.compile(r"([0-9]+)(?:-([0-9]{1,2})-([0-9]{1,2}))?")
_SHARK = re.compile(r"([0-9a-z]{2})([1-4])([a-x]{4})")
_ADULT = re.compile(rf"([0-9]{{1,2}})-([0-9]{{1,4}})-((?:{_SHARK.pattern})+)")


def baby_code(board: BabyBoard) -> str:
    cells = "".join(str(value) for row in board.cells for value in row)
    return _seal(cells if board.is_judge_input else f"{cells}-{board.size}-{board.eaten}")


def baby_from_code(code: str) -> BabyBoard:
    cells, size, eaten = _open(code, _BABY).groups()
    n = isqrt(len(cells))
    if n * n != len(cells):
        raise BoardError("link.damaged")
    rows = [[int(digit) for digit in cells[r * n : (r + 1) * n]] for r in range(n)]
    return BabyBoard(rows, int(size or START_SIZE), int(eaten or 0))


def adult_code(board: AdultBoard) -> str:
    sharks = ""
    for (r, c), facing, table in zip(board.starts, board.facings, board.preferences, strict=True):
        high, low = divmod(r * board.n + c, 36)
        sharks += f"{BASE_36[high]}{BASE_36[low]}{facing}"
        sharks += "".join(LETTER_OF_ORDER[line] for line in table)
    return _seal(f"{board.n}-{board.k}-{sharks}")


def adult_from_code(code: str) -> AdultBoard:
    found = _open(code, _ADULT)
    n, k, sharks = int(found[1]), int(found[2]), _SHARK.findall(found[3])
    check_side(n)
    starts = {divmod(int(place, 36), n): shark for shark, (place, _, _) in enumerate(sharks, 1)}
    return AdultBoard(
        grid_of(n, starts),
        k,
        [int(facing) for _, facing, _ in sharks],
        [[ORDER_OF_LETTER[letter] for letter in letters] for _, _, letters in sharks],
    )


def _seal(body: str) -> str:
    """The checksum catches a link that was cut short or retyped, which may still be a board."""
    marked = f"{VERSION}-{body}"
    return f"{marked}-{crc32(marked.encode()) & 0xFFFF:04x}"


def _open(code: str, shape: re.Pattern[str]) -> re.Match[str]:
    if len(code) > MAX_CODE_LENGTH:
        raise BoardError("link.too_long")
    version, dash, rest = code.partition("-")
    if dash and re.fullmatch(r"[2-9]|[1-9][0-9]", version):
        raise BoardError("link.newer", version=version)
    body = rest.rpartition("-")[0]
    found = shape.fullmatch(body)
    if not found or _seal(body) != code:
        raise BoardError("link.damaged")
    return found
