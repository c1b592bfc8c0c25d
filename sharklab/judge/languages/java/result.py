"""From what a kit printed to a verdict."""

import base64
import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from sharklab.boards.board import B
from sharklab.judge.attempts import Progress
from sharklab.judge.checking import Check, Verdict
from sharklab.judge.diagnose import right_answer
from sharklab.judge.languages.java import kit
from sharklab.judge.own_run import follow
from sharklab.judge.own_run.comparing import OwnRun
from sharklab.judge.results import Result, excerpt, line_in, overrun, result_of_output
from sharklab.problem import Problem
from solvers.messages import BoardError

MOST_BYTES = 4_000_000  # unpacked; a real result has a tenth of that at most
_OPENING = re.compile(rf"{kit.OPENING} (\w+) (\w{{8}}) (\w{{8}})")
# As javac and IntelliJ write it. A stack trace has the same name, but in parentheses.
_COMPILE_ERROR = re.compile(rf"{re.escape(kit.FILE_NAME)}:(\d{{1,6}})(?:: (?:error|오류)|:\d)")


class KitRun(NamedTuple):
    """One run, as `SharkLabSuite.record` tells of it."""

    fault: str
    trace: str
    printed: str  # bytes, if it overran
    tenths: str  # of a second
    lines: str  # the first and the last few
    marks: str
    other: str  # `fault:lines` of a second run that differed
    is_in_full: str  # so its marks, if it has any, are here
    output: str  # the start of it, for the first run that did not print just the answer


def verdict_of(problem: Problem[B], program: str, pasted: str, progress: Progress) -> Verdict[B]:
    """Judge a kit's result. Raises BoardError, with the cause, if it is not this program's."""
    if failed := compile_error(pasted):
        return Check(problem, lambda *_: [failed], progress, "java").verdict()
    shared, slowness, records = records_in(kit.suite_of(problem), program, pasted)
    by_board = dict(zip(kit.boards(problem), records, strict=False))
    runs = {
        problem.to_text(board): _runs(record, right_answer(problem, board), shared)
        for board, record in by_board.items()
    }

    def replay(texts: Sequence[str], _: float) -> list[Result]:
        return [runs[text].pop(0) if len(runs[text]) > 1 else runs[text][0] for text in texts]

    def follow_marks(board: B, result: Result) -> OwnRun:
        if result.marks_steps and not by_board[board].is_in_full:
            return OwnRun([])
        return follow(problem, board, result, program, is_python=False)

    check = Check(
        problem,
        replay,
        progress,
        "java",
        shrinks=False,
        follow=follow_marks,
        yardstick=lambda: slowness,
    )
    verdict = check.verdict_on(list(by_board))
    if verdict.board is None and len(records) < len(kit.boards(problem)):
        raise BoardError("java.unfinished", count=len(records))
    return verdict


def compile_error(pasted: str) -> Result | None:
    """Find the compiler's error, if that was pasted in place of a result."""
    if kit.CLOSING not in pasted and (error := _COMPILE_ERROR.search(pasted)):
        return Result(fault="compile", quote=excerpt(pasted[error.start() :]), line=int(error[1]))
    return None


def _unpacked(suite: kit.Suite, program: str, pasted: str) -> str:
    """Unpack the last result in a text. Raises BoardError unless it is of this suite and code."""
    if "final class SharkLabRunner" in pasted:
        raise BoardError("java.is_the_kit")
    openings = list(_OPENING.finditer(pasted))
    if not openings:
        raise BoardError("java.no_start" if kit.CLOSING in pasted else "java.no_result")
    name, code_print, kit_print = openings[-1].groups()
    packed, closing, _ = pasted[openings[-1].end() :].partition(kit.CLOSING)
    if not closing:
        raise BoardError("java.no_end")
    if name != suite.problem:
        raise BoardError("java.other_problem")
    if code_print != kit.code_print(program):
        raise BoardError("java.other_code")
    if kit_print != kit.kit_print(suite):
        raise BoardError("java.other_version")
    try:
        return _inflated(packed)
    except (ValueError, zlib.error):
        raise BoardError("java.damaged") from None


def records_in(suite: kit.Suite, program: str, pasted: str) -> tuple[Result, float, list[KitRun]]:
    """Read a kit's result: what holds for all the runs, the slowness, and each run."""
    text = _unpacked(suite, program, pasted)
    try:
        head, *records = text.split(kit.RECORD)
        read_input, file_line, slowness = head.split(kit.FIELD)
        shared = Result(read_input=read_input == "true", file_line=int(file_line))
        return shared, float(slowness), [KitRun(*record.split(kit.FIELD)) for record in records]
    except (ValueError, TypeError):
        raise BoardError("java.damaged") from None


def _inflated(packed: str) -> str:
    gzip = zlib.decompressobj(wbits=31)
    text = gzip.decompress(base64.b64decode(packed), MOST_BYTES)
    if not gzip.eof:
        raise ValueError("cut short")
    return text.decode(errors="replace")


def _runs(record: KitRun, answer: int, shared: Result) -> list[Result]:
    """List the results of the first run, and of a second one that differed."""
    marks = record.marks
    first = _result(record, answer)._replace(
        read_input=shared.read_input,
        file_line=shared.file_line,
        marks=marks,
        has_all_marks=marks.count("\n") < kit.MOST_MARKS,
        seconds=max(int(record.tenths) / 10, 0.01),
    )
    if not record.other:
        return [first]
    fault, _, lines = record.other.partition(":")
    return [first, _result(record._replace(fault=fault, lines=lines), answer)]


def _result(record: KitRun, answer: int) -> Result:
    if record.fault:
        return ending_of(record.fault, record.trace, int(record.printed or 0))
    return result_of_output(record.lines.replace(kit.RIGHT, str(answer)))


def ending_of(fault: str, trace: str, printed: int) -> Result:
    """Make the result of a run that `SharkLabRunner` ended with this fault."""
    if fault == "timeout":
        return overrun(printed)
    ending = Result(fault="crash", quote=excerpt(trace), line=line_in(trace))
    return ending._replace(fault="memory") if fault == "memory" else ending
