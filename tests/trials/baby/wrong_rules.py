"""Families of wrong Baby Shark rules, each of which a few random boards may not show."""

from functools import lru_cache, reduce
from itertools import islice, permutations

from solvers.baby.board import BIGGEST_FISH
from solvers.baby.rules import BabyRules, route_to
from solvers.grid import MAX_N, MIN_N, Direction, spread, straight_distance
from tests.trials.families import variants, wrapped

ORDERS = list(permutations(Direction))
LAST = MAX_N - 1
EATS_ALL = BIGGEST_FISH + 1  # the size from which no fish is too big
MOST_MEALS = MAX_N**2 - 1
BIGGEST_SIZE = 28  # takes 2 + 3 + ... + 27 = 377 meals, and the next size 405
# These three are the best that the search finds, and are not proven to be the limits.
LONGEST_SWIM, LARGEST_TOTAL, WIDEST_WAVE = 250, 1477, 60
LATEST_WINNER = 16  # tied fish that a search in any order meets before the right one
ROUND_NUMBERS = (10, 16, 20, 30, 32, 40, 50, 64, 100, 127, 128, 200, 255, 256, 300)

TIE_KEYS = {
    "none": lambda cell, shark: 0,
    "row only": lambda cell, shark: cell[0],
    "column only": lambda cell, shark: cell[1],
    "column first": lambda cell, shark: cell[::-1],
    "lowest": lambda cell, shark: (-cell[0], cell[1]),
    "rightmost": lambda cell, shark: (cell[0], -cell[1]),
    "sum": lambda cell, shark: sum(cell),
    "sum first": lambda cell, shark: (sum(cell), cell),
    "product first": lambda cell, shark: (cell[0] * cell[1], cell),
    "straight distance first": lambda cell, shark: (straight_distance(cell, shark), cell),
    "nearest row": lambda cell, shark: (abs(cell[0] - shark[0]), cell),
    "nearest column": lambda cell, shark: (cell[0], abs(cell[1] - shark[1]), cell[1]),
    "side of the shark": lambda cell, shark: (cell[0] >= shark[0], cell[1] >= shark[1]),
    "row, then side": lambda cell, shark: (cell[0], cell[1] >= shark[1]),
    "row as text": lambda cell, shark: (str(cell[0]), cell[1]),
    "column as text": lambda cell, shark: (cell[0], str(cell[1])),
}
# Each tells whether a fish at (r, c) replaces the best so far, at (br, bc).
TIE_TESTS = {
    "both less": lambda r, c, br, bc: r < br and c < bc,
    "both at most": lambda r, c, br, bc: r <= br and c <= bc,
    "row at most, column less": lambda r, c, br, bc: r <= br and c < bc,
    "row less, column at most": lambda r, c, br, bc: r < br and c <= bc,
    "either less": lambda r, c, br, bc: r < br or c < bc,
    "either at most": lambda r, c, br, bc: r <= br or c <= bc,
    "same row only": lambda r, c, br, bc: r == br and c < bc,
    "column against row": lambda r, c, br, bc: r < br or (r == br and c < br),
    "row against column": lambda r, c, br, bc: r < br or (r == br and r < bc),
    "row equals column": lambda r, c, br, bc: r < br or (r == bc and c < bc),
}


class TieKey(BabyRules):
    """Breaks a tie by a wrong key, and what is left of it by the first or the last found."""

    def pick(self, nearest):
        found = nearest if self.keeps == "first" else nearest[::-1]
        return min(found, key=lambda cell: TIE_KEYS[self.key](cell, self.shark.cell))


class TieTest(BabyRules):
    def pick(self, nearest):
        replaces = TIE_TESTS[self.test]
        return reduce(lambda best, cell: cell if replaces(*cell, *best) else best, nearest)


class StaleBest(BabyRules):
    """Compares each tied fish with another than the best so far: the first, or the previous."""

    def pick(self, nearest):
        best = nearest[0]
        for before, cell in enumerate(nearest[1:]):
            if cell < nearest[0 if self.rival == "first" else before]:
                best = cell
        return best


class StaleColumn(BabyRules):
    """Forgets to note the column to beat when it finds a fish in a higher row, or in the same."""

    def pick(self, nearest):
        best, column = nearest[0], nearest[0][1]
        for cell in nearest[1:]:
            if cell < (best[0], column):
                if self.forgets != ("higher" if cell[0] < best[0] else "same"):
                    column = cell[1]
                best = cell
        return best


class StopsEarly(BabyRules):
    """Picks rightly, but only among the first fish that it finds."""

    def pick(self, nearest):
        return min(nearest[: self.most])


class PackedTie(BabyRules):
    def pick(self, nearest):
        return min(nearest, key=lambda cell: cell[0] * self.per_row + cell[1])


@lru_cache(maxsize=512)  # thousands of members make the same few searches
def whole_search(n, start, walls):
    came_from, distances = {}, {}
    for distance, wave in enumerate(spread(n, start, walls), 1):
        came_from |= wave
        distances |= dict.fromkeys(wave, distance)
    return came_from, distances


class ListsAllFood(BabyRules):
    """The right rules, as a program that lists all the food in reach has them."""

    def key(self, distance, row, column):
        return distance, row, column

    def kept(self, food):
        return food

    def hunt(self):
        came_from, distances = whole_search(self.n, self.shark.cell, self.walls)
        food = sorted(
            (distances[at], *at) for at in filter(self.is_food, self.fish) if at in distances
        )
        best = min(self.kept(food), key=lambda each: self.key(*each), default=None)
        return route_to(best[1:], came_from) if best else []


class PackedKey(ListsAllFood):
    def key(self, distance, row, column):
        return distance * self.per_step + row * self.per_row + column


class NarrowKey(PackedKey):
    def key(self, *food):
        return wrapped(super().key(*food), 16, self.signed)


class DistanceAsText(ListsAllFood):
    def key(self, distance, row, column):
        return str(distance), row, column


class CappedDistance(ListsAllFood):
    def key(self, distance, row, column):
        return min(distance, self.most), row, column


class ShortListForSize(BabyRules):
    """Lists the fish of each size apart, and loses them all if one list overflows."""

    def stock(self, board):
        fish = super().stock(board)
        return fish if list(fish.values()).count(self.size) <= self.most else {}


class ShortFoodList(ListsAllFood):
    """Scans the board for food, into a list that is too short."""

    def kept(self, food):
        return sorted(food, key=lambda each: each[1:])[: self.most]


class NarrowFoodCount(ListsAllFood):
    def kept(self, food):
        return food[: max(0, wrapped(len(food), 8, self.signed))]


class SmallInfinity(BabyRules):
    """Sees only the fish that are nearer than its starting value for the best distance."""

    def waves(self):
        return islice(super().waves(), self.infinity - 1)


class ShortQueue(BabyRules):
    """Has a queue that is never rewound during a search, and loses the cells past its end."""

    def waves(self):
        room = self.length - 1
        for wave in super().waves():
            yield dict(islice(wave.items(), max(0, room)))
            room -= len(wave)


class ShortRing(BabyRules):
    """Has a circular queue, which looks empty when it is full."""

    def waves(self):
        for wave in super().waves():
            yield wave  # its cells are marked as they are queued
            if len(wave) >= self.length:
                return


class CappedTotal(BabyRules):
    def answer(self):
        return min(super().answer(), self.most)


class NarrowTotal(BabyRules):
    def answer(self):
        return wrapped(super().answer(), self.bits, self.signed)


class CappedMeals(BabyRules):
    hunts = 0

    def hunt(self):
        self.hunts += 1
        return super().hunt() if self.hunts <= self.most else []


class CappedSize(BabyRules):
    def grow(self, shark):
        return shark if shark.size == self.most else super().grow(shark)


class ShortSizeTable(BabyRules):
    """Stops at a size that its table has no place for."""

    def hunt(self):
        return super().hunt() if self.shark.size < self.length else []


class ShortArrays(BabyRules):
    """Never enters the rows (axis 0) or columns (axis 1) that its arrays have no place for."""

    def find_walls(self):
        side = range(self.n)
        cells = ((row, column) for row in side for column in side)
        return super().find_walls() | {cell for cell in cells if cell[self.axis] >= self.length}


class LosesLastLine(ShortArrays):
    """Goes wrong on boards of one side only, where it never enters the last row or column."""

    @property
    def length(self):
        return self.n - (self.n == self.side)


def _packed_keys(per_row):
    """The worst case is a fish at (19, 19), and one a step further at (0, 1)."""
    too_small = range(1, LAST * per_row + LAST - 1)
    return variants(PackedKey, per_row=[per_row], per_step=too_small)


BOTH = (True, False)
FAMILIES = {
    "tie rules": [
        *variants(TieKey, key=TIE_KEYS, keeps=("first", "last"), order=ORDERS),
        *variants(TieTest, test=TIE_TESTS, order=ORDERS),
        *variants(StaleBest, rival=("first", "previous"), order=ORDERS),
        *variants(StaleColumn, forgets=("higher", "same"), order=ORDERS),
    ],
    "early stops": variants(StopsEarly, most=range(2, LATEST_WINNER + 1), order=ORDERS),
    "packed ties": variants(PackedTie, per_row=range(1, MAX_N), order=ORDERS),
    "packed keys": [
        DistanceAsText,
        *(member for per_row in (*range(1, 22), 32, 100) for member in _packed_keys(per_row)),
    ],
    "narrow numbers": [
        *variants(NarrowKey, per_step=(400, 1024, 10_000), per_row=[MAX_N], signed=BOTH),
        *variants(NarrowFoodCount, signed=BOTH),
        *variants(NarrowTotal, bits=[8], signed=BOTH),
    ],
    "infinities": variants(SmallInfinity, infinity=range(1, LONGEST_SWIM + 1)),
    "queues and lists": [
        *variants(ShortQueue, length=range(1, MAX_N**2)),
        *variants(ShortRing, length=range(1, WIDEST_WAVE + 1)),
        *variants(ShortFoodList, most=ROUND_NUMBERS),
        *variants(ShortListForSize, size=range(1, EATS_ALL), most=(*ROUND_NUMBERS, 390)),
    ],
    "caps": [
        *variants(CappedTotal, most=(*ROUND_NUMBERS, 400, 500, 999, 1000, 1024, LARGEST_TOTAL - 1)),
        *variants(CappedDistance, most=[each for each in ROUND_NUMBERS if each < LONGEST_SWIM]),
        *variants(CappedMeals, most=range(1, MOST_MEALS)),
        *variants(CappedSize, most=range(2, EATS_ALL)),
        *variants(ShortSizeTable, length=range(2, BIGGEST_SIZE + 1)),
    ],
    "sides": [
        *variants(ShortArrays, length=range(1, MAX_N), axis=(0, 1)),
        *variants(LosesLastLine, side=range(MIN_N, MAX_N + 1), axis=(0, 1)),
    ],
}

# The members just past each family's end, by the reason that no board can catch them.
EQUIVALENT = {
    "no column reaches 20": variants(PackedTie, per_row=[MAX_N]),
    "keys tie at worst, and the nearer fish is found first": variants(
        PackedKey, per_row=[MAX_N], per_step=[LAST * MAX_N + LAST - 1]
    ),
    "a shark of size 7 eats every fish": variants(CappedSize, most=[EATS_ALL]),
    "a search queues each cell once": variants(ShortQueue, length=[MAX_N**2]),
    "each meal empties a cell": variants(CappedMeals, most=[MOST_MEALS]),
    "size 29 takes more meals than fit": variants(ShortSizeTable, length=[BIGGEST_SIZE + 1]),
    "after 14 meals nothing is a wall, so the other swims are at most 38": variants(
        NarrowTotal, bits=[16], signed=[True]
    ),
}
