"""What a stroke of each brush does to a draft."""

from collections.abc import Sequence
from itertools import count

from sharklab.boards.drafts import AdultDraft, BabyDraft, Entry
from solvers.baby.board import BIGGEST_FISH, SHARK
from solvers.grid import DOWN, LEFT, RIGHT, UP, Cell

FISH = {str(size): size for size in range(1, BIGGEST_FISH + 1)}
BABY_BRUSHES = (*FISH, "water", "shark")
ADULT_BRUSHES = ("place", "turn", "remove")
CLOCKWISE: dict[Entry, int] = {UP: RIGHT, RIGHT: DOWN, DOWN: LEFT, LEFT: UP}


def paint_baby(draft: BabyDraft, brush: str, cells: Sequence[Cell]) -> BabyDraft:
    """The shark's brush moves it. The others go round it, so a stroke keeps a board valid."""
    sharks = draft.cells_of(SHARK)
    if brush == "shark":
        return draft.with_cells({**dict.fromkeys(sharks, 0), cells[-1]: SHARK})
    spared = sharks if len(sharks) == 1 else []
    return draft.with_cells({cell: FISH.get(brush, 0) for cell in cells if cell not in spared})


def paint_adult(draft: AdultDraft, brush: str, cells: Sequence[Cell]) -> AdultDraft:
    """A new shark takes the lowest free number, so removing one and placing it again moves it."""
    entries, sharks = draft.entries(), draft.sharks
    if brush == "remove":
        return draft.with_cells(dict.fromkeys(cells, 0))
    if brush == "place":
        numbers = (number for number in count(1) if number not in sharks)
        return draft.with_cells({cell: next(numbers) for cell in cells if not entries[cell]})
    touched = {entries[cell] for cell in cells}
    habits = {shark: draft.habits_of(shark) for shark in sharks if shark in touched}
    turned = {s: old._replace(facing=CLOCKWISE.get(old.facing, UP)) for s, old in habits.items()}
    return draft.with_habits(turned)
