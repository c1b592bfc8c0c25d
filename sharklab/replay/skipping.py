"""Skips through the stretches of an Adult Shark run that repeat.

Sharks that are boxed in by long smells pace to and fro, and those runs cost the most to record.
"""

from collections.abc import Iterator

from solvers.adult.rules import AdultRules, Second


def seconds(tank: AdultRules) -> Iterator[Second]:
    """The same as `tank.seconds()`, but the tank is ahead while a repeat is given."""
    if type(tank) is not AdultRules:  # a mistake may depend on more than the smells' owners
        yield from tank.seconds()
        return
    quiet: list[Second] = []  # since a smell last came or went
    seen: dict[object, int] = {}
    smells = len(tank.owner)
    for second in tank.seconds():
        yield second
        if second.cleared or second.driven_out or len(tank.owner) != smells:
            quiet, seen, smells = [], {}, len(tank.owner)
            continue
        quiet.append(second)
        pose = (*tank.sharks.items(), *second.moves.values())
        if cycle := quiet[seen.setdefault(pose, len(quiet)) :]:
            quiet, seen = [], {}
            yield from cycle * _skip(tank, len(cycle))


def _skip(tank: AdultRules, period: int) -> int:
    """Moves the tank on by whole cycles, up to the next smell that fades. Returns how many."""
    if period >= tank.board.k:
        return 0
    began = tank.second - period
    renewed = [cell for cell, second in tank.marked_at.items() if second > began]
    timers = [tank.timer(cell) - 1 for cell, second in tank.marked_at.items() if second <= began]
    cycles = min([tank.time_limit - tank.second, *timers]) // period
    for cell in renewed:
        tank.marked_at[cell] += cycles * period
    tank.trail |= {
        began + cycles * period + at: tank.trail[began + at] for at in range(1, period + 1)
    }
    tank.second += cycles * period
    return cycles
