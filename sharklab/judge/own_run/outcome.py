"""What came of reading one program's run on one board."""

from collections.abc import Sequence
from typing import NamedTuple

from sharklab.problem.replay import Comparison
from solvers.messages import Message


class FirstWrong(NamedTuple):
    step: int  # a meal or a second
    line: int | None = None  # the line that wrote the wrong value
    variable: str | None = None


class OwnRun(NamedTuple):
    sentences: Sequence[Message]  # the first difference, or how to have the run read
    first_wrong: FirstWrong | None = None
    comparison: Comparison | None = None  # the own run beside the right one, if it was read
    like: frozenset[str] | None = None  # the mistakes that run just so; None if no value was wrong
    needs_marks: bool = False  # it could not be read, and the program has no print line
