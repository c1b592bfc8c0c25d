"""What a problem tells the judge, so that a program's own run can be read and compared."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from sharklab.boards.board import B, Board
from sharklab.problem.replay import Record
from sharklab.problem.rulebook import Mistake
from sharklab.problem.variables import Place, Scope
from solvers.grid import Cell
from solvers.messages import BoardError, Message, message

Played = TypeVar("Played", bound=Board, contravariant=True)

Value = Any  # of one part of a state; only the part's own problem looks inside
State = dict[str, Value]  # by the part's name. A right state also has its "second".
Ending = Literal["finished", "broke", "unseen"]  # "broke" is a crash or a hang

# How a program may count cells: (the first number, whether the column is printed first).
WAYS_TO_COUNT = ((0, False), (1, False), (0, True), (1, True))
_NUMBER = re.compile(r"-?[0-9]{1,9}")


class Glimpse(NamedTuple, Generic[B]):
    """A program's variables after one step, and what they should hold."""

    board: B
    step: int
    right: State
    scope: Scope


class Reader(Protocol[Played]):
    """One guess at where a program keeps a part of the state. It is hashable."""

    @property
    def places(self) -> Sequence[Place]: ...

    @property
    def counts_from(self) -> int:
        """The number of the program's first row and column."""

    @property
    def quality(self) -> int:
        """Higher for a guess that tells more or assumes less."""

    def read(self, board: Played, step: int, scope: Scope, known: State) -> Value | None:
        """Give the part, or None if it is not there. `known` has the parts read before it."""

    def spelt(self, key: Value) -> str:
        """Write where one entry of the part is, as the program would."""


def unequal(own: Value, right: Value) -> list[Hashable]:
    return [] if own == right else [None]


class Part(NamedTuple, Generic[B]):
    """A part of a state, such as the shark's size or all the smells."""

    name: str
    guesses: Callable[[Sequence[Sequence[Glimpse[B]]]], Iterable[Reader[B]]]  # from some runs
    differences: Callable[[Value, Value], Sequence[Hashable]] = unequal  # the entries' keys
    changes_in_mid_step: bool = False  # so it may look right in mid-step, and be wrong when used
    tells_mistakes: bool = False  # it is the same in all programs that make one mistake
    is_printed: bool = False  # its last value is the answer


class Steps(NamedTuple):
    """A program's own run, as far as it was seen."""

    states: list[State]  # from step 0; a state lacks the parts that were not read
    ending: Ending
    counts_from: int = 0  # the program's first row and column; the states always count from 0


def as_held(cell: Cell, counts_from: int) -> Cell | Message:
    """Write a cell as the program holds it, and also from 0 if that differs."""
    own = cell[0] + counts_from, cell[1] + counts_from
    return message("own_run.from_one", own=own, cell=cell) if counts_from else cell


class Difference(NamedTuple):
    """The first thing in which an own run differs. With no part, one of the two runs has ended."""

    step: int
    part: str = ""
    key: Value = None


class Guide(Protocol[B]):
    """A problem's `own_run/`."""

    PARTS: Sequence[Part[B]]  # first where the sharks are, then what may explain a wrong move
    FIRST_STEP: int  # the number under which a wrong start is reported
    PRINT_LINES: Mapping[str, str]  # by suffix: the statement that marks a step

    def learning_boards(self) -> Sequence[B]:
        """List short runs in which every rule comes into play."""

    def states(self, board: B) -> Iterator[State]:
        """Yield the right state at the start, and after each step."""

    def wrong_runs(self, board: B, mistake: Mistake) -> Sequence[Iterator[State]]:
        """List the states of each form in which programs make a mistake."""

    def next_state(self, board: B, states: Sequence[State]) -> State | None:
        """Play one step by the rules from the last of these states. None if the run ends there.

        Raises StuckError if the rules give no step from such a state.
        """

    def is_plausible(self, board: B, states: Sequence[State]) -> bool:
        """Tell whether the last step is one that a wrong program might well take."""

    def marked_states(self, board: B, output: str, ending: Ending) -> Steps:
        """Read the marks in a program's output, which may be cut short unless it finished.

        Raises BoardError if there are none, or they are not of this board.
        """

    def own_step(
        self, board: B, found: Difference, own: Steps, who: Message, where: Message | str
    ) -> Message:
        """Say what the program holds where it first differs."""

    def right_step(self, board: B, found: Difference, own: State) -> Message:
        """Say what the rules do there, and why."""

    def record(self, board: B, own: Steps, found: Difference | None, printed: int | None) -> Record:
        """Record an own run for the player."""

    def turn_showing(self, found: Difference) -> int:
        """Give the player's turn in which a difference is seen."""


def marked_numbers(output: str, tag: str, least: int) -> list[list[int]]:
    """Give the numbers after each `tag`, whatever stands between them and on other lines."""
    lines = re.findall(rf"{tag}\b((?:(?!{tag})[^\r\n])*)", output)
    marks = [[int(number) for number in _NUMBER.findall(line)] for line in lines]
    if not marks:
        raise BoardError("own_run.no_tag", tag=tag)
    for place, numbers in enumerate(marks, 1):
        if len(numbers) < least:
            raise BoardError("own_run.short_mark", tag=tag, place=place, least=least)
    return marks
