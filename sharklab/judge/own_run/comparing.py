"""Sets an own run beside the right one, and says where they part."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from sharklab.boards.board import B
from sharklab.judge.diagnose import suspects
from sharklab.judge.own_run.guesses import first_difference
from sharklab.judge.own_run.samples import Sample
from sharklab.problem import Problem
from sharklab.problem.guide import Difference, State, Steps
from sharklab.problem.replay import Comparison
from solvers.messages import Message, message
from solvers.runs import StuckError

MOST_SHOWN_AFTER = 100  # steps after the first wrong one


class FirstWrong(NamedTuple):
    step: int  # a meal or a second
    line: int | None = None  # the last to change the variable in that step, or a crash's
    variable: str | None = None


class OwnRun(NamedTuple):
    sentences: Sequence[Message]  # the first difference, or how to have the run read
    first_wrong: FirstWrong | None = None
    comparison: Comparison | None = None  # the own run beside the right one, if it was read
    like: frozenset[str] | None = None  # the mistakes that run just so; None if no value was wrong
    needs_marks: bool = False  # it could not be read, and the program has no print line


class Origin(NamedTuple):
    """Where a wrong value is in the program."""

    variable: str | None = None  # None for a mark
    line: int | None = None


def compare(problem: Problem[B], sample: Sample[B], own: Steps, origin: Origin) -> OwnRun:
    guide, board = problem.own_run, sample.board
    found = first_difference(guide.PARTS, own, sample.right)
    first_wrong = None
    if found and found.part:
        sentences = _wrong_value(problem, board, found, own, origin)
        first_wrong = FirstWrong(max(found.step, guide.FIRST_STEP), origin.line, origin.variable)
    elif found:
        state = own.states[found.step] if found.step < len(own.states) else {}
        sentences = [_wrong_end(problem, own, found.step), guide.right_step(board, found, state)]
        crash_line = sample.result.line if sample.result and not state else 0
        first_wrong = FirstWrong(found.step, crash_line or None)
    else:
        sentences = [_no_wrong_step(problem, sample, own)] if sample.last_step else []
    shown = own
    if found and len(own.states) > found.step + MOST_SHOWN_AFTER:
        shown = Steps(own.states[: found.step + MOST_SHOWN_AFTER], "unseen")
    record = guide.record(board, shown, found, sample.printed)
    turns = [guide.turn_showing(found)] if found else []
    comparison = Comparison(record, problem.replay.record(board), turns)
    return OwnRun(sentences, first_wrong, comparison, _alike_mistakes(problem, sample, own))


def _wrong_value(
    problem: Problem[B], board: B, found: Difference, own: Steps, origin: Origin
) -> list[Message]:
    who = message(f"own_run.mark_{problem.name}_{found.part}")
    if origin.variable:
        who = message("own_run.variable", name=origin.variable)
    where = message("own_run.on_line", line=origin.line) if origin.line else ""
    return [
        problem.own_run.own_step(board, found, own, who, where),
        problem.own_run.right_step(board, found, own.states[found.step]),
    ]


def _step_name(problem: Problem[B], step: int) -> Message:
    return message(f"own_run.step_{problem.name}", step=step)


def _wrong_end(problem: Problem[B], own: Steps, step: int) -> Message:
    if step < len(own.states):
        key = "own_run.goes_on"
    else:
        key = "own_run.stops" if own.ending == "finished" else "own_run.breaks"
    return message(key, step=_step_name(problem, step))


def _no_wrong_step(problem: Problem[B], sample: Sample[B], own: Steps) -> Message:
    if len(own.states) < len(sample.right):
        return message("own_run.right_so_far", step=_step_name(problem, len(own.states)))
    if own.ending == "broke":
        return message("own_run.right_then_breaks")
    if own.ending == "unseen":
        return message("own_run.right_to_the_end")
    if sample.printed in (None, sample.answer):
        return message("own_run.all_right")
    return message("own_run.wrong_print", got=sample.printed, expected=sample.answer)


def _alike_mistakes(problem: Problem[B], sample: Sample[B], own: Steps) -> frozenset[str] | None:
    """Name the mistakes whose runs are the program's, up to its first wrong move or size.

    Programs with one mistake differ in corners, so what comes after that does not count. A run that
    only ends too soon or too late is like that of any number of bugs, and so gives None.
    """
    guide = problem.own_run
    parts = [guide.PARTS[0], *(part for part in guide.PARTS if part.tells_mistakes)]
    if own.ending == "finished" and sample.printed is not None:
        # A time that is not what was printed may have been right only by chance.
        parts = [
            p for p in parts if not p.is_printed or own.states[-1].get(p.name) == sample.printed
        ]
    found = first_difference(parts, own, sample.right)
    if not found or not found.part:
        return None
    length = found.step + 1
    seen = Steps(own.states[:length], "unseen")

    def is_alike(run: Iterator[State]) -> bool:
        states: list[State] = []
        with suppress(StuckError):
            states.extend(islice(run, length))
            return not first_difference(parts, seen, states)
        return not first_difference(parts, Steps(seen.states[: len(states)], "unseen"), states)

    return frozenset(
        mistake.name
        for mistake in suspects(problem)
        if any(map(is_alike, guide.wrong_runs(sample.board, mistake)))
    )
