"""Families of wrong rules, and the choice of boards that catch them all."""

from functools import lru_cache
from itertools import islice, product

from solvers.runs import StuckError

CONTENDERS = 10  # boards that catch a member, of which the one that catches the most is kept
MOST_DRAWS = 20_000


def variants(rules, **choices):
    """Make a subclass of the rules for each combination of values of these attributes."""
    every = (dict(zip(choices, values, strict=True)) for values in product(*choices.values()))
    return [type(f"{rules.__name__}{each}", (rules,), each) for each in every]


def wrapped(number, bits, signed):
    """Give what an integer type of that many bits keeps of a number."""
    lowest = -(2 ** (bits - 1)) if signed else 0
    return (number - lowest) % 2**bits + lowest


@lru_cache(maxsize=1024)
def right_answer(problem, board):
    return problem.solve(board)


def catches(problem, board, member):
    try:
        return member(board).answer() != right_answer(problem, board)
    except StuckError:
        return True


def survivors(problem, boards, members):
    """List the members that no board catches."""
    boards, left = list(boards), []
    for member in members:
        catcher = next((board for board in boards if catches(problem, board, member)), None)
        if catcher:  # it is likely to catch the next member too
            boards.insert(0, boards.pop(boards.index(catcher)))
        else:
            left.append(member)
    return left


def further_catchers(problem, rng, boards, members, draw):
    """Find boards for the members that survive `boards`. `draw(rng, member)` proposes one."""
    found, left = [], survivors(problem, boards, members)
    while left:
        member = left[-1]  # a family's subtlest members come last
        drawn = (draw(rng, member) for _ in range(MOST_DRAWS))
        catching = (board for board in drawn if catches(problem, board, member))
        spared = {b: survivors(problem, [b], left) for b in islice(catching, CONTENDERS)}
        if not spared:
            raise LookupError(f"Nothing catches {member.__name__}. Is it equivalent?")
        best = min(spared, key=lambda board: (len(spared[board]), problem.trials.weight(board)))
        found.append(best)
        left = spared[best]
    return found
