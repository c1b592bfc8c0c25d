"""Where the answer stands in an output that also holds labels or debug prints."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

LEAST_VALUES = 3  # different right answers that a place must hold, to be more than luck
_NUMBER = re.compile(r"(?<![0-9.])[-+]?[0-9]{1,18}(?![0-9]|\.[0-9])")


class AnswerPlace(NamedTuple):
    label: str  # what the line has before its first number
    lines: int  # how many have that label, so that what a loop prints has no steady place
    line: int  # among those
    number: int  # among that line's numbers


class Spot(NamedTuple):
    value: int
    line: str


def usual_spot(lines: Sequence[str]) -> Spot | None:
    """Find the last line's only number, or failing that the only line that is just a number."""
    if len(numbers := _NUMBER.findall(lines[-1])) == 1:
        return Spot(int(numbers[0]), lines[-1])
    bare = [Spot(int(line), line) for line in lines if _NUMBER.fullmatch(line)]
    return bare[0] if len(bare) == 1 else None


def spots(lines: Sequence[str]) -> dict[AnswerPlace, Spot]:
    """List all the numbers in an output, by their places."""
    by_label: dict[str, list[str]] = defaultdict(list)
    for line in lines:
        by_label[_NUMBER.split(line)[0]].append(line)
    return {
        AnswerPlace(label, len(alike), row, column): Spot(int(number), line)
        for label, alike in by_label.items()
        for row, line in enumerate(alike)
        for column, number in enumerate(_NUMBER.findall(line))
    }


def mostly_right_place(outputs: Sequence[tuple[Sequence[str], int]]) -> AnswerPlace | None:
    """Find a place that is right in most outputs, and more often than the usual spot.

    Each output comes with its right answer.
    """
    hits: dict[AnswerPlace, list[int]] = defaultdict(list)
    usual_hits = 0
    for lines, right in outputs:
        usual_hits += bool((usual := usual_spot(lines)) and usual.value == right)
        for place, spot in spots(lines).items():
            if spot.value == right:
                hits[place].append(right)
    best = max(hits, key=lambda place: len(hits[place]), default=None)
    if best is None or len(set(hits[best])) < LEAST_VALUES:
        return None
    return best if len(hits[best]) > max(usual_hits, len(outputs) / 2) else None
