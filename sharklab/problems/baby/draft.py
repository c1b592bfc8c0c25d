"""A Baby Shark board while it is being edited."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from sharklab.boards.board import rows_text
from sharklab.boards.drafts import Draft, Entry, Look, number_from
from sharklab.problems.baby.formats import heading
from solvers.baby.board import BIGGEST_FISH, MAX_START_SIZE, SHARK, START_SIZE, BabyBoard
from solvers.grid import RIGHT, Cell
from solvers.messages import Message, message

FISH_BRUSHES = {str(size): size for size in range(1, BIGGEST_FISH + 1)}
SIZE_LIMITS = (1, MAX_START_SIZE)
EATEN_LIMITS = (0, MAX_START_SIZE - 1)


@dataclass(frozen=True)
class BabyDraft(Draft[BabyBoard]):
    size: int
    eaten: int

    brushes = (*FISH_BRUSHES, "water")

    @classmethod
    def of(cls, board: BabyBoard) -> Self:
        return cls(board.cells, board.size, board.eaten)

    def board(self) -> BabyBoard:
        return BabyBoard(self.cells, self.size, self.eaten)

    def is_shark(self, entry: Entry) -> bool:
        return entry == SHARK

    def text(self) -> str:
        return heading(self.n, self.size, self.eaten) + rows_text(self.cells)

    def cleared(self) -> Self:
        start = next(iter(self.cells_of(SHARK)), (0, 0))
        return replace(self.with_only(self.n, {start: SHARK}), size=START_SIZE, eaten=0)

    def painted(self, brush: str, cells: Sequence[Cell]) -> Self:
        """Paint cells, but for the only shark's."""
        sharks = self.cells_of(SHARK)
        spared = sharks if len(sharks) == 1 else []
        fish = FISH_BRUSHES.get(brush, 0)
        return self.with_cells({cell: fish for cell in cells if cell not in spared})

    def look_of(self, entry: Entry) -> Look:
        if entry == SHARK:
            return {"shape": "shark", "label": "", "facing": RIGHT}
        return super().look_of(entry)

    def cut_off_notes(self) -> list[Message]:
        sharks = [cell for cell, entry in self.waiting.items() if entry == SHARK]
        notes = [message("editor.cut_off_shark", cell=cell) for cell in sharks]
        if fish := len(self.waiting) - len(sharks):
            notes.append(message("editor.cut_off_fish", count=fish))
        return notes

    def settings(self) -> dict[str, object]:
        return {"size": self.size, "eaten": self.eaten}

    def with_settings(self, data: object) -> Self:
        match data:
            case {"size": size, "eaten": eaten}:
                size, eaten = number_from(size, *SIZE_LIMITS), number_from(eaten, *EATEN_LIMITS)
                return replace(self, size=size, eaten=eaten)
        raise ValueError("not a Baby Shark draft")
