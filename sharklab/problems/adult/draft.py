"""An Adult Shark board while it is being edited."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple, Self

from sharklab.boards.board import rows_text
from sharklab.boards.drafts import Draft, Entries, Entry, Look, entry_from, number_from
from solvers.adult.board import MAX_K, AdultBoard
from solvers.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, is_within
from solvers.messages import Message, message

FACINGS, LINES = "facings", "lines"  # the tables beside the grid
CLOCKWISE: dict[Entry, int] = {UP: RIGHT, RIGHT: DOWN, DOWN: LEFT, LEFT: UP}
MOST_NAMED = 8


class Habits(NamedTuple):
    """One shark's facing and its four preference lines."""

    facing: Entry = UP
    lines: Entries = (tuple(Direction),) * 4

    def with_choices(self, line: int, choices: Mapping[int, Entry]) -> "Habits":
        """Change a line by rank. A single direction swaps with the old one, so none repeats."""
        order = list(self.lines[line])
        for rank, direction in choices.items():
            if len(choices) == 1 and direction is not None and direction in order:
                order[order.index(direction)] = order[rank]
            order[rank] = direction
        return self._replace(lines=(*self.lines[:line], tuple(order), *self.lines[line + 1 :]))


@dataclass(frozen=True)
class AdultDraft(Draft[AdultBoard]):
    k: int
    habits: Mapping[int, Habits]  # by number, also for sharks that are off the board

    brushes = ("place", "turn", "remove")

    @classmethod
    def of(cls, board: AdultBoard) -> Self:
        habits = map(Habits, board.facings, board.preferences)
        return cls(board.cells, board.k, dict(enumerate(habits, 1)))

    @cached_property
    def sharks(self) -> list[int]:
        return _shark_numbers(self.entries().values())

    def habits_of(self, shark: int) -> Habits:
        return self.habits.get(shark, Habits())

    def with_habits(self, changes: Mapping[int, Habits]) -> Self:
        return replace(self, habits={**self.habits, **changes})

    def table(self, name: str) -> Entries:
        if name == FACINGS:
            return (tuple(self.habits_of(shark).facing for shark in self.sharks),)
        if name == LINES:
            return tuple(line for shark in self.sharks for line in self.habits_of(shark).lines)
        return super().table(name)

    def with_entries(self, table: str, entries: Mapping[Cell, Entry]) -> Self:
        if table not in (FACINGS, LINES):
            return super().with_entries(table, entries)
        rows = self.table(table)
        changes: dict[int, dict[int, Entry]] = {}  # row -> column -> entry
        for (row, column), entry in entries.items():
            if 0 <= row < len(rows) and 0 <= column < len(rows[row]):
                changes.setdefault(row, {})[column] = entry
        habits = {shark: self.habits_of(shark) for shark in self.sharks}
        if table == FACINGS:
            for column, facing in changes.get(0, {}).items():
                shark = self.sharks[column]
                habits[shark] = habits[shark]._replace(facing=facing)
        else:
            for row, choices in changes.items():
                shark = self.sharks[row // 4]
                habits[shark] = habits[shark].with_choices(row % 4, choices)
        return self.with_habits(habits)

    def is_shark(self, entry: Entry) -> bool:
        return bool(entry)

    def board(self) -> AdultBoard:
        habits = [self.habits_of(shark) for shark in self.sharks]
        return AdultBoard(self.cells, self.k, [h.facing for h in habits], [h.lines for h in habits])

    def text(self) -> str:
        heading = (self.n, len(self.sharks), self.k)
        return rows_text([heading, *self.cells, *self.table(FACINGS), *self.table(LINES)])

    def cleared(self) -> Self:
        corners = {(0, 0): 1, (self.n - 1, self.n - 1): 2}
        return replace(self.with_only(self.n, corners), habits={})

    def painted(self, brush: str, cells: Sequence[Cell]) -> Self:
        """Place, turn or remove sharks. A new one takes the lowest free number."""
        entries = self.entries()
        if brush == "remove":
            return self.with_cells(dict.fromkeys(cells, 0))
        if brush == "place":
            numbers = (number for number in count(1) if number not in self.sharks)
            return self.with_cells({cell: next(numbers) for cell in cells if not entries[cell]})
        turned = {}
        for shark in _shark_numbers(entries[cell] for cell in cells):
            habits = self.habits_of(shark)
            turned[shark] = habits._replace(facing=CLOCKWISE.get(habits.facing, UP))
        return self.with_habits(turned)

    def renumbered(self) -> Self:
        """Number the sharks from 1 with no gap, those that are cut off last. Habits go along."""
        in_order = dict.fromkeys([*self.sharks, *_shark_numbers(self.waiting.values())])
        numbers: dict[Entry, int] = {shark: number for number, shark in enumerate(in_order, 1)}
        everything = {**self.entries(), **self.waiting}
        entries = {cell: numbers.get(entry, entry) for cell, entry in everything.items()}
        habits = {numbers[shark]: self.habits_of(shark) for shark in in_order}
        return replace(self.with_only(self.n, entries), habits=habits)

    def look_of(self, entry: Entry) -> Look:
        if not is_within(entry, 1, self.n**2):
            return super().look_of(entry)
        facing = self.habits_of(entry).facing or RIGHT
        return {"shape": "shark", "label": str(entry), "facing": facing}

    def cut_off_notes(self) -> list[Message]:
        sharks = _shark_numbers(self.waiting.values())
        named = ", ".join(map(str, sharks[:MOST_NAMED])) + ("…" if sharks[MOST_NAMED:] else "")
        return [message("editor.cut_off_sharks", count=len(sharks), sharks=named)] if sharks else []

    def settings(self) -> dict[str, object]:
        habits = [[shark, facing, lines] for shark, (facing, lines) in self.habits.items()]
        return {"k": self.k, "habits": habits}

    def with_settings(self, data: object) -> Self:
        match data:
            case {"k": k, "habits": list(stored)}:
                habits = dict(map(_numbered_habits, stored))
                return replace(self, k=number_from(k, 1, MAX_K), habits=habits)
        raise ValueError("not an Adult Shark draft")


def _shark_numbers(entries: Iterable[Entry]) -> list[int]:
    return sorted({entry for entry in entries if isinstance(entry, int) and entry > 0})


def _numbered_habits(data: object) -> tuple[int, Habits]:
    match data:
        case [int(shark), facing, [*lines]] if len(lines) == len(Direction):
            return shark, Habits(entry_from(facing), tuple(map(_line, lines)))
    raise ValueError("not a shark's habits")


def _line(data: object) -> tuple[Entry, ...]:
    match data:
        case [*codes] if len(codes) == len(Direction):
            return tuple(map(entry_from, codes))
    raise ValueError("not a preference line")
