"""Every frame of every level, against a trace of the program that the Code view lists."""

import ast
from functools import cache
from itertools import chain
from random import Random

import pytest

from sharklab.problem.programs import SOLUTION
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from tests import node
from tests.examples import adult, baby
from tests.programs import run_program

BOXED_IN = baby("93 31")  # the search never leaves the shark's cell
CROWDED = baby("911111" + " 111111" * 5)  # more candidates than a frame lists
BRIEF_SMELLS = adult("102 000 000", k=1)  # no timer is ever counted down


def boards_of(problem):
    rng = Random(1)
    small = [board for board in problem.samples.values() if board.n <= 6]
    return small + [problem.trials.random_board(rng, n) for n in (2, 3, 3, 4, 4, 5)]


def frames_of(problem, detail, runs):
    source = problem.programs.listing(SOLUTION)
    asked = {"problem": problem.name, "detail": detail, "runs": runs, "source": source}
    return node.call("problems/code_frames.js", asked)


@cache
def traced_lines(problem):
    """Map each line to the one that a trace reports for it: the first of its statement."""
    source, reported = problem.programs.source(), {}
    for statement in ast.walk(ast.parse(source)):  # the outer ones first
        if isinstance(statement, ast.stmt):
            span = range(statement.lineno - 1, statement.end_lineno)
            reported.update(dict.fromkeys(span, span[0]))
    for at, line in enumerate(source.splitlines()):
        if line.strip() == "else:":
            reported[at] = at + 1
    return reported


def variables_at(place):
    """Give all that a debugger would show: the callers' variables too."""
    callers = []
    while place and place.f_code.co_filename.endswith("solution.py"):
        callers.append(place.f_locals)
        place = place.f_back
    return {name: value for scope in reversed(callers) for name, value in scope.items()}


@cache
def compiled(expression):
    return compile(expression, "<shown>", "eval")


def holds(names, name, text):
    """Tell whether a shown name has the shown value. A list may end in `...`."""
    try:
        real, shown = eval(compiled(name), names), eval(compiled(text), names)
    except (NameError, IndexError):
        return False
    if isinstance(shown, list) and shown[-1:] == [...]:
        return len(real) >= len(shown) and real[: len(shown) - 1] == shown[:-1]
    return real == shown


def follow(problem, board, frames, check_picture):
    """Run the program, and find the frames in it one after another. Return the lines that ran.

    A frame is found once each of its lit lines has run since the frame before, and all its
    variables have the values shown. The picture must then agree with the program too.
    """
    reported, trace, ran, found = traced_lines(problem), [], set(), 0

    def watch(place, event, _):
        nonlocal found
        if found < len(frames) and ran.issuperset(map(reported.get, frames[found]["lit"])):
            frame, names = frames[found], variables_at(place)
            if all(holds(names, *variable) for variable in frame["variables"].items()):
                check_picture(frame, names)
                found += 1
                ran.clear()
        if event in ("line", "call"):
            ran.add(reported.get(place.f_lineno - 1))
            trace.append(place.f_lineno - 1)

    run_program(problem.name, problem.to_text(board), watch)
    assert found == len(frames), f"the program never reaches frame {found}: {frames[found]}"
    assert all(frame["lit"] for frame in frames)
    return trace


def check_sea(frame, names):
    shark, n = (names["row"], names["col"]), names["n"]
    *fish, drawn = frame["pieces"]
    assert (divmod(drawn["cell"], n), drawn["label"]) == (shark, str(names["size"]))
    assert frame["second"] == names["seconds"]
    sizes = dict(enumerate(chain(*names["board"])))
    assert {each["cell"]: int(each["label"]) for each in fish} == {
        cell: size for cell, size in sizes.items() if size
    }
    assert frame["variables"].keys() >= {"row", "col", "size", "eaten", "seconds", "board"}
    if "dist" in frame["variables"]:
        assert frame["heat"] == [None if d == -1 else d for d in chain(*names["dist"])]


def check_sharks(frame, names):
    drawn = {int(each["label"]): each for each in frame["pieces"] if each["shape"] == "shark"}
    cells = [row * names["n"] + col for row, col in zip(names["row"], names["col"], strict=True)]
    assert {shark: (each["cell"], each["facing"]) for shark, each in drawn.items()} == {
        shark: (cells[shark], names["facing"][shark])
        for shark in names["sharks"]
        if names["alive"][shark]
    }
    assert frame["second"] == names.get("second", 0)
    timers = [(shade or 0) % (names["k"] + 1) for shade in frame["heat"]]
    assert timers == list(chain(*names["timer"]))
    assert frame["variables"].keys() >= {"alive", "facing", "owner", "timer", "priority"}


def lit_text(problem, frame):
    lines = problem.programs.listing(SOLUTION)["lines"]
    return [lines[at].strip() for at in frame["lit"]]


@pytest.mark.parametrize("detail", ["meals", "steps"])
@pytest.mark.slow
def test_baby_shark_frames_are_moments_of_the_program(detail):
    boards = [*boards_of(BABY), BOXED_IN, CROWDED]
    runs = frames_of(BABY, detail, [BABY.replay.record(board) for board in boards])
    for board, frames in zip(boards, runs, strict=True):
        follow(BABY, board, frames, check_sea)
        assert lit_text(BABY, frames[-1])[-1] == "candidates.sort()"


@pytest.mark.slow
def test_the_queue_has_a_frame_for_each_pop_and_each_neighbour_of_the_program():
    lines = BABY.programs.listing(SOLUTION)["lines"]
    endings = ("queue = ", "r, c = ", "continue", "queue.append", "return dist")
    ends = {at for at, line in enumerate(lines) if line.strip().startswith(endings)}
    boards = [*boards_of(BABY), BOXED_IN]
    meals = [range(len(BABY.replay.record(board)["turns"])) for board in boards]
    records = [
        BABY.queue_record(board, meal)
        for board, its_meals in zip(boards, meals, strict=True)
        for meal in its_meals
    ]
    searches = iter(frames_of(BABY, "queue", records))
    for board, its_meals in zip(boards, meals, strict=True):
        frames = [frame for _ in its_meals for frame in next(searches)]
        trace = follow(BABY, board, frames, check_sea)
        in_bfs = [frame for frame in frames if "queue" in frame["variables"]]
        assert [frame["lit"][-1] for frame in in_bfs] == [at for at in trace if at in ends]
        for frame in in_bfs:
            lit = " ".join(lit_text(BABY, frame))
            assert len(frame["lit"]) <= 3
            if "nr" in lit:
                assert frame["variables"].keys() >= {"r", "c", "dr", "dc", "nr", "nc"}
            if "popleft" in lit:
                assert frame["variables"].keys() >= {"r", "c"}


@pytest.mark.parametrize("detail", ["seconds", "phases"])
@pytest.mark.slow
def test_adult_shark_frames_are_moments_of_the_program(detail):
    boards = [*boards_of(ADULT), BRIEF_SMELLS]
    runs = frames_of(ADULT, detail, [ADULT.replay.record(board) for board in boards])
    for board, frames in zip(boards, runs, strict=True):
        follow(ADULT, board, frames, check_sharks)
        assert lit_text(ADULT, frames[-1])[-1] == "print(answer)"
