"""The Baby Shark boards that the search starts from, and those that it proposes."""

from random import Random

from sharklab.problems.baby import trials
from solvers.baby import generate
from solvers.baby.board import BIGGEST_FISH, SHARK, BabyBoard
from solvers.baby.rules import BabyRules
from solvers.grid import MAX_N, exits, grid_of, neighbours, spread, straight_distance
from tests.trials.baby import mazes
from tests.trials.baby.wrong_rules import LAST, TieKey
from tests.trials.families import variants

TOTAL_STEPS, WALL_DRAWS = 8000, 100_000
WIDE_SIDES = range(11, MAX_N)
# The first wide boards, on which a search that marks on pop blows up and gets a hint. There are
# two, since runs go side by side, and the lighter of two overruns is shown.
FIRST_WIDE = [trials.open_sea(14), trials.open_sea(15)]


def board_of(n, cells):
    return BabyBoard(grid_of(n, cells))


def work(board):
    """Measure the right run: searches times cells."""
    return (len(list(BabyRules(board).meals())) + 1) * board.n**2


def rare_boards(rng):
    return {}


def handout_needs():
    """List a test for each board to hand out, so that it also catches an unlisted bug."""
    (row_only,) = variants(TieKey, key=["row only"], keeps=["first"])

    def may_hang(board):
        run = BabyRules(board)
        return run.answer() == 0 or run.shark.size > SHARK or any(map(run.is_food, run.fish))

    def has_a_detour(board):
        run = BabyRules(board)
        return any(straight_distance(run.shark.cell, m.cell) < m.distance for m in run.meals())

    def catches_row_only(board):
        return row_only(board).answer() != BabyRules(board).answer()

    return [may_hang, has_a_detour, catches_row_only]


def extremes(rng):
    """Take each quantity that a program might bound as far as it will go."""
    snake = mazes.long_snake(Random(1), (0, 1))
    walls = {cell: BIGGEST_FISH for cell in exits(MAX_N) if cell not in snake}
    middle = len(snake) // 2
    swims = [
        {snake[0]: SHARK, snake[-1]: 1},  # the longest
        {snake[0]: SHARK, snake[100]: 1, snake[200]: 1},  # a far fish, and a further one
        {snake[-1]: SHARK, snake[4]: 1, snake[0]: 1},  # two at the far end, the further on top
        {snake[middle]: SHARK, snake[0]: 1, snake[2 * middle]: 1, snake[9]: 2},  # the farthest tie
    ]
    # The nearest fish is in the last cell, and one a step further is at the other end of any key.
    far_apart = {(10, 10): SHARK, (LAST, LAST): 1, (0, 1): 1}
    # The nearest fish come last in a scan, and so fall off a short list.
    feast = dict.fromkeys(exits(MAX_N), 1) | {(LAST, LAST): SHARK}
    # Random fish, for the bugs that no family foresees. They thin out, to keep a check quick.
    mixed = [generate.random_board(rng, n, 3 / n) for n in WIDE_SIDES]
    mixed += [generate.random_board(rng, MAX_N, density) for density in (0.1, 0.5)]
    return [
        *FIRST_WIDE,
        trials.open_sea(MAX_N),
        *(board_of(MAX_N, walls | cells) for cells in swims),
        board_of(MAX_N, far_apart),
        board_of(MAX_N, feast),
        largest_total(rng, snake, walls),
        *widest_wave(rng),
        *shoals(),
        *mixed,
    ]


def largest_total(rng, snake, walls):
    """Send the shark along the whole snake at each size, then keep every change that adds time."""
    cells = walls | {snake[len(snake) // 2 - 2]: SHARK}
    cells |= zip(snake, (4, 3, 3, 3, 2, 1), strict=False)
    cells |= zip(snake[::-1], (4, 4, 4, 4, 3, 2, 2, 1), strict=False)
    total = 0
    for _ in range(TOTAL_STEPS):
        changed = dict(cells)
        one, other = rng.sample(list(exits(MAX_N)), 2)
        changed[one], changed[other] = cells.get(other, 0), cells.get(one, 0)
        if changed[one] != SHARK and rng.random() < 0.5:
            changed[one] = rng.randint(0, BIGGEST_FISH)
        if (seconds := BabyRules(board_of(MAX_N, changed)).answer()) >= total:
            cells, total = changed, seconds
    return board_of(MAX_N, cells)


def widest_wave(rng):
    """Make a board on which all its cells hold fish, and one whose only fish lies beyond it."""
    start = (MAX_N // 2, MAX_N // 2)
    walls, wave = mazes.wide_wave(rng, start)
    *_, farthest = spread(MAX_N, start, set(walls))
    cells = dict.fromkeys(walls, BIGGEST_FISH) | {start: SHARK}
    return [board_of(MAX_N, cells | dict.fromkeys(fish, 1)) for fish in (wave, [max(farthest)])]


def shoals():
    """Fill a board with fish of each size, and wall the shark in with one meal."""
    pen = {(LAST, LAST): SHARK, (LAST, LAST - 1): 1}
    fence = dict.fromkeys([(LAST, LAST - 2), (LAST - 1, LAST - 1), (LAST - 1, LAST)], 3)
    for size in range(1, BIGGEST_FISH + 1):
        yield board_of(MAX_N, dict.fromkeys(exits(MAX_N), size) | pen | (fence if size < 3 else {}))


def _scattered(rng, n, size, count):
    return dict.fromkeys(rng.sample(list(exits(n)), count), size)


def branching_maze(rng, n, start):
    """Give walls that leave one winding route to each cell, so that ties come in any order."""
    water, edge = set(), [start]
    while edge:
        cell = edge.pop(rng.randrange(len(edge)))
        if cell not in water and len(water.intersection(neighbours(n)[cell])) <= 1:
            water.add(cell)
            edge += neighbours(n)[cell]
    return {cell: BIGGEST_FISH for cell in exits(n) if cell not in water}


def misjudged_tie(rng, member):
    """Draw mazes until the member picks wrongly from a part of some wave, and put fish there."""
    for _ in range(WALL_DRAWS):
        n = rng.randint(7, 13)
        start = rng.choice(list(exits(n)))
        walls = branching_maze(rng, n, start)
        run = member(board_of(n, walls | {start: SHARK}))
        for wave in run.waves():
            for winner in wave:
                tied = [cell for cell in wave if cell >= winner]
                if run.pick(tied) != winner:
                    cells = _scattered(rng, n, 2, 3) | walls | dict.fromkeys(tied, 1)
                    return board_of(n, cells | {start: SHARK})
    raise LookupError(f"{member.__name__} always picks rightly. Is it equivalent?")


def late_winner(rng, member):
    """Move walls until the member's search meets enough tied fish before the right one."""
    n = min(MAX_N, 6 + member.most)
    start, walls, tied, before = rng.choice(list(exits(n))), set(), [], 0
    for _ in range(1500):
        changed = walls ^ {rng.choice(list(exits(n)))}
        losers = (
            [*(cell for cell in wave[:place] if cell > winner), winner]
            for wave in map(list, spread(n, start, changed, member.order))
            for place, winner in enumerate(wave)
        )
        if len(longest := max(losers, key=len, default=[])) > before:
            walls, tied, before = changed, longest, len(longest) - 1
        if before >= member.most:
            break
    cells = dict.fromkeys(walls, BIGGEST_FISH) | dict.fromkeys(tied, 1)
    return board_of(n, cells | {start: SHARK})


def tie_across_the_board(rng, member):
    """Put a fish at the end of one row, and one at the start of the next."""
    row = rng.randrange(LAST)
    start = rng.randrange(MAX_N), rng.randint(8, 11)
    cells = _scattered(rng, MAX_N, BIGGEST_FISH, 60) | _scattered(rng, MAX_N, 2, 1)
    return board_of(MAX_N, cells | {(row, LAST): 1, (row + 1, 0): 1, start: SHARK})


def random_fish(rng, member):
    n = member.side
    return generate.random_board(rng, n, min(0.7, 3 / n))


PROPOSALS = {
    "early stops": late_winner,
    "tie rules": misjudged_tie,
    "packed ties": tie_across_the_board,
    "sides": random_fish,
}
