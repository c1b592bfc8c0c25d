"""A running program's variables, flattened to the whole numbers in them."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from solvers.grid import Cell

DEEPEST = 5
MOST_NUMBERS = 20_000  # in one variable
SMALL = 15  # numbers in a variable that describes one thing; a grid has more
INDEX, PAIR = "[{}]", "[{}, {}]"  # stand in a pattern for any index, and for any key (row, column)

Path = tuple[int | Cell | str, ...]  # text is spelt as in code: ".size" or "['size']"


class Variable(NamedTuple):
    function: str  # empty for a global
    name: str


class Place(NamedTuple):
    """A number in a variable, or with INDEX or PAIR in its path a column or a grid of them."""

    variable: Variable
    path: Path

    def spelt(self, *indexes: int) -> str:
        """Write it as the program would. A pattern stops at its last index."""
        parts = [part if isinstance(part, str) else f"[{part}]" for part in self.path]
        while indexes and parts[-1] not in (INDEX, PAIR):
            parts.pop()
        return self.variable.name + "".join(parts).format(*indexes)

    @property
    def container(self) -> str:
        """Write what holds the whole column or grid."""
        open_at = next(at for at, part in enumerate(self.path) if part in (INDEX, PAIR))
        return Place(self.variable, self.path[:open_at]).spelt()


class Contents:
    """The numbers in one value: by their paths, and grouped into columns and grids."""

    def __init__(self, value: object) -> None:
        self.numbers: dict[Path, int] = {}
        self.is_set = isinstance(value, set | frozenset)  # so its indexes are not the program's
        self.add(value, ())

    def add(self, value: object, path: Path) -> None:
        if isinstance(value, int):
            self.numbers[path] = int(value)
        elif len(path) < DEEPEST and len(self.numbers) < MOST_NUMBERS:
            for key, child in _children(value):
                self.add(child, (*path, key))

    @cached_property
    def columns(self) -> dict[Path, dict[int, int]]:
        """Group the numbers whose paths differ only in their first index."""
        found: dict[Path, dict[int, int]] = {}
        for path, number in self.numbers.items():
            for at, index in enumerate(path):
                if isinstance(index, int):
                    found.setdefault((*path[:at], INDEX, *path[at + 1 :]), {})[index] = number
                    break
        return found

    @cached_property
    def grids(self) -> dict[Path, dict[Cell, int]]:
        """Group the numbers whose paths differ only in two indexes in a row, or in a pair."""
        found: dict[Path, dict[Cell, int]] = {}
        for path, number in self.numbers.items():
            for at, (key, following) in enumerate(zip(path, (*path[1:], None), strict=False)):
                if isinstance(key, tuple):
                    found.setdefault((*path[:at], PAIR, *path[at + 1 :]), {})[key] = number
                elif isinstance(key, int) and isinstance(following, int):
                    pattern = (*path[:at], INDEX, INDEX, *path[at + 2 :])
                    found.setdefault(pattern, {})[key, following] = number
        return found


def _children(value: object) -> Iterable[tuple[int | Cell | str, object]]:
    if isinstance(value, list | tuple | deque):
        return enumerate(value)
    if isinstance(value, set | frozenset):
        return enumerate(sorted(item for item in value if isinstance(item, int)))
    if isinstance(value, dict):
        return _entries(value)
    if type(value).__module__ != "__main__":  # only the program's own classes are opened
        return ()
    return [(f".{name}", getattr(value, name, None)) for name in _attributes(value)]


def _attributes(value: object) -> Iterable[str]:
    """Name an object's own attributes, and the numbers that its class gives as defaults."""
    own = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    shared = vars(type(value)).items()
    defaults = (name for name, each in shared if isinstance(each, int) and name[:2] != "__")
    return dict.fromkeys([*own, *defaults])


def _entries(table: Mapping[object, object]) -> Iterator[tuple[int | Cell | str, object]]:
    for key, child in table.items():
        match key:
            case int():
                yield key, child
            case (int(row), int(column)):
                yield (row, column), child
            case str() if key.isidentifier():
                yield f"[{key!r}]", child


class Scope(dict[Variable, Contents]):
    """Every variable that a program has at one moment."""

    def number(self, place: Place) -> int | None:
        contents = self.get(place.variable)
        return contents.numbers.get(place.path) if contents else None

    @cached_property
    def holders(self) -> dict[int, list[Place]]:
        """List, for each number, the places in small variables that hold it."""
        found: dict[int, list[Place]] = {}
        for variable, contents in self.items():
            if len(contents.numbers) <= SMALL and not contents.is_set:
                for path, number in contents.numbers.items():
                    found.setdefault(number, []).append(Place(variable, path))
        return found

    def column(self, place: Place) -> dict[int, int]:
        contents = self.get(place.variable)
        return contents.columns.get(place.path, {}) if contents else {}

    def columns(self) -> Iterator[tuple[Place, dict[int, int]]]:
        for variable, contents in self.items():
            for pattern, column in contents.columns.items():
                yield Place(variable, pattern), column

    def grids(self) -> Iterator[tuple[Place, dict[Cell, int]]]:
        for variable, contents in self.items():
            for pattern, grid in contents.grids.items():
                yield Place(variable, pattern), grid
