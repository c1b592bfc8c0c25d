"""The Adult Shark boards that the search starts from, and those that it proposes."""

from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random

from sharklab.problems.adult.trials import LAST_SECONDS, TWO_LEAVE
from solvers.adult import generate
from solvers.adult.board import MAX_K, AdultBoard
from solvers.adult.mistakes import MISJUDGED_SECOND
from solvers.adult.rules import NEVER, TIME_LIMIT, AdultRules
from solvers.grid import (
    DOWN,
    LEFT,
    MAX_N,
    RIGHT,
    UP,
    Direction,
    exits,
    grid_of,
    neighbours,
    occupied,
)
from tests.trials.adult.wrong_rules import MOST_SHARKS, ONE_COLOUR
from tests.trials.mistake_boards import WITNESSES

FIRST_WIDE = []
# What a C program prints after overrunning its arrays is chance. With this seed, the one in
# tests/judge/examples prints a wrong number, in the terminal and in the page.
CROWD_SEED = 4


def work(board):
    """Measure the right run: a sweep of the board each second, and the dearer moves."""
    return sum(board.n**2 + 5 * len(second.moves) for second in AdultRules(board).seconds())


def ending_second(board, within=TIME_LIMIT):
    run = AdultRules(board)
    run.time_limit = within
    return run.answer()


def rare_boards(rng):
    """Find runs that end around the limit: with k near 1000, boxed-in sharks get free there."""
    found = {last: [] for last in LAST_SECONDS}
    while min(map(len, found.values())) < WITNESSES:
        board = generate.random_board(rng, 3, 2, rng.randint(MAX_K - 8, MAX_K))
        if (answer := ending_second(board, LAST_SECONDS[-1])) in found:
            found[answer].append(board)
    endings = {f"second-{last}": boards[:1] for last, boards in found.items()}
    endings[TWO_LEAVE] = [where_two_leave()]
    return endings | {name: found[last][:WITNESSES] for name, last in MISJUDGED_SECOND.items()}


def where_two_leave():
    """Find a short run in which shark 2 leaves, and later sharks 3 and 4 in the same second.

    A loop that removes from the list that it walks then misses one.
    """
    rng = Random(TWO_LEAVE)
    while True:
        board = generate.ending_board(rng, 4, 4, within=8)
        leaving = [sorted(second.driven_out) for second in AdultRules(board).seconds()]
        if [gone for gone in leaving if gone] == [[2], [3, 4]]:
            return board


def handout_needs():
    """List a test for each board to hand out, so that it also catches an unlisted bug."""

    def goes_on(board):
        """Tell whether the run goes on after its first meeting, or never has one."""
        run = AdultRules(board)
        next((second for second in run.seconds() if second.driven_out), None)
        return len(run.sharks) > 1

    return [goes_on] * 3


def extremes(rng):
    """Take each quantity that a program might bound as far as it will go."""
    endings = [longest_ending(rng, n, m, k) for n, m in ((4, 3), (6, 6)) for k in (999, 1000)]
    crowds = [wandering(rng, MAX_N, m) for m in (2, ONE_COLOUR)]
    endings += [ending_after_a_fade(rng, n, k) for n, k in ((6, 40), (6, 900), (11, 200))]
    endings.append(longest_ending(rng, MAX_N, 3, MAX_K))
    return [*endings, *crowds, most_sharks(Random(CROWD_SEED)), passing_by(), most_survivors()]


def longest_ending(rng, n, m, k):
    """Find a run that ends before any smell has faded, though as late as can be found."""
    drawn = (generate.random_board(rng, n, m, k, drift=0.7) for _ in range(3000))
    return max(drawn, key=lambda board: ending_second(board, within=6 * n))


def ending_after_a_fade(rng, n, k):
    drawn = (generate.random_board(rng, n, 4, k, drift=0.7) for _ in count())
    return next(board for board in drawn if ending_second(board, within=min(2 * k, TIME_LIMIT)) > k)


def fewest_empty_cells(rng):
    """Find as few cells as can be beside all the others.

    Cells a knight's move apart waste nothing, but for the corners. So it starts from those, and
    moves one at a time to where it is missed.
    """
    around = {cell: {cell, *near} for cell, near in neighbours(MAX_N).items()}
    lattice = [(r, c) for r in range(-1, MAX_N + 1) for c in range(-1, MAX_N + 1)]
    while True:
        shift = rng.randrange(5)
        points = [cell for cell in lattice if (cell[0] + 2 * cell[1] + shift) % 5 == 0]
        inside = sorted({tuple(min(max(at, 0), MAX_N - 1) for at in cell) for cell in points})
        empty = rng.sample(inside, MAX_N**2 - MOST_SHARKS)
        for _ in range(3000):
            served = [cell for each in empty for cell in around[each]]
            if not (boxed_in := sorted(around.keys() - served)):
                return empty
            empty.append(rng.choice(sorted(around[rng.choice(boxed_in)])))
            times = Counter(served) + Counter(around[empty[-1]])
            needed_by = {each: sum(times[cell] == 1 for cell in around[each]) for each in empty}
            empty.remove(min(empty, key=lambda each: needed_by[each] + 1.2 * rng.random()))


def heading_for_the_corner(rng, starts, k, drift):
    """Send the sharks to the top left. Those at the far end of `starts` meet nobody much lower."""

    def line():
        order = rng.sample(list(Direction), len(Direction))
        return (
            sorted(order, key=lambda way: way in (DOWN, RIGHT)) if rng.random() < drift else order
        )

    cells = grid_of(MAX_N, {cell: shark for shark, cell in enumerate(starts, 1)})
    facings = [rng.choice(list(Direction)) for _ in starts]
    return AdultBoard(cells, k, facings, [[line() for _ in Direction] for _ in starts])


def most_sharks(rng):
    """Fill the board with sharks that drive each other out, until one of each colour is left.

    With over 200 sharks the answer is always -1, so only a crash or an early end can show a bug.
    """
    empty = fewest_empty_cells(rng)
    starts = [cell for cell in exits(MAX_N) if cell not in empty]
    rng.shuffle(starts)
    # The highest four head for one cell, so that one of them lives to use its number.
    middle = next(cell for cell in sorted(empty) if min(cell) > MAX_N // 3)
    starts.sort(key=lambda cell: cell in neighbours(MAX_N)[middle])
    return heading_for_the_corner(rng, starts, k=2, drift=1)


def passing_by():
    """Make shark 1 swim along row 0, while shark 2 is at (1, 0) in every other second.

    A cell packed with an even factor is mistaken only for one of the other colour, as here.
    """
    along, to_and_fro = (RIGHT, LEFT, UP, DOWN), (UP, DOWN, LEFT, RIGHT)
    down_again = (DOWN, UP, LEFT, RIGHT)
    tables = [[along] * 4, [down_again, to_and_fro, to_and_fro, to_and_fro]]
    return AdultBoard(grid_of(MAX_N - 1, {(0, 0): 1, (1, 0): 2}), 1, [UP, UP], tables)


def most_survivors():
    """Make the heaviest run: every shark paces between two cells, and tries its way back last."""
    starts = [cell for cell in exits(MAX_N) if cell[1] % 2 == 0]
    cells = grid_of(MAX_N, {cell: shark for shark, cell in enumerate(starts, 1)})
    right_first, right_last = (RIGHT, UP, DOWN, LEFT), (UP, DOWN, LEFT, RIGHT)
    table = [right_first, right_first, right_last, right_first]
    return AdultBoard(cells, MAX_K, [UP] * len(starts), [table] * len(starts))


def full_colour(rng, member):
    """Make a run that ends, with as many sharks as such a run can have."""
    starts = [cell for cell in exits(MAX_N) if sum(cell) % 2 == 0]
    while True:
        board = heading_for_the_corner(rng, starts, rng.randint(2, 3), drift=0.6)
        if ending_second(board, within=150) != NEVER:
            return board


def long_smell(rng, member):
    return generate.random_board(rng, 3, 2, rng.choice((MAX_K - 1, MAX_K)))


def crowded_meetings(rng, member):
    """Fill one colour of a board, and send the neighbours of some cells there.

    At the last of them, they arrive in the order that the member gets wrong.
    """
    ranks = getattr(member, "ranks", range(4))
    while True:
        n = rng.randint(5, 7)
        # With k = 1 the winner need not turn back next, so its facing matters.
        board = generate.random_board(rng, n, n * n, rng.randint(1, 3), drift=0.6)
        sharks, tables = occupied(board.cells), [list(table) for table in board.preferences]
        inner = [cell for cell in exits(n) if cell not in sharks and len(exits(n)[cell]) == 4]
        places = rng.sample(inner, n - 3)
        arriving = sorted(rng.sample(neighbours(n)[places[-1]], len(ranks)))
        numbers = sorted(map(sharks.get, arriving))
        sharks |= {cell: numbers[rank] for cell, rank in zip(arriving, ranks, strict=True)}
        for place in places:
            for cell in arriving if place == places[-1] else neighbours(n)[place]:
                table, facing = tables[sharks[cell] - 1], board.facings[sharks[cell] - 1] - 1
                table[facing] = sorted(table[facing], key=lambda d: exits(n)[cell].get(d) != place)
        board = replace(board, cells=grid_of(n, sharks), preferences=tables)
        if ending_second(board, within=8 * n) != NEVER:
            return board


def wandering(rng, n, m):
    """Make a run that ends with little drift, so that one wrong move changes its answer."""
    while True:
        board = generate.random_board(rng, n, m, rng.randint(1, 6), drift=0.5)
        if ending_second(board, within=7 * n) != NEVER:
            return board


def of_its_side(rng, member):
    return wandering(rng, member.side, rng.randint(2, 2 * member.side))


PROPOSALS = {
    "shark numbers": full_colour,
    "timers": long_smell,
    "time limits": long_smell,
    "packed cells": full_colour,
    "meetings": crowded_meetings,
    "sides": of_its_side,
}
