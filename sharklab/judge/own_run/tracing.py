"""Records a Python program's run line by line, as the `Trace` of `workbench/web/trace.js`.

A first run only counts lines, to find the moment to open at. A second records a window round it.
"""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from time import monotonic
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from sharklab.judge.in_process.errors import NAME
from sharklab.judge.own_run.probes import Enough, ProbedProgram
from sharklab.judge.own_run.values import Index, described, indexed_cells, is_grid, text_of
from solvers.grid import Cell
from solvers.messages import Message, message

BEFORE, AFTER, WHOLE = 2000, 2000, 6000  # lines: round the moment, and of a run that is kept whole
COUNTING_SECONDS, HANG_SECONDS, RECORDING_SECONDS = 3.0, 0.4, 0.5
LONGEST_OUTPUT = 1000
UNCHANGING = (int, bool, float, str, type(None))


class Heartbeat(NamedTuple):
    """A point that the program passes once a step."""

    point: int
    first_step: int  # the step that is complete at its first pass
    counts_from: int  # the program's first row and column


class Aim(NamedTuple):
    """What is known of the run, and so where its trace should open."""

    step: int = 0  # the first wrong one, from 1
    fault: str = ""
    line: int = 0  # of the crash, or of the loop that never ends


class LineCounter:
    """Runs a program, and calls `on_line` before each of its lines."""

    def __init__(self, source: str, heartbeat: Heartbeat | None) -> None:
        self.heartbeat, self.indexes = heartbeat, indexed_cells(source)
        self.program = ProbedProgram(source, [heartbeat.point] if heartbeat else [])
        self.count = self.steps_done = self.passes = 0
        self.last: tuple[FrameType | None, int] = None, 0
        self.next_step_at = 0  # the line that begins the next step, once the last one is complete

    def on_line(self, frame: FrameType, line: int) -> None:
        """Raise Enough to end the run."""

    def on_return(self, frame: FrameType) -> None:
        pass

    def run(self, text: str, seconds: float) -> None:
        self.result = self.program.run(text, seconds, self.beat, self.trace)

    def cells_named(self, frame: FrameType, line: int) -> Iterator[tuple[Index, Cell]]:
        for index in self.indexes.get(line, ()):
            with suppress(Exception):
                row, column = eval(index.cell, frame.f_globals, frame.f_locals)
                yield index, (int(row), int(column))

    def beat(self, point: int, _: FrameType) -> None:
        assert self.heartbeat
        self.passes += 1
        # After a step, the rest of the loop's turn still belongs to it.
        self.next_step_at = self.heartbeat.first_step and self.program.loops[point]
        if not self.next_step_at:
            self.steps_done = self.passes - 1 + self.heartbeat.first_step

    def trace(self, frame: FrameType, event: str, _: object) -> Callable[..., Any] | None:
        line, code = frame.f_lineno, frame.f_code
        if event == "call":  # comprehensions and lambdas count as part of their line
            is_own = code.co_name == "<module>" or not code.co_name.startswith("<")
            return self.trace if code.co_filename == NAME and is_own else None
        if event == "return":
            self.on_return(frame)
        elif event == "line" and line and (frame, line) != self.last:
            if line == self.next_step_at:
                self.steps_done, self.next_step_at = self.passes, 0
            self.on_line(frame, line)
            self.last, self.count = (frame, line), self.count + 1
        return self.trace


class Finder(LineCounter):
    """Finds the moment at which to open."""

    def __init__(self, source: str, heartbeat: Heartbeat | None, aim: Aim) -> None:
        super().__init__(source, heartbeat)
        self.aim, self.loops = aim, _loops(source)
        self.moments: dict[str, int] = {}  # by why it matters: the number of lines before it
        self.was_in_loop: dict[FrameType, bool] = {}

    def on_line(self, frame: FrameType, line: int) -> None:
        aim = self.aim
        has_begun = self.heartbeat and (self.passes or self.heartbeat.first_step)
        if aim.step and has_begun and self.steps_done + 1 >= aim.step:
            self.moments.setdefault("step", self.count)
            if not aim.fault:
                raise Enough
        if aim.fault == "crash":
            if line == aim.line:
                self.moments["crash"] = self.count
        elif aim.line in self.loops:
            is_in_loop = aim.line <= line <= self.loops[aim.line]
            if is_in_loop and not self.was_in_loop.get(frame):
                self.moments["loop"] = self.count  # its last entry is the one with no way out
            self.was_in_loop[frame] = is_in_loop


class Recorder(LineCounter):
    """Records the lines round a moment, and every change of a variable."""

    def __init__(self, source: str, heartbeat: Heartbeat | None, side: int, moment: int) -> None:
        super().__init__(source, heartbeat)
        self.side, self.moment = side, moment
        self.is_cut = False
        self.begin(0 if moment + AFTER <= WHOLE else moment - BEFORE)

    def begin(self, start: int) -> None:
        self.start, self.deadline = start, 0.0
        self.lines: list[list[object]] = []
        self.calls: list[tuple[str, int, int]] = []  # the name, the caller and the caller's line
        self.numbers: dict[FrameType, int] = {}  # of the calls
        self.running: dict[FrameType, int] = {}  # the line that each is in
        self.values: list[dict[str, object]] = []
        self.changes: dict[tuple[int, str], list[tuple[int, int, int]]] = {}
        self.seen: dict[tuple[int, str], tuple[object, str]] = {}
        self.output: list[tuple[int, str]] = []
        self.printed = 0, 0

    def on_line(self, frame: FrameType, line: int) -> None:
        if self.deadline and monotonic() > self.deadline and self.count <= self.moment:
            self.begin(self.moment)  # its variables are too big to record the way there
        if self.count < self.start:
            return
        if self.count == self.moment or not self.deadline:
            self.deadline = monotonic() + RECORDING_SECONDS
        is_full = self.count >= max(self.moment + AFTER, WHOLE)
        if is_full or monotonic() > self.deadline:
            self.is_cut = True
            raise Enough
        self.look(frame)
        self.running[frame] = line
        cells = [(index.grid, *cell) for index, cell in self.cells_named(frame, line)]
        self.lines.append([line, self.number_of(frame), self.steps_done, cells])

    def on_return(self, frame: FrameType) -> None:
        if self.lines and not self.is_cut:
            self.look(frame)

    def number_of(self, frame: FrameType) -> int:
        """Number a call, and before it those that led to it. The module is 0."""
        new: list[FrameType] = []
        at: FrameType | None = frame
        while at and at not in self.numbers:
            new += [at] if at.f_trace else []
            at = at.f_back
        for each in reversed(new):
            caller = (self.numbers[at], at.f_lineno) if at else (-1, 0)
            self.numbers[each] = len(self.calls)
            self.calls.append((each.f_code.co_name, *caller))
            at = each
        return self.numbers[frame]

    def look(self, frame: FrameType) -> None:
        """Note what has changed, and by which line. In a new call, that is the caller's."""
        call = self.number_of(frame)
        by_line = self.running.get(frame, self.calls[call][2]) if self.lines else 0
        scopes = {0: frame.f_globals, call: frame.f_locals} if call else {0: frame.f_globals}
        for owner, variables in scopes.items():
            for name, value in variables.items():
                held, text = self.seen.get((owner, name), (self, ""))
                is_same = value is held and type(value) in UNCHANGING
                if is_same or callable(value) or name[:2] == "__" or type(value) is ModuleType:
                    continue
                self.seen[owner, name] = value, text_of(value)
                if self.seen[owner, name][1] != text:
                    change = len(self.lines), len(self.values), by_line
                    self.changes.setdefault((owner, name), []).append(change)
                    others = chain(*(each.values() for each in scopes.values()))
                    new = self.seen[owner, name][1]
                    self.values.append(described(value, new, self.side, others))
        streams = self.program.solution.streams
        assert streams
        streams.flush()
        if streams.sizes() != self.printed:
            self.printed = streams.sizes()
            self.output.append((len(self.lines), streams.printed()[-LONGEST_OUTPUT:]))


def trace_of(
    source: str, text: str, side: int, heartbeat: Heartbeat | None, aim: Aim
) -> dict[str, Any]:
    """Record a run on this input, whose board has this side."""
    finder = Finder(source, heartbeat, aim)
    if aim.step or aim.fault:
        finder.run(text, COUNTING_SECONDS if aim.fault in ("", "crash") else HANG_SECONDS)
    why = next((each for each in ("crash", "loop", "step") if each in finder.moments), "start")
    recorder = Recorder(source, heartbeat, side, finder.moments.get(why, 0))
    recorder.run(text, COUNTING_SECONDS + 2 * RECORDING_SECONDS)
    start, lines, result = recorder.start, recorder.lines, recorder.result
    if result and not (result.overran or recorder.is_cut):
        lines.append([0, 0, recorder.steps_done, []])
    moments = {each: at - start for each, at in finder.moments.items()}
    return {
        "source": source.split("\n"),
        "loops": finder.loops,
        "lines": lines,
        "calls": recorder.calls,
        "variables": [[*key, changes] for key, changes in recorder.changes.items()],
        "values": recorder.values,
        "output": recorder.output,
        "start": start,
        "error": result.quote.rpartition("\n")[2] if result and aim.fault == "crash" else "",
        "opens": why,
        "moments": {each: at for each, at in moments.items() if 0 <= at < len(lines)},
        "countsFrom": heartbeat and heartbeat.counts_from,
    }


class StoreFinder(LineCounter):
    """Finds the last line that changes an expression's value in one step."""

    def __init__(
        self, source: str, heartbeat: Heartbeat, step: int, expression: str, function: str
    ) -> None:
        super().__init__(source, heartbeat)
        self.step, self.function = step, function or "<module>"
        self.expression = compile(expression, "<watched>", "eval")
        self.running: dict[FrameType | None, int] = {}  # the line that each call is in
        self.text = ""
        self.line: int | None = None

    def on_line(self, frame: FrameType, line: int) -> None:
        self.on_return(frame)
        self.running[frame] = line
        if self.steps_done >= self.step:
            raise Enough

    def on_return(self, frame: FrameType) -> None:
        owner: FrameType | None = frame
        while owner and owner.f_code.co_name != self.function:
            owner = owner.f_back
        if owner and self.steps_done + 1 >= self.step:
            with suppress(Exception):  # it may not be set yet
                text = text_of(eval(self.expression, owner.f_globals, owner.f_locals))
                if self.text not in ("", text):
                    self.line = self.running.get(frame) or self.running.get(frame.f_back)
                self.text = text


def last_store(
    source: str, text: str, heartbeat: Heartbeat, step: int, expression: str, function: str
) -> int | None:
    """Find the last line that changed an expression of a function in a step, if one did."""
    finder = StoreFinder(source, heartbeat, step, expression, function)
    finder.run(text, HANG_SECONDS)
    return None if finder.result and finder.result.overran else finder.line


def first_write_outside(source: str, text: str, side: int) -> list[Message]:
    """Tell of a run's first write at a grid's negative index, which is no error in Python."""
    seen = []

    class Watcher(LineCounter):
        def on_line(self, frame: FrameType, line: int) -> None:
            for (name, _, is_written), cell in self.cells_named(frame, line):
                grid = frame.f_locals.get(name, frame.f_globals.get(name))
                if is_written and min(cell) < 0 and is_grid(grid, side):
                    seen.append(message("own_run.writes_outside", line=line, name=name, cell=cell))
                    raise Enough

    Watcher(source, None).run(text, HANG_SECONDS)
    return seen


def _loops(source: str) -> dict[int, int]:
    """Give each loop's last line, by its first."""
    nodes = ast.walk(ast.parse(source))
    return {n.lineno: n.end_lineno or 0 for n in nodes if isinstance(n, ast.For | ast.While)}
