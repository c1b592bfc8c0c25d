"""Families of wrong Adult Shark rules, each of which a few random boards may not show."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise, permutations

from solvers.adult.board import MAX_K, MIN_SHARKS
from solvers.adult.rules import NEVER, TIME_LIMIT, AdultRules
from solvers.grid import MAX_N, MIN_N
from solvers.runs import StuckError
from tests.trials.families import variants, wrapped

MOST_SHARKS = 308  # it takes 92 empty cells to be beside all the others
ONE_COLOUR = MAX_N**2 // 2  # sharks on different colours of a chessboard never meet
ROUND_NUMBERS = (5, 10, 16, 20, 32, 50, 64, 100, 127, 128, 200, 255, 256, 400, 500, 512, 900)


class IgnoresHighSharks(AdultRules):
    def __init__(self, board):
        super().__init__(board)
        self.sharks = {cell: shark for cell, shark in self.sharks.items() if shark <= self.most}


class ShortArrays(AdultRules):
    """Crashes on a shark that its arrays have no place for."""

    def preference(self, shark):
        return super().preference(shark) if shark <= self.most else ()


class NarrowOwner(AdultRules):
    def mark(self):
        super().mark()
        for cell, shark in self.sharks.items():
            self.owner[cell] = wrapped(shark, 8, self.signed)


class NarrowWinner(AdultRules):
    def collide(self, one, other):
        return min(one, other, key=lambda shark: wrapped(shark, 8, signed=True))


class WrongLife(AdultRules):
    """Has smells that last `life(k)` seconds. None lasts less than the second it was left in."""

    def __init__(self, board):
        super().__init__(replace(board, k=max(1, self.life(board.k))))


class CappedLife(WrongLife):
    def life(self, k):
        return min(k, self.most)


class NarrowTimer(WrongLife):
    def life(self, k):
        return wrapped(k, 8, self.signed)


class PackedTimer(WrongLife):
    """Keeps a smell as owner * base + timer, where a long timer spills into the owner."""

    def life(self, k):
        self.spill = k // self.base
        return k % self.base

    def mark(self):
        super().mark()
        self.owner.update({cell: shark + self.spill for cell, shark in self.sharks.items()})


class PackedOwner(AdultRules):
    """Keeps a smell as timer * base + owner, and so does not know a high shark's own."""

    def mark(self):
        super().mark()
        self.owner.update({cell: shark % self.base for cell, shark in self.sharks.items()})


class WrongLimit(AdultRules):
    """Stops after another second than the 1000th."""


class GivesUpWhenQuiet(AdultRules):
    """Takes a long time with no meeting to mean that there will never be one."""

    def answer(self):
        last_meeting = 0
        for second in self.seconds():
            if second.driven_out:
                last_meeting = self.second
            elif self.second - last_meeting >= self.patience:
                return NEVER
        return super().answer()


class Meetings(AdultRules):
    """The right rules, as in a program that scans the board and lists each cell's arrivals."""

    def place(self, cell):
        return cell

    def stays(self, arrivals):
        return min(arrivals)

    def move(self, moves):
        self.facing.update(moves)
        arrivals, cells = defaultdict(list), {}
        for cell, shark in sorted(self.sharks.items()):
            cells[shark] = self.exits[cell][moves[shark]]
            arrivals[self.place(cells[shark])].append(shark)
        winners = map(self.stays, arrivals.values())
        self.sharks = {cells[shark]: shark for shark in winners}
        return {}


class PackedCell(Meetings):
    def place(self, cell):
        return cell[0] * self.per_row + cell[1]


class WrongForOneOrder(Meetings):
    """Lets the second lowest stay, if the sharks arrive in one order. Rank 0 is the lowest."""

    def stays(self, arrivals):
        ranked = sorted(arrivals)
        return ranked[tuple(map(ranked.index, arrivals)) == self.ranks]


class ShortCell(Meetings):
    """Has room for only so many sharks on a cell."""

    def stays(self, arrivals):
        return min(arrivals[: self.most])


class StaleRival(Meetings):
    """Compares each arrival with another than the lowest so far: the first, or the previous."""

    def stays(self, arrivals):
        winner = arrivals[0]
        for previous, shark in pairwise(arrivals):
            if shark < (arrivals[0] if self.rival == "first" else previous):
                winner = shark
        return winner


class TakesAnothersFacing(Meetings):
    def stays(self, arrivals):
        if len(arrivals) == self.crowd:
            self.facing[min(arrivals)] = self.facing[arrivals[self.arrival]]
        return min(arrivals)


class MissesALoser(Meetings):
    """Counts the sharks that are left, and takes too few off for a crowded cell."""

    miscounted = False

    def stays(self, arrivals):
        self.miscounted |= len(arrivals) == self.crowd
        return min(arrivals)

    def answer(self):
        seconds = super().answer()
        return NEVER if self.miscounted else seconds


class OnLastLine(AdultRules):
    """Goes wrong on boards of one side only, in the last row (axis 0) or column (axis 1)."""

    def is_last(self, cell):
        return cell[self.axis] + 1 == self.board.n == self.side


class AvoidsLastLine(OnLastLine):
    def choose(self, shark, cell):
        every_exit = self.exits
        inside = {way: near for way, near in every_exit[cell].items() if not self.is_last(near)}
        self.exits = {cell: inside}
        try:
            return super().choose(shark, cell)
        except StuckError:  # a crash would be too easy to catch
            self.exits = every_exit
            return super().choose(shark, cell)
        finally:
            self.exits = every_exit


class KeepsSmellsOnLastLine(OnLastLine):
    def clear(self, cell):
        if not self.is_last(cell):
            super().clear(cell)


BOTH = (True, False)
ORDERS_OF_ARRIVAL = [*permutations(range(3)), *permutations(range(4))]
FAMILIES = {
    "shark numbers": [
        *variants(NarrowOwner, signed=BOTH),
        NarrowWinner,
        *variants(PackedOwner, base=(10, 16, 32, 64, 100, 128, 200, 256, 300)),
        *variants(ShortArrays, most=range(MIN_SHARKS, MOST_SHARKS)),
        *variants(IgnoresHighSharks, most=range(MIN_SHARKS, ONE_COLOUR)),
    ],
    "timers": [
        *variants(NarrowTimer, signed=BOTH),
        *variants(PackedTimer, base=(*ROUND_NUMBERS, MAX_K - 1, MAX_K)),
        *variants(CappedLife, most=(*ROUND_NUMBERS, MAX_K - 2, MAX_K - 1)),
    ],
    "time limits": [
        *variants(WrongLimit, time_limit=(*ROUND_NUMBERS, 998, 999, 1001, 1002, 1024, 10_000)),
        *variants(GivesUpWhenQuiet, patience=(*ROUND_NUMBERS, TIME_LIMIT - 1)),
    ],
    "packed cells": variants(PackedCell, per_row=range(1, MAX_N)),
    "meetings": [
        *variants(MissesALoser, crowd=(3, 4)),
        *variants(ShortCell, most=(2, 3)),
        *variants(StaleRival, rival=("first", "previous")),
        *variants(TakesAnothersFacing, crowd=(2, 3, 4), arrival=(0, -1)),
        *variants(WrongForOneOrder, ranks=ORDERS_OF_ARRIVAL),
    ],
    "sides": [
        *variants(AvoidsLastLine, side=range(MIN_N, MAX_N + 1), axis=(0, 1)),
        *variants(KeepsSmellsOnLastLine, side=range(MIN_N, MAX_N + 1), axis=(0, 1)),
    ],
}

# The members just past each family's end, by the reason that no board can catch them.
EQUIVALENT = {
    "no more sharks fit": variants(ShortArrays, most=[MOST_SHARKS]),
    "on a board with more, the first 200 are on both colours, so it is -1 either way": variants(
        IgnoresHighSharks, most=[ONE_COLOUR]
    ),
    "no timer reaches 1001": variants(PackedTimer, base=[MAX_K + 1]),
    "no column reaches 20": variants(PackedCell, per_row=[MAX_N]),
    "a cell has four neighbours": variants(ShortCell, most=[4]),
}
