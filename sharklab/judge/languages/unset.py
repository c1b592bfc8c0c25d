"""Shows which variables of a C or C++ program are used before they are given a value.

Each local variable that has no initialiser is filled with zeros, so a run is the same anywhere.
One is named only if the program does something else when it is filled with ones.
"""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import NamedTuple

from sharklab.judge.results import Hazard, Result

# In a run's environment: the digit that stands for zeros, and then a digit for each variable.
# Both digits take turns at that, since a stray index may read the digits themselves.
FILLS = "SHARKLAB_FILLS"
MOST_VARIABLES = 256
MOST_BOARDS, LONGEST_BOARD = 100, 600  # that are run again; the length is in characters
REPEATS, CONTROLS = 3, 9  # runs with one variable filled with ones, and with none
SECONDS, PATIENCE = 0.25, 10  # for a run with ones, and how many plain runs' time it gets on top
_NOT_CODE = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\#(?:\\\n|.)*"""
)
_TOKEN = re.compile(r"[;{}]|\bfor\s*\(")
_NO_BLOCK = re.compile(r"\b(?:struct|class|union|namespace|extern)\b[^()]*$")
_TYPE = re.compile(
    r"""(?x) \s* (?: (?! (?:return|else|do|goto|delete|throw|using|typedef|static|extern|register
    |thread_local|namespace)\b ) (?:std::)? (?: array<[^;()=]*> \s* | \w+ \s+ ) )+
    (?= \w+ \s* [\[,;=({] )"""
)
_BARE = re.compile(r"\s*(\w+)((?:\s*\[[^\]]*\])*)(?=\s*[,;])")
_FILL = re.compile(r" sharklab_fill\([^)]*\)")

Rerun = Callable[[str, float], Result]  # the same board, with these FILLS and these seconds


class Declaration(NamedTuple):
    name: str
    line: int
    dimensions: int
    end: int  # of its part of the declaration, in the source


def with_fills(source: str) -> str:
    """Fill each variable where it is declared. Every line keeps its number."""
    for number, (name, _, dimensions, end) in reversed(list(enumerate(_variables(source), 1))):
        fill = f" sharklab_fill({number}, {name}, {name}{'[0]' * dimensions})"
        source = source[:end] + fill + source[end:]
    return source


def without_fills(source: str) -> str:
    return _FILL.sub("", source)


class UnsetSearch:
    """Runs a program's first small boards again, and keeps the variables that it finds."""

    def __init__(self, source: str) -> None:
        self.variables = _variables(source)
        self.found: set[Declaration] = set()
        self.boards_left = MOST_BOARDS

    def added_to(self, result: Result, text: str, rerun: Rerun) -> Result:
        """Search on the board that gave this result. Add all that was found, on any board."""
        if self.boards_left > 0 and len(text) <= LONGEST_BOARD:
            self.boards_left -= MOST_BOARDS // 2 if result.overran else 1
            self.found |= self._search(result, rerun)
        unset = sorted(Hazard("unset", each.line, each.name) for each in self.found)
        return result._replace(hazards=(*result.hazards, *unset))

    def _search(self, plain: Result, rerun: Rerun) -> set[Declaration]:
        seconds = SECONDS + (0 if plain.overran else PATIENCE * plain.seconds)

        def differs(chosen: Collection[Declaration], turn: int = 0) -> bool:
            zeros, ones = ("1", "0") if turn % 2 else ("0", "1")
            fills = zeros + "".join(ones if each in chosen else zeros for each in self.variables)
            return _outcome(rerun(fills, seconds)) != _outcome(plain)

        # An index outside one array may reach another, which is then not at fault.
        suspects = [each for each in self.variables if not (plain.hazards and each.dimensions)]
        suspects = [each for each in suspects if each not in self.found]
        if not suspects or not differs(suspects):
            return set()
        found = {each for each in suspects if all(differs([each], n) for n in range(REPEATS))}
        if any(differs([], n) for n in range(CONTROLS)):  # it goes by something else, as by chance
            self.boards_left, found = 0, set()
        return found


def _outcome(result: Result) -> object:
    return "overrun" if result.overran else (result.fault, result.lines)


def _variables(source: str) -> list[Declaration]:
    code = _NOT_CODE.sub(lambda found: re.sub(".", " ", found[0]), source)
    variables = (
        Declaration(bare[1], code.count("\n", 0, bare.start(1)) + 1, bare[2].count("["), bare.end())
        for start in _statements_in_functions(code)
        if (kind := _TYPE.match(code, start))
        for part in _parts(code, kind.end())
        if (bare := _BARE.match(code, part))
    )
    return list(islice(variables, MOST_VARIABLES))


def _statements_in_functions(code: str) -> Iterator[int]:
    """Yield where each statement starts. Those of a type or a namespace are left out."""
    is_block, start = [], 0
    for token in _TOKEN.finditer(code):
        if token[0] == "{":
            is_block.append(not _NO_BLOCK.search(code, start, token.start()))
        elif token[0] == "}":
            del is_block[-1:]
        start = token.end()
        if is_block and is_block[-1]:
            yield start


def _parts(code: str, start: int) -> Iterator[int]:
    """Yield where each variable of a declaration starts."""
    yield start
    depth = 0
    for at in range(start, len(code)):
        depth += (code[at] in "([{") - (code[at] in ")]}")
        if code[at] == ";" or depth < 0:
            return
        if code[at] == "," and not depth:
            yield at + 1
