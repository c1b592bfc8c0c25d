"""Follows a program's own run on one board: by its variables, or by the marks that it prints."""

import re
from collections.abc import Callable
from contextlib import suppress

from sharklab.boards.board import B
from sharklab.judge.own_run.comparing import Origin, OwnRun, compare
from sharklab.judge.own_run.samples import blank_sample
from sharklab.judge.own_run.tracing import first_write_outside
from sharklab.judge.own_run.watching import from_variables
from sharklab.judge.results import LONGEST_QUOTE, MARK, MOST_MARKS, Result
from sharklab.problem import Problem
from sharklab.problem.guide import Ending, Steps
from solvers.messages import BoardError, message

_BARE_NUMBER = re.compile(r"(?m)^[ \t]*(-?[0-9]{1,18})[ \t\r]*$")


def follow(
    problem: Problem[B],
    board: B,
    result: Result,
    source: str,
    is_python: bool,
    has_time: Callable[[], bool] = lambda: True,
) -> OwnRun:
    """Read a run that gave this result. Python is run again, in this interpreter.

    `has_time` is asked between stages. Once it says no, only the sharks' cells are compared.
    """
    outside = []
    if is_python and result.answer != problem.solve(board):
        outside = first_write_outside(source, problem.to_text(board), board.n)
    # The marks say where a shark went outside, and a grid shows it on the far side.
    reads_variables = is_python and not (outside and result.marks)
    own_run = _read(problem, board, result, source, reads_variables, has_time)
    return own_run._replace(sentences=[*outside, *own_run.sentences])


def _read(
    problem: Problem[B],
    board: B,
    result: Result,
    source: str,
    reads_variables: bool,
    has_time: Callable[[], bool],
) -> OwnRun:
    by_variables = None
    if reads_variables:
        with suppress(Exception):  # a variable can hold anything, and the verdict must not be lost
            by_variables = from_variables(problem, board, result, source, has_time)
    if (result.marks or result.marks_steps) and not (by_variables and by_variables.first_wrong):
        by_marks = from_marks(problem, board, result.marks, result)
        if by_marks.first_wrong or not by_variables:
            return by_marks
    if by_variables:
        return by_variables
    if result.answer == problem.solve(board) or result.fault == "crash" or result.line:
        return OwnRun([])  # the print line would add nothing
    if MARK.search(source):
        return OwnRun([message("own_run.no_marks")])
    return OwnRun([message("own_run.add_marks")], needs_marks=True)


def from_marks(problem: Problem[B], board: B, output: str, result: Result | None = None) -> OwnRun:
    """Read the marks in some output. Pasted output has no `result`: its answer shows its end."""
    guide, sample = problem.own_run, blank_sample(problem, board)
    cells = guide.PARTS[0].name
    if result is None:
        after_marks = output[output.rfind("@") + 1 :].partition("\n")[2]
        numbers = _BARE_NUMBER.findall(after_marks)
        sample.result = Result(int(numbers[-1])) if numbers else None
    else:
        sample.result = result
    is_cut = result and (not result.has_all_marks or len(output) >= MOST_MARKS - LONGEST_QUOTE)
    # A program that crashes or is ended may lose the lines that it had not yet flushed.
    ending: Ending = "finished" if sample.ending == "finished" and not is_cut else "unseen"
    if result and not output:
        return compare(problem, sample, Steps([{cells: sample.right[0][cells]}], ending), Origin())
    try:
        own = guide.marked_states(board, output, ending)
    except BoardError as error:
        return OwnRun([error.message])
    return compare(problem, sample, own, Origin())
