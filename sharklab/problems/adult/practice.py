"""Where does this shark go next?"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice

from sharklab.problem.questions import Moment
from solvers.adult.board import AdultBoard
from solvers.adult.rules import AdultRules
from solvers.grid import Cell
from solvers.messages import Message, message

KINDS = ("collision", "fading", "retreat", "plain")  # the first is the most worth asking about
MOST_LOOKED_AT = 12  # sharks a second, besides those that collide


def moments(board: AdultBoard) -> Iterator[Moment]:
    """Yield one question a second. A second run, one second ahead, says who collides."""
    run, ahead = AdultRules(board), AdultRules(board)
    for second in ahead.seconds():
        cells = {shark: cell for cell, shark in run.sharks.items()}
        asked = [*second.driven_out, *islice(cells, MOST_LOOKED_AT)]
        found = [_moment(run, shark, cells[shark], second.driven_out) for shark in asked]
        yield min(found, key=lambda moment: KINDS.index(moment.kind))
        run.tick()


def _moment(run: AdultRules, shark: int, cell: Cell, losers: Mapping[int, int]) -> Moment:
    exits, line = run.exits[cell], run.preference(shark)
    chosen = run.choose(shark, cell)
    refused = [exits[direction] for direction in line[: line.index(chosen)] if direction in exits]
    if shark in losers:
        kind = "collision"
    elif exits[chosen] in run.owner:
        kind = "retreat"
    elif exits[chosen] in run.cleared or any(run.timer(near) == 1 for near in refused):
        kind = "fading"
    else:
        kind = "plain"
    return Moment(run.second, kind, exits[chosen], shark, losers.get(shark, 0))


def question(moment: Moment) -> Message:
    return message("quiz.where_to", shark=moment.shark, second=moment.turn + 1)


def remarks(moment: Moment) -> list[Message]:
    return [message(f"quiz.kind_{moment.kind}", shark=moment.shark, rival=moment.rival)]


@lru_cache(maxsize=16)  # a class makes many guesses about one moment
def _run_at(board: AdultBoard, turn: int) -> AdultRules:
    run = AdultRules(board)
    for _ in range(turn):
        run.tick()
    return run


def ruled_out(board: AdultBoard, moment: Moment, guess: Cell) -> Message:
    run = _run_at(board, moment.turn)
    cell = next(cell for cell, shark in run.sharks.items() if shark == moment.shark)
    owner = run.owner.get(guess)
    if guess not in run.exits[cell].values():
        rule = "neighbour"
    elif owner not in (None, moment.shark):
        rule = "others_smell"
    elif owner and moment.answer not in run.owner:
        rule = "own_smell"
    else:
        rule = "later_retreat" if owner else "later"
    timer = run.timer(guess) if owner else None
    return message(f"quiz.no_{rule}", cell=guess, owner=owner, timer=timer, shark=moment.shark)
