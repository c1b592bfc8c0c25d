"""From what a kit printed to a verdict."""

import base64
import re
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from sharklab.boards.board import Board
from sharklab.judge.checking import Check, Verdict
from sharklab.judge.languages.java import kit
from sharklab.judge.own_run import follow
from sharklab.judge.own_run.comparing import OwnRun
from sharklab.judge.results import Result, excerpt, line_in, overrun, result_of_output
from sharklab.problem import Problem
from solvers.messages import BoardError, Message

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


class KitRunner:
    """A `Runner` that gives back the runs in a kit's result.

    Raises BoardError, with the cause, if that is not this program's.
    """

    def __init__(self, suite: kit.Suite, program: str, pasted: str) -> None:
        self.suite, self.program = suite, program
        self.refusal = compile_error(pasted)
        self.notes: list[Message] = []
        self.shared, self.slowness, runs = Result(), 1.0, list[KitRun]()
        if not self.refusal:
            self.shared, self.slowness, runs = records_in(suite, program, pasted)
        self.answers = {text: answer for _, text, answer in suite.cases}
        self.runs = dict(zip(self.answers, runs, strict=False))
        self.given: list[str] = []

    def __call__(self, texts: Sequence[str], seconds: float) -> list[Result]:
        return [self.run(text, seconds) for text in texts]

    def run(self, text: str, _seconds: float) -> Result:
        """Give the first run on an input, and after that a second one, if that differed."""
        if self.refusal:
            return self.refusal
        if text not in self.runs:
            raise BoardError("java.unfinished", count=len(self.runs))
        run = self.runs[text]
        fault, lines = run.fault, run.lines
        if text in self.given and run.other:
            fault, _, lines = run.other.partition(":")
        self.given.append(text)
        printed = run.output if run.output and not self.suite.is_whole_check else lines
        result = result_of_output(printed.replace(kit.RIGHT, self.answers[text]))
        return (ending_of(fault, run.trace, int(run.printed or 0)) if fault else result)._replace(
            read_input=self.shared.read_input,
            file_line=self.shared.file_line,
            marks=run.marks,
            has_all_marks=run.marks.count("\n") < kit.MOST_MARKS,
            seconds=max(int(run.tenths) / 10, 0.01),
        )

    def output(self) -> str:
        """Give the start of what the last run printed, if it was the first to fail."""
        return self.runs[self.given[-1]].output if self.given else ""

    def verdict(self, problem: Problem[Any]) -> Verdict[Any]:
        def follow_marks(board: Board, result: Result) -> OwnRun:
            if result.marks_steps and not self.runs[problem.to_text(board)].is_in_full:
                return OwnRun([])
            return follow(problem, board, result, self.program, is_python=False)

        check = Check(
            problem,
            self,
            lambda *_: None,
            "java",
            shrinks=False,
            follow=follow_marks,
            yardstick=lambda: self.slowness,
        )
        if self.refusal:
            return check.verdict()
        verdict = check.verdict_on(
            board for board, text, _ in self.suite.cases if text in self.runs
        )
        if verdict.board is None and len(self.runs) < len(self.suite.cases):
            raise BoardError("java.unfinished", count=len(self.runs))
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


def ending_of(fault: str, trace: str, printed: int) -> Result:
    """Make the result of a run that `SharkLabRunner` ended with this fault."""
    if fault == "timeout":
        return overrun(printed)
    ending = Result(fault="crash", quote=excerpt(trace), line=line_in(trace))
    return ending._replace(fault="memory") if fault == "memory" else ending
