"""Lays out the walls of a 20×20 board for the longest swim, and for the widest wave.

For speed, a set of cells is a number here, with one bit for each.
"""

from heapq import nlargest
from math import exp

from solvers.grid import MAX_N, exits

ROW = MAX_N + 1  # a spare column keeps a step sideways from wrapping round
BIT = {(row, column): 1 << row * ROW + column for row, column in exits(MAX_N)}
EVERY_CELL = sum(BIT.values())
BEAM, ANNEALING_STEPS = 500, 1_500_000


def beside(cells):
    return cells << 1 | cells >> 1 | cells << ROW | cells >> ROW


def waves(start, water):
    wave, unseen = start, water & ~start
    while wave := beside(wave) & unseen:
        unseen ^= wave
        yield wave


def cells_of(bits):
    return [cell for cell, bit in BIT.items() if bit & bits]


def long_snake(rng, start):
    """List the cells of a corridor that never runs beside itself, as no shortest route does.

    Snakes grow a cell at a time, and those with the most room left are kept.
    """
    snakes = {(start, EVERY_CELL ^ BIT[start]): (start,)}
    while True:
        longer = {}
        for (head, room), cells in snakes.items():
            left = room & ~beside(BIT[head])
            for cell in exits(MAX_N)[head].values():
                if BIT[cell] & room:
                    longer[cell, sum(waves(BIT[cell], left))] = (*cells, cell)
        if not longer:
            return next(iter(snakes.values()))
        roomiest = nlargest(BEAM, longer, key=lambda state: state[1].bit_count() + rng.random())
        snakes = {state: longer[state] for state in roomiest}


def wide_wave(rng, start):
    """Give walls, and the many cells that they put equally far from the start, by annealing."""

    def widest(water):
        return max(waves(BIT[start], water), key=int.bit_count, default=0)

    bits = [bit for cell, bit in BIT.items() if cell != start]
    water = best = EVERY_CELL
    width = best_width = 0
    for step in range(ANNEALING_STEPS):
        heat = 0.35 - 0.25 * step / ANNEALING_STEPS
        changed = water ^ rng.choice(bits)
        new_width = widest(changed).bit_count()
        if new_width >= width or rng.random() < exp((new_width - width) / heat):
            water, width = changed, new_width
        if width > best_width:
            best, best_width = water, width
    return cells_of(EVERY_CELL ^ best), cells_of(widest(best))
