"""What a problem must give. Shared rooms are written against it, and `problems/` fills it in."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from sharklab.base import APP_ROOT
from sharklab.boards.board import B, Board
from sharklab.boards.drafts import Draft
from sharklab.boards.reading import Reading, Scan, read_boards
from sharklab.problem.course import Course
from sharklab.problem.guide import Guide
from sharklab.problem.programs import Programs
from sharklab.problem.questions import Practice
from sharklab.problem.replay import Comparison, HeatScale, Record
from sharklab.problem.rulebook import Mistake, Rulebook
from solvers.messages import Message, message
from solvers.runs import Run

Played = TypeVar("Played", bound=Board, contravariant=True)

FILE = "boards.json"


class Replay(Protocol[Played]):
    """A problem's `replay.py`: runs as records for the player."""

    def record(self, board: Played) -> Record: ...
    def comparison(self, board: Played, mistake: Mistake) -> Comparison: ...
    def heat_scale(self, board: Played) -> HeatScale: ...


class Trace(Protocol[Played]):
    """A problem's `trace.py`: runs as data for scripts, and as a log for people."""

    def data(self, board: Played) -> Mapping[str, object]: ...
    def log_lines(self, board: Played, language: str) -> Iterator[str]: ...


class Trials(Protocol[B]):
    """A problem's `trials.py`: the boards that the judge tries, and how it shrinks one."""

    SMALL_SIDES: Sequence[int]

    def random_board(self, rng: Random, n: int) -> B: ...
    def small_limits(self) -> list[B]: ...

    def handouts(self) -> list[B]:
        """List the boards to hand out besides those that the search picks."""

    def wrong_answers(self, board: B, mistake: Mistake) -> set[int | None]:
        """Give what programs with a mistake print. None among them means anything at all."""

    def weight(self, board: B) -> tuple[int, ...]:
        """Measure a board, so that the lighter of two is the easier to follow."""

    def smaller(self, board: B) -> Iterator[B]:
        """Yield lighter boards made from this one, the boldest cuts first."""

    def summary(self, board: B) -> Message:
        """Describe a board in a few words."""

    def overrun_hints(self, board: B) -> list[Message]:
        """Give the usual cause, if there is one, of getting through small boards but not this."""


class Lesson(NamedTuple, Generic[B]):
    page: str
    mistakes: Collection[str]  # those that it explains
    board: B | None = None  # what its editor opens on, if it has one


@dataclass(frozen=True, eq=False, kw_only=True)
class Problem(Generic[B]):
    folder: Path  # its name is the problem's, in commands and in addresses
    seconds: int  # the contest's time limit for C and C++
    rulebook: Rulebook[B, Run]
    scan: Scan[B]
    to_text: Callable[[B], str]
    to_code: Callable[[B], str]
    from_code: Callable[[str], B]
    draft_of: Callable[[B], Draft[B]]
    replay: Replay[B]
    trace: Trace[B]
    trials: Trials[B]
    own_run: Guide[B]
    practice: Practice[B]
    course: Course[B]
    lessons: Sequence[Lesson[B]]
    cures: Mapping[str, Sequence[str]]  # mistake -> the parts of the solution that get it right
    wrong_program: Callable[[Programs], str]  # the demo in Find my bug
    # The rest is for problems that have it.
    with_start: Callable[[B, int | None, int | None], B] | None = None  # --size and --eaten
    queue_record: Callable[[B, int], Record] | None = None  # one turn's search, pop by pop

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def programs(self) -> Programs:
        return Programs(self.folder / "programs")

    @cached_property
    def samples(self) -> dict[str, B]:
        """The boards in `sample_boards/` by name, in the order of their files' numbers."""
        paths = sorted((APP_ROOT / "sample_boards" / self.name).glob("*.txt"))
        return {
            path.stem.partition("-")[2]: self.one_board(path.read_text("utf-8")) for path in paths
        }

    def stored(self, purpose: str) -> list[B]:
        return [self.from_code(code) for code in stored_codes(self.folder, purpose)]

    def read(
        self, text: str, known: Iterable["AnyProblem"] = (), most_boards: int | None = None
    ) -> Reading[B]:
        """Find the boards in a text. It is refused by name if it is for another `known` problem."""
        others = {other.name: other.scan for other in known if other is not self}
        return read_boards(self.name, self.scan, text, others, most_boards)

    def one_board(self, text: str) -> B:
        """Read a text that is known to begin with a whole board."""
        return self.read(text).boards[0].whole()

    def solve(self, board: B) -> int:
        return self.rulebook.start(board).answer()

    def wrong_title(self, board: B, mistake: Mistake) -> Message:
        """Name a mistake's run on a board, with its answer."""
        answer = self.rulebook.wrong_answer(board, mistake)
        key = "app.wrong_stuck" if answer is None else "app.wrong_run"
        return message(key, mistake=message(f"mistakes.{mistake.name}"), answer=answer)

    def cure(self, mistake: str) -> str:
        return "\n\n".join(map(self.programs.excerpt, self.cures[mistake]))

    def address(self, board: B) -> str:
        """Give the board's page, relative to the app's root."""
        return f"{self.name}?{self.name}={self.to_code(board)}"

    def log(self, board: B, language: str) -> str:
        return "\n".join(self.trace.log_lines(board, language)) + "\n"


AnyProblem = Problem[Any]  # for the places that hold several problems at once


@cache
def stored_codes(folder: Path, purpose: str) -> list[str]:
    """List the codes kept for a purpose, such as a mistake's name or `handouts`."""
    codes: list[str] = json.loads((folder / FILE).read_text(encoding="utf-8"))[purpose]
    return codes
