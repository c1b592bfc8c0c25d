"""Reads a stage's output as rows of numbers."""

import re
from collections.abc import Sequence

from sharklab.problem.course import Rows
from solvers.messages import BoardError

_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,19}")


def rows_in(lines: Sequence[str], answer: Rows) -> Rows:
    """Give the numbers of an output's lines. Raises BoardError unless it has the answer's shape."""
    if not lines:
        raise BoardError("stage.silent")
    if len(lines) != len(answer):
        key = "stage.too_few_lines" if len(lines) < len(answer) else "stage.too_many_lines"
        raise BoardError(key, count=len(answer))
    for number, (line, wanted) in enumerate(zip(lines, answer, strict=True), 1):
        if not all(map(_NUMBER.fullmatch, line.split())):
            raise BoardError("stage.not_numbers", line=number)
        if len(line.split()) != len(wanted):
            raise BoardError("stage.line_length", line=number, count=len(wanted))
    return [list(map(int, line.split())) for line in lines]
