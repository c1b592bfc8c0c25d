"""What the shared rooms know of any problem's board."""

from collections.abc import Hashable, Iterable
from typing import Protocol, TypeVar


class Board(Hashable, Protocol):
    """Frozen and valid."""

    @property
    def n(self) -> int: ...


B = TypeVar("B", bound=Board)


def rows_text(rows: Iterable[Iterable[object]]) -> str:
    """Write exact judge format: one space between numbers, no blank line, no trailing space."""
    lines = (" ".join("?" if entry is None else str(entry) for entry in row) for row in rows)
    return "".join(f"{line}\n" for line in lines)
