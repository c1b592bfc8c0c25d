"""One board under edit: the draft, and the last valid board that it made."""

from collections import deque
from typing import Any, Generic, TypeVar, cast

from sharklab.boards.drafts import Draft, draft_of
from sharklab.problems import AnyProblem
from solvers.messages import BoardError, Message

D = TypeVar("D", bound=Draft)
MOST_UNDONE = 100


class Bench(Generic[D]):
    def __init__(self, name: str, problem: AnyProblem, default: Any) -> None:
        self.name = name  # also its parameter in the address
        self.problem = problem
        self.default = default
        self.board = default
        self.draft = cast("D", draft_of(default))
        self.error: Message | None = None
        self.code: str | None = None  # what the address holds; None until the first edit
        self.link_error: Message | None = None
        self.came_by_link = False
        self.past: deque[tuple[D, Any]] = deque(maxlen=MOST_UNDONE)  # each with its valid board
        self.future: deque[tuple[D, Any]] = deque()

    def edit(self, draft: D) -> None:
        if draft != self.draft:
            self.past.append((self.draft, self.board))
            self.future.clear()
        self._take(draft)

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def _travel(self, source: deque[tuple[D, Any]], behind: deque[tuple[D, Any]]) -> None:
        if source:
            behind.append((self.draft, self.board))
            draft, self.board = source.pop()
            self._take(draft)

    def _take(self, draft: D) -> None:
        self.draft = draft
        try:
            self.board, self.error = draft.board(), None
        except BoardError as error:
            self.error = error.message

    def load(self, board: Any) -> None:
        self.edit(cast("D", draft_of(board)))

    def open(self, code: str | None) -> None:
        """Take the board that the address holds. A damaged one leaves the bench as it is."""
        self.code, self.link_error, self.came_by_link = code, None, code is not None
        try:
            self.load(self.default if code is None else self.problem.from_code(code))
        except BoardError as error:
            self.link_error = error.message
