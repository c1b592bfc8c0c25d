"""The browser adds up a run's changes, and reads reasons off its moves. Both must be the rules'."""

from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from sharklab.problem.questions import Moment
from sharklab.problem.rulebook import Mistake
from sharklab.problems.adult import ADULT, replay
from solvers.runs import StuckError
from tests import node

SECONDS = 25
# What practice says of a guess -> what the table of options may say of that direction.
VERDICTS = {
    "quiz.no_others_smell": {"refused", "unneeded"},
    "quiz.no_own_smell": {"last", "unneeded"},
    "quiz.no_later": {"unneeded"},
    "quiz.no_later_retreat": {"later"},
}


def random_boards(count):
    rng = Random(1)
    return [ADULT.trials.random_board(rng, rng.randint(2, 5)) for _ in range(count)]


def unfolded(boards, mistake=None):
    runs = [replay.record(board, mistake) for board in boards]
    return node.call("problems/adult/unfold.js", {"runs": runs, "mostSeconds": SECONDS})


def states_of(run):
    def state():
        n = run.board.n
        sharks = sorted([s, r * n + c, run.facing[s]] for (r, c), s in run.sharks.items())
        smells = [[r * n + c, s, run.timer((r, c))] for (r, c), s in sorted(run.owner.items())]
        return sharks, smells

    states = [state()]
    with suppress(StuckError):
        for _ in islice(run.seconds(), SECONDS):
            states.append(state())
    return states


@pytest.mark.parametrize("name", [None, *ADULT.rulebook.mistakes])
def test_the_browsers_states_are_the_runs(name):
    boards, mistake = random_boards(15 if name else 100), name and Mistake(name)
    for board, seconds in zip(boards, unfolded(boards, mistake), strict=True):
        shown = [(second["sharks"], second["smells"]) for second in seconds]
        assert shown == states_of(ADULT.rulebook.start(board, mistake))


def test_the_browsers_reasons_are_those_of_the_rules():
    boards, seen = random_boards(40), set()
    for board, seconds in zip(boards, unfolded(boards), strict=True):
        run = ADULT.rulebook.start(board)
        for second in seconds[:-1]:
            cells = {shark: cell for cell, shark in run.sharks.items()}
            for shark, keys in zip(sorted(cells), second["verdicts"], strict=True):
                verdicts = [key.removeprefix("player.option_") for key in keys]
                check_options(run, shark, cells[shark], verdicts)
                seen.update(verdicts)
            run.tick()
    assert seen == {"taken", "retreat", "refused", "unneeded", "last", "later"}


def check_options(run, shark, cell, verdicts):
    exits, line, chosen = run.exits[cell], run.preference(shark), run.choose(shark, cell)
    retreats = exits[chosen] in run.owner
    moment = Moment(run.second, "plain", exits[chosen], shark)
    for rank, (direction, verdict) in enumerate(zip(line, verdicts, strict=True)):
        was_looked_at = retreats or rank <= line.index(chosen)
        assert (verdict == "unneeded") == (not was_looked_at)
        if direction == chosen:
            assert verdict == ("retreat" if retreats else "taken")
        elif direction in exits:
            reason = ADULT.practice.ruled_out(run.board, moment, exits[direction])
            assert verdict in VERDICTS[reason.key]
        else:
            assert verdict in ("refused", "unneeded")
