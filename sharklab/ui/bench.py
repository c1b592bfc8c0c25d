"""One board under edit: the draft, and the last valid board that it made."""

from typing import Any, Generic, TypeVar, cast

from sharklab.boards.drafts import Draft, draft_of
from sharklab.problems import AnyProblem
from solvers.messages import BoardError, Message

D = TypeVar("D", bound=Draft)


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

    def edit(self, draft: D) -> None:
        self.draft = draft
        try:
            self.board, self.error = draft.board(), None
        except BoardError as error:
            self.error = error.message

    def load(self, board: Any) -> None:
        self.edit(cast("D", draft_of(board)))

    def open(self, code: str | None) -> None:
        """Take the board that the address holds. A damaged one leaves the bench as it is."""
        self.code, self.link_error = code, None
        try:
            self.load(self.default if code is None else self.problem.from_code(code))
        except BoardError as error:
            self.link_error = error.message
