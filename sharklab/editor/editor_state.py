"""One board under edit: the draft, and the last valid board that it made."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from sharklab.boards.board import B
from sharklab.boards.drafts import Draft
from sharklab.boards.reading.found import Found
from sharklab.problem import AnyProblem, Problem
from solvers.messages import BoardError, Message

TABS = ("text", "random")
MOST_UNDONE = 100
MOST_BOARDS = 200  # in one text, since everyone waits while the server reads it

Offer = Callable[[AnyProblem, Sequence[Any]], None]  # shows what else several boards are good for


@dataclass
class Pasted(Generic[B]):
    """A text that was read. It stays on show while the draft is the one that it left."""

    text: str
    draft: Draft[B]
    boards: list[Found[B]] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    error: BoardError | None = None
    picked: int = 0

    @property
    def refusal(self) -> Message | None:
        """Why the picked board was not opened."""
        return self.error.message if self.error else self.boards[self.picked].error

    @property
    def has_remarks(self) -> bool:
        """Whether the text was more than one board in judge format."""
        return len(self.boards) > 1 or any(f.notes or f.stated is not None for f in self.boards)


class EditorState(Generic[B]):
    def __init__(
        self,
        name: str,
        problem: Problem[B],
        default: B,
        known: Collection[AnyProblem],
        offer: Offer,
    ) -> None:
        self.name = name  # also its parameter in the address
        self.problem = problem
        self.known = known  # every problem, to say when a text is for another
        self.offer = offer
        self.default = default
        self.board = default
        self.draft = problem.draft_of(default)
        self.error: Message | None = None
        self.code: str | None = None  # what the address holds; None until the first edit
        self.board_in_address = default
        # What it held before the last edits, and until when. A browser that is behind sends these.
        self.late_codes: dict[str | None, float] = {}
        self.link_error: Message | None = None
        self.came_by_link = False
        self.tab = ""  # none, while the tools are folded
        self.is_loaded = True  # the draft is a whole new board, and not an edit of the last one
        # Each draft with its last valid board.
        self.past: deque[tuple[Draft[B], B]] = deque(maxlen=MOST_UNDONE)
        self.future: deque[tuple[Draft[B], B]] = deque()
        self._left_behind: tuple[str | None, Draft[B]] | None = None
        self._pasted: Pasted[B] | None = None

    def edit(self, draft: Draft[B]) -> None:
        """Take a changed draft, as one step that can be undone."""
        if draft != self.draft:
            self.begin_step()
        self.amend(draft)

    def begin_step(self) -> None:
        """Make the draft as it stands the one that Undo returns to."""
        self.past.append((self.draft, self.board))
        self.future.clear()

    def amend(self, draft: Draft[B]) -> None:
        """Take a changed draft as part of the last step."""
        self.draft, self.is_loaded = draft, False
        try:
            self.board, self.error = draft.board(), None
        except BoardError as error:
            self.error = error.message

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def _travel(self, source: deque[tuple[Draft[B], B]], behind: deque[tuple[Draft[B], B]]) -> None:
        if source:
            behind.append((self.draft, self.board))
            draft, self.board = source.pop()
            self.amend(draft)

    def load(self, board: B) -> None:
        self.link_error = None
        self.edit(self.problem.draft_of(board))
        self.is_loaded = True

    def open(self, code: str | None) -> None:
        """Take the board that the address holds. A damaged one leaves the editor as it is."""
        left, has_own_draft = (self.code, self.draft), self.has_own_draft
        self.code, self.came_by_link = code, code is not None
        self.late_codes.clear()
        try:
            self.load(self.default if code is None else self.problem.from_code(code))
        except BoardError as error:
            self.link_error = error.message
        self.board_in_address = self.board
        # The address cannot hold a draft, so Back and then Forward would lose it.
        if self._left_behind and self._left_behind[0] == code:
            self.amend(self._left_behind[1])
        self._left_behind = left if has_own_draft else None

    @property
    def has_own_draft(self) -> bool:
        """Whether the draft holds more than the last valid board does."""
        return bool(self.error or self.draft.waiting)

    @property
    def pasted(self) -> Pasted[B] | None:
        return self._pasted if self._pasted and self._pasted.draft == self.draft else None

    @property
    def refusal(self) -> Message | None:
        """Why the text in the box is not the editor's board."""
        return self.pasted.refusal if self.pasted else None

    @property
    def out_of_date(self) -> Message | None:
        """Why what the open tab shows is not the editor's board."""
        return (self.refusal if self.tab == "text" else None) or self.error

    def read(self, text: str) -> Pasted[B]:
        """Find the boards in a text, and pick the first whole one. The editor is not changed."""
        pasted = Pasted(text, self.draft)
        try:
            pasted.boards, pasted.notes = self.problem.read(text, self.known, MOST_BOARDS)
        except BoardError as error:
            pasted.error = error
        pasted.picked = next((at for at, found in enumerate(pasted.boards) if found.board), 0)
        return pasted

    def show(self, pasted: Pasted[B]) -> None:
        """Put a text on show, and load its picked board if that is whole."""
        if not pasted.refusal:
            self.load(pasted.boards[pasted.picked].whole())
        pasted.draft, self._pasted = self.draft, pasted
