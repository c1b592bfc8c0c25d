"""A board while it is being edited, and as the browser stores it (see docs/reference.md).

A draft may break any rule; `board()` says which.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Generic, NotRequired, Self, TypedDict

from sharklab.boards.board import B
from solvers.grid import MAX_N, MIN_N, Cell, grid_of, is_within
from solvers.messages import Message

Entry = int | float | None  # what a table's cell can hold
Entries = tuple[tuple[Entry, ...], ...]

GRID = "grid"  # the table that every draft has

LARGEST_ENTRY = 10**15  # a table holds floats, which are exact up to here


class Look(TypedDict):
    """How the player draws one entry."""

    shape: str
    label: str
    facing: NotRequired[float]


@dataclass(frozen=True)
class Draft(ABC, Generic[B]):
    cells: Entries
    # What a smaller N left outside the grid.
    cut_off: Mapping[Cell, Entry] = field(default_factory=dict, kw_only=True)

    brushes: ClassVar[tuple[str, ...]]

    @abstractmethod
    def is_shark(self, entry: Entry) -> bool:
        """Tell whether an entry is one that a board has only once."""

    @abstractmethod
    def board(self) -> B:
        """Give the valid board, or raise BoardError."""

    @abstractmethod
    def text(self) -> str:
        """Lay the draft out as its board would be."""

    @abstractmethod
    def cleared(self) -> Self:
        """Give a draft with as little as a valid board of this size can hold."""

    @abstractmethod
    def painted(self, brush: str, cells: Sequence[Cell]) -> Self:
        """Give the draft after one stroke of one of `brushes`."""

    @abstractmethod
    def cut_off_notes(self) -> list[Message]:
        """Say what is outside the grid."""

    @abstractmethod
    def settings(self) -> dict[str, object]:
        """Give all but the grid, as JSON data."""

    @abstractmethod
    def with_settings(self, data: object) -> Self:
        """Put back what `settings` gave. Raises ValueError for data of another shape."""

    @property
    def biggest(self) -> int:
        """The number that one more shark would get, if sharks have numbers."""
        return sum(map(self.is_shark, self.entries().values())) + 1

    @property
    def n(self) -> int:
        return len(self.cells)

    @property
    def waiting(self) -> dict[Cell, Entry]:
        """What a larger N brings back. A cut-off shark that has been typed again is not."""
        typed_again = set(filter(self.is_shark, self.entries().values()))
        return {cell: entry for cell, entry in self.cut_off.items() if entry not in typed_again}

    def look_of(self, entry: Entry) -> Look:
        """Say how to draw an entry while the draft is invalid, and so has no run to draw."""
        return {"shape": "same", "label": "?" if entry is None else str(entry)[:3]}

    def table(self, name: str) -> Entries:
        """Give the rows of one of the draft's tables, or none for an unknown name."""
        return self.cells if name == GRID else ()

    def has_cell(self, table: str, cell: Cell) -> bool:
        rows, (row, column) = self.table(table), cell
        return 0 <= row < len(rows) and 0 <= column < len(rows[row])

    def with_entries(self, table: str, entries: Mapping[Cell, Entry]) -> Self:
        """Change cells of one table. Those that the table does not have are passed over."""
        return self.with_cells(entries) if table == GRID else self

    def with_cells(self, changes: Mapping[Cell, Entry]) -> Self:
        rows = (
            tuple(changes.get((r, c), entry) for c, entry in enumerate(row))
            for r, row in enumerate(self.cells)
        )
        return replace(self, cells=tuple(rows))

    def resized(self, n: int) -> Self:
        return self.with_only(n, {**self.waiting, **self.entries()})

    def with_only(self, n: int, entries: Mapping[Cell, Entry]) -> Self:
        """Make an N×N grid that holds just these entries. Those that do not fit are cut off."""
        outside = {cell: entry for cell, entry in entries.items() if max(cell) >= n and entry}
        return replace(self, cells=grid_of(n, {}), cut_off=outside).with_cells(entries)

    def cells_of(self, wanted: Entry) -> list[Cell]:
        return [cell for cell, entry in self.entries().items() if entry == wanted]

    def entries(self) -> dict[Cell, Entry]:
        return {(r, c): entry for r, row in enumerate(self.cells) for c, entry in enumerate(row)}


def draft_data(draft: Draft[B]) -> dict[str, object]:
    everything = {**draft.entries(), **draft.cut_off}
    entries = [[row, column, entry] for (row, column), entry in everything.items() if entry != 0]
    return {"n": draft.n, "entries": entries, "settings": draft.settings()}


def draft_from_data(like: Draft[B], data: object) -> Draft[B]:
    """Build a draft of the same problem as `like`. Raises ValueError for data of another shape."""
    match data:
        case {"n": n, "entries": list(stored), "settings": settings}:
            entries = dict(map(_placed_entry, stored))
            return like.with_only(number_from(n, MIN_N, MAX_N), entries).with_settings(settings)
    raise ValueError("not a draft")


def _placed_entry(data: object) -> tuple[tuple[int, int], Entry]:
    match data:
        case [row, column, entry]:
            cell = number_from(row, 0, MAX_N - 1), number_from(column, 0, MAX_N - 1)
            return cell, entry_from(entry)
    raise ValueError("not an entry with its cell")


def number_from(value: object, low: int, high: int) -> int:
    if not is_within(value, low, high):
        raise ValueError("not a number in range")
    return int(value)


def entry_from(value: object) -> Entry:
    """Read what a browser sent for a cell. Whole numbers become `int`; a non-number is blank."""
    if not isinstance(value, int | float) or not abs(value) < LARGEST_ENTRY:
        return None
    return int(value) if value == int(value) else value
