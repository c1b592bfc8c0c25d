"""The moments of a run that are worth asking about, and a learner's way through them."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, Protocol, TypeVar

from sharklab.boards.board import B, Board
from solvers.grid import Cell
from solvers.messages import Message, message

MOST_OF_A_KIND = 4
MOST_PLAIN = 3

Asked = TypeVar("Asked", bound=Board, contravariant=True)


class Moment(NamedTuple):
    turn: int  # the meals or seconds that have passed
    kind: str  # what is special about it, or `plain`
    answer: Cell
    shark: int = 0  # the one asked about, where there are several
    rival: int = 0  # the one that drives it out


class Practice(Hashable, Protocol[Asked]):
    """A problem's `practice.py`."""

    def moments(self, board: Asked) -> Iterator[Moment]:
        """Yield one question for each turn of the run."""

    def question(self, moment: Moment) -> Message:
        """Put the moment's question into words."""

    def remarks(self, moment: Moment) -> list[Message]:
        """Say what the player's frame does not, once it is answered."""

    def ruled_out(self, board: Asked, moment: Moment, guess: Cell) -> Message:
        """Name the rule that a wrong guess breaks."""


@lru_cache(maxsize=64)
def questions(practice: Practice[B], board: B) -> list[Moment]:
    """Pick the first few moments of each kind, or else the run's first plain moves."""
    by_kind: dict[str, list[Moment]] = {}
    for moment in practice.moments(board):
        by_kind.setdefault(moment.kind, []).append(moment)
    plain = by_kind.pop("plain", [])[:MOST_PLAIN]
    special = [moment for alike in by_kind.values() for moment in alike[:MOST_OF_A_KIND]]
    return sorted(special or plain, key=lambda moment: moment.turn)


class Response(NamedTuple):
    """The first thing that a learner did with a question."""

    is_right: bool
    wrong_cell: Cell | None = None  # a miss with no cell was skipped


class Attempt(Generic[B]):
    def __init__(self, practice: Practice[B], board: B, questions: Sequence[Moment]) -> None:
        self.practice, self.board, self.questions = practice, board, questions
        self.marks: list[bool] = []  # for each question that is over: right at the first try?
        self.responses: list[Response] = []  # also for an open question that has been tried
        self.index = 0
        self.wrong: list[Cell] = []
        self.skipped = False

    @property
    def moment(self) -> Moment | None:
        return self.questions[self.index] if self.index < len(self.questions) else None

    @property
    def is_open(self) -> bool:
        return self.moment is not None and len(self.marks) == self.index

    def replay(self, answers: Iterable[str]) -> None:
        """Take answers in order: `skip`, `next`, or a cell's number. Others change nothing."""
        n = self.board.n
        cells = {str(number): divmod(number, n) for number in range(n * n)}
        for answer in answers:
            if answer in cells:
                self.guess(cells[answer])
            elif answer == "skip":
                self.skip()
            elif answer == "next":
                self.advance()

    def guess(self, cell: Cell) -> None:
        if not (self.moment and self.is_open):
            return
        if not self.wrong:
            is_right = cell == self.moment.answer
            self.responses.append(Response(is_right, None if is_right else cell))
        if cell == self.moment.answer:
            self.marks.append(not self.wrong)
        else:
            self.wrong = [earlier for earlier in self.wrong if earlier != cell]
            self.wrong.append(cell)

    def skip(self) -> None:
        if self.is_open:
            if not self.wrong:
                self.responses.append(Response(False))
            self.marks.append(False)
            self.skipped = True

    def advance(self) -> None:
        if self.moment and not self.is_open:
            self.index, self.wrong, self.skipped = self.index + 1, [], False

    def sentences(self) -> list[Message]:
        moment, total = self.moment, len(self.questions)
        if not moment:
            key = "quiz.done" if total else "quiz.nothing"
            return [message(key, right=sum(self.marks), total=total)]
        if not self.is_open:
            mark = message("quiz.shown" if self.skipped else "quiz.right", cell=moment.answer)
            return [mark, *self.practice.remarks(moment)]
        if self.wrong:
            rule = self.practice.ruled_out(self.board, moment, self.wrong[-1])
            return [rule, message("quiz.try_again")]
        number = message("quiz.number", number=self.index + 1, total=total)
        return [number, self.practice.question(moment)]
