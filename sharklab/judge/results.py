"""What one run of a learner's program came to, and where the answer stands in its output."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

LEAST_VALUES = 3  # different right answers that a place must hold, to be more than luck
_NUMBER = re.compile(r"(?<![0-9.])[-+]?[0-9]{1,18}(?![0-9]|\.[0-9])")

MOST_OUTPUT = 32_000_000  # bytes: room for debug prints of a full board in every second
CHATTY = 1_000_000  # a program that times out after printing this much is printing for ever
MOST_MARKS = 300_000
LONGEST_QUOTE = 200
PROBE_SECONDS = 2.0
MOST_LINES = 8
FIRST_LINES, LAST_LINES = 10, 200  # of an output, in which the answer is looked for
MARK = re.compile(r"@(?:meal|move)[^\r\n]*")
_CRASH_LINE = re.compile(r'(?i)solution\.\w+(?:", line |:)([0-9]+)')

Fault = Literal["compile", "crash", "timeout", "flood", "memory", "silent", "garbled"]
OVERRUNS = ("timeout", "flood", "memory")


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


class Hazard(NamedTuple):
    """Something that a C or C++ program did, whose effect depends on the computer."""

    kind: Literal["index", "unset"]  # it went outside an array, or used a variable with no value
    line: int
    name: str = ""  # of the variable that is unset


class Result(NamedTuple):
    answer: int | None = None
    fault: Fault | None = None  # set when there is no answer
    quote: str = ""  # the program's own error or last line
    noisy: bool = False  # it printed more than the answer
    read_input: bool = True
    file_line: int = 0  # where it opened a file that a judge would not have
    line: int = 0  # where it crashed, or the loop in which it was stopped, if that is known
    hazards: tuple[Hazard, ...] = ()
    marks_steps: bool = False  # the program printed marks on some board, if not on this one
    marks: str = ""  # the lines in which it marked its steps, each from its `@` on
    has_all_marks: bool = True  # False if the runner kept fewer than MOST_MARKS allows
    lines: tuple[str, ...] = ()  # the first and last lines of the output, without the marks
    answer_line: str = ""  # the one of those that holds the answer
    seconds: float = 0  # how long it ran; a check fills this in if the runner does not

    @property
    def overran(self) -> bool:
        return self.fault in OVERRUNS


Runner = Callable[[Sequence[str], float], Sequence[Result]]  # inputs, and the seconds for each


def result_of_file(
    output: Path, ending: Result | None = None, errors: Path | None = None, read_input: bool = True
) -> Result:
    """Make a run's result from its output file, and from its standard error if that is at hand.

    `ending` is the crash or the overrun, if the run had one. It then only gains the marks.
    """
    printed = _start_of(output)
    if not ending and output.stat().st_size > MOST_OUTPUT:
        ending = Result(fault="flood")
    result = ending or result_of_output(printed)
    if ending:
        printed = printed[: printed.rfind("\n") + 1]  # the last line may have been cut off
    marks = marks_in(printed) or (marks_in(_start_of(errors)) if errors else "")
    return result._replace(marks=marks, read_input=read_input)


def _start_of(path: Path) -> str:
    with path.open("rb") as file:
        return file.read(MOST_OUTPUT).decode(errors="replace")


def marks_in(printed: str) -> str:
    """Collect the marks, one a line, as many whole ones as fit in MOST_MARKS."""
    marks, room = [], MOST_MARKS
    for found in MARK.finditer(printed):
        room -= len(found[0]) + 1
        if room < 0:
            break
        marks.append(f"{found[0]}\n")
    return "".join(marks)


def result_of_output(printed: str) -> Result:
    """Find the answer in a whole output, so that debug prints do not hide the real bug."""
    lines = list(filter(str.strip, MARK.sub("", printed).splitlines()))
    del lines[FIRST_LINES:-LAST_LINES]
    kept = tuple(_shortened(line.strip()) for line in lines)
    result = Result(fault="silent", marks=marks_in(printed), lines=kept)
    return answered_at(result, None)


def _shortened(line: str) -> str:
    if len(line) > LONGEST_QUOTE:
        line = " ".join(line.split())  # a padded row of a table may then fit whole
    half = LONGEST_QUOTE // 2
    return line if len(line) <= LONGEST_QUOTE else f"{line[:half]} … {line[-half:]}"


def answered_at(result: Result, place: AnswerPlace | None) -> Result:
    """Take the answer from that place in the output, or failing that from the usual spot."""
    lines = result.lines
    if not lines:
        return result
    spot = (spots(lines).get(place) if place else None) or usual_spot(lines)
    if not spot:
        return result._replace(answer=None, fault="garbled", quote=lines[-1], noisy=False)
    noisy = len(lines) > 1 or not lines[0].lstrip("+-").isdecimal()
    return result._replace(
        answer=spot.value, fault=None, quote="", noisy=noisy, answer_line=spot.line
    )


def needs_its_file(run: Callable[[bool, float], Result]) -> bool:
    """Tell whether a program cannot do without the file that it opens, such as `input.txt`.

    `run` tries one board, with the file or not, for so many seconds. Many programs only look
    whether it exists, to tell their own computer from a judge. They must not find it.
    """
    without = run(False, PROBE_SECONDS)
    if not without.read_input:
        return True
    return without.fault == "crash" and run(True, PROBE_SECONDS).fault != "crash"


def overrun(printed: int) -> Result:
    return Result(fault="flood" if printed > CHATTY else "timeout")


def compile_failure(errors: str) -> Result:
    """Make the result of a program that does not compile, from its compiler's errors."""
    return Result(fault="compile", quote=excerpt(errors), line=line_in(errors))


def excerpt(error: str) -> str:
    """Pick an error's telling lines: a Python traceback's end, or anything else's beginning."""
    lines = [line[:LONGEST_QUOTE] for line in error.splitlines() if line.strip()]
    places = [at for at, line in enumerate(lines) if line.startswith('  File "solution.py"')]
    if places:
        return "\n".join([*lines[places[-1] : -1][:3], lines[-1]])
    return "\n".join(lines[-MOST_LINES:] if "Traceback" in error else lines[:MOST_LINES])


def line_in(error: str) -> int:
    """Find the program's own line in an error: Python names it last, and the others first."""
    numbers = _CRASH_LINE.findall(error) or [0]
    return int(numbers[-1] if "Traceback" in error else numbers[0])
