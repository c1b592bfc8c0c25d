"""What a problem's course is made of. Its `course/` folder fills this in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from sharklab.boards.board import B
from sharklab.problem.replay import Record
from sharklab.problem.slides import Picture
from solvers.grid import Cell
from solvers.messages import Message

STATEMENT, BY_HAND, WHOLE_RUN, ONWARD = "problem", "by-hand", "whole-run", "onward"

Rows = Sequence[Sequence[int]]  # an output, line by line


class Idea(NamedTuple, Generic[B]):
    """One step that explains, with its figure: one run, or two side by side."""

    name: str
    board: B
    runs: Callable[[], Sequence[Record]]
    titles: Sequence[Message] = ()  # one for each of two runs
    detail: str = ""  # the player's level, if not its usual one


class Case(NamedTuple, Generic[B]):
    """One input of a stage, and the right output."""

    board: B
    text: str
    answer: Rows


class Mismatch(NamedTuple):
    """Where a wrong output first departs from the right one."""

    sentences: list[Message]
    own_cells: Sequence[Cell]  # to ring in the picture of the wrong output
    right_cells: Sequence[Cell]  # and in that of the right one


class Stage(NamedTuple, Generic[B]):
    """A part of the solution that is written and judged by itself.

    `picture` and `difference` get any numbers at all, but always in the answer's shape.
    """

    name: str
    example: Case[B]
    cases: Callable[[], Sequence[Case[B]]]  # the example's board first, then from the smallest up
    picture: Callable[[B, Rows], Picture]
    difference: Callable[[Case[B], Rows], Mismatch]
    if_endless: Message | None = None  # the usual cause of a run that does not end


@dataclass(frozen=True)
class Course(Generic[B]):
    number: int  # the problem's, at the judge that set it
    example: B
    by_hand: B  # the board that the learner plays
    ideas: Sequence[Idea[B]]
    stages: Sequence[Stage[B]]  # those before the whole run, which gets the usual check

    @property
    def stage_names(self) -> list[str]:
        return [*(stage.name for stage in self.stages), WHOLE_RUN]

    @property
    def steps(self) -> list[str]:
        """Name every step in order, as the address does."""
        return [STATEMENT, BY_HAND, *(idea.name for idea in self.ideas), *self.stage_names, ONWARD]

    def step_after(self, step: str) -> str:
        return self.steps[self.steps.index(step) + 1]

    def stage(self, name: str) -> Stage[B] | None:
        return next((stage for stage in self.stages if stage.name == name), None)
