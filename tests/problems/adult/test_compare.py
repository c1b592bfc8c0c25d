"""A wrong run beside the right one: what is said of each frame, and where the jumps land."""

from contextlib import suppress
from itertools import count, islice, zip_longest
from random import Random

import pytest

from sharklab.judge.trials import showcase
from sharklab.player.payloads import mistake_beside_rules
from sharklab.problem.rulebook import Mistake
from sharklab.problems.adult import ADULT
from solvers.runs import StuckError
from tests import node

SAME = ["player.differs_not"]


def phases(run):
    """Yield what each frame at Phases shows, as the sharks, their choices and the smells."""

    def sharks():
        return {shark: (cell, run.facing[shark]) for cell, shark in run.sharks.items()}

    def smells():
        return {cell: (owner, run.timer(cell)) for cell, owner in run.owner.items()}

    before, smelt = sharks(), smells()
    yield before, {}, smelt
    with suppress(StuckError):
        for second in run.seconds():
            chosen = {s: run.exits[before[s][0]][way] for s, way in second.moves.items()}
            yield before, chosen, smelt
            yield sharks(), chosen, smelt
            before, smelt = sharks(), smells()
            yield before, {}, smelt


def first(differences):
    return next((at for at, differs in enumerate(differences) if differs), None)


def boards_for(name):
    """The mistake's own board, the lesson's, and random ones that end soon."""
    rng = Random(2)
    drawn = (ADULT.trials.random_board(rng, rng.randint(2, 4)) for _ in count())
    short = (board for board in drawn if 0 < ADULT.solve(board) < 30)
    lessons = [ADULT.samples["same-cell"], ADULT.samples["last-second"]]
    return [showcase(ADULT, name), *lessons, *islice(short, 20)]


@pytest.mark.parametrize("name", ADULT.rulebook.mistakes)
def test_every_difference_is_told_on_its_own_frame_and_the_jumps_land_there(name):
    boards, mistake = boards_for(name), Mistake(name)
    packed = [mistake_beside_rules(ADULT, board, mistake) for board in boards]
    played = node.call("problems/adult/compare.js", packed)
    assert played[0]["phases"]["jumps"]
    for board, shown in zip(boards, played, strict=True):
        runs = [phases(ADULT.rulebook.start(board, each)) for each in (mistake, None)]
        pairs = list(zip_longest(*runs))
        said_same = [remark == SAME for remark in shown["phases"]["remarks"]]
        assert said_same == [wrong == right for wrong, right in pairs if wrong and right]

        in_anything = first(wrong != right for wrong, right in pairs)
        in_moves = first(
            not (w and r) or w[1] != r[1] or w[0].keys() != r[0].keys() for w, r in pairs
        )
        jumps = sorted({in_anything, in_moves} - {None})
        assert shown["phases"]["jumps"] == jumps
        assert shown["seconds"]["jumps"] == [(frame + 2) // 3 for frame in jumps]


def test_the_frame_of_a_wrong_choice_names_both_cells():
    packed = mistake_beside_rules(ADULT, ADULT.samples["same-cell"], Mistake("one-at-a-time"))
    [shown] = node.call("problems/adult/compare.js", [packed])
    assert shown["phases"]["jumps"] == [1]
    facts = {"shark": 2, "here": [1, 2], "there": [0, 1]}
    assert shown["phases"]["remarks"][:2] == [SAME, ["player.differs_move", facts]]
