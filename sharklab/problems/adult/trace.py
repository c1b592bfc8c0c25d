"""A run as data for scripts, and as a log to diff against a program's own prints."""

from collections.abc import Iterator
from itertools import chain

from sharklab.base.words import render, say
from sharklab.boards.board import rows_text
from sharklab.problems.adult.replay import ending
from solvers.adult.board import AdultBoard
from solvers.adult.rules import AdultRules
from solvers.grid import grid_of


def data(board: AdultBoard) -> dict[str, object]:
    run = AdultRules(board)
    seconds = [
        {
            "sharks": [
                {"id": shark, "cell": cell, "facing": run.facing[shark]}
                for cell, shark in run.sharks.items()
            ],
            "smells": [
                {"cell": cell, "owner": owner, "left": run.timer(cell)}
                for cell, owner in sorted(run.owner.items())
            ],
        }
        for _ in chain([None], run.seconds())  # the start, and then after each second
    ]
    return {"answer": run.answer(), "seconds": seconds}


def log_lines(board: AdultBoard, language: str) -> Iterator[str]:
    run = AdultRules(board)
    n = run.board.n
    for second in chain([None], run.seconds()):  # None stands for the start
        yield say(language, "log.second", second=run.second)
        if second:
            for shark, by in second.driven_out.items():
                yield say(language, "log.driven_out", shark=shark, by=by)
        for cell, shark in run.sharks.items():
            yield say(language, "log.shark", shark=shark, cell=cell, facing=run.facing[shark])
        yield say(language, "log.owners")
        yield rows_text(grid_of(n, run.owner)).rstrip()
        yield say(language, "log.timers")
        yield rows_text(grid_of(n, {cell: run.timer(cell) for cell in run.owner}))
    yield render(language, ending(run)).replace("**", "")
