"""Each sample shows what its title promises."""

import pytest

from sharklab.base import APP_ROOT
from sharklab.base.words import topic
from sharklab.problems import PROBLEMS
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY


def turns(name):
    return BABY.replay.record(BABY.samples[name])["turns"]


def run(name):
    return ADULT.replay.record(ADULT.samples[name])


@pytest.mark.parametrize("problem", PROBLEMS)
def test_samples_are_titled_files_in_exact_judge_format(problem):
    files = sorted((APP_ROOT / "sample_boards" / problem).iterdir())
    assert len(files) >= 8
    for path, (name, board) in zip(files, PROBLEMS[problem].samples.items(), strict=True):
        assert path.read_text() == PROBLEMS[problem].to_text(board)
        assert {f"{problem}-{name}", f"{problem}-{name}-watch"} <= topic("samples").keys()


@pytest.mark.parametrize(
    ("name", "turn", "key", "facts"),
    [
        ("tie", 0, "why_top", {"count": 4, "distance": 3}),
        ("same-row-tie", 0, "why_top_left", {"count": 3, "level": 2, "cell": (1, 1)}),
        ("detour", 0, "why_nearest", {"cell": (4, 4), "distance": 7}),
        ("no-food", 0, "end_too_big", {"answer": 0}),
        ("walled-off", -1, "end_walled", {"count": 1}),
        ("past-nine", -1, "end_empty", {"size": 10}),
        ("full", 0, "why_left", {"count": 2}),
    ],
)
def test_baby_samples_give_their_reason(name, turn, key, facts):
    why = turns(name)[turn]["why"]
    assert why.key == f"player.{key}"
    assert facts.items() <= why.args.items()


def test_the_route_passes_the_fish_of_the_same_size():
    assert turns("same-size")[0]["route"] == [1, 2, 3]


def test_growing_opens_the_wall():
    assert ["." in turn["distances"] for turn in turns("growing")[:3]] == [True, True, False]


def test_shark_one_retreats_in_second_three():
    seconds = ADULT.trace.data(ADULT.samples["retreat"])["seconds"]
    assert seconds[3]["sharks"][0]["cell"] in [s["sharks"][0]["cell"] for s in seconds[:2]]


def test_the_sharks_meet_on_a_cell_that_has_just_cleared():
    tank = ADULT.rulebook.start(ADULT.samples["just-in-time"])
    seconds = list(tank.seconds())
    assert len(seconds) == 5
    assert set(tank.sharks) <= set(seconds[3].cleared)


def test_a_run_that_never_ends_says_who_is_left():
    assert run("never")["answer"] == -1
    assert run("never")["ending"].args["sharks"].count("#") == 2


def test_most_of_three_hundred_sharks_go_in_the_first_second():
    assert len(run("full")["starts"]) == 300
    assert len(run("full")["drivenOut"][1]) > 150
