"""What the languages share: from an engine's run to a result."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from sharklab.judge.in_process.errors import quote
from sharklab.judge.in_process.streams import shown
from sharklab.judge.results import MOST_OUTPUT, Result, needs_its_file, overrun, result_of_file
from solvers.messages import Message

STACK_OVERFLOW = "stack overflow"


def engine(runtime: str) -> Any:
    """Give an engine that the worker has started."""
    return getattr(import_module("sharklab_worker").engines, runtime)


class WasmProgram(ABC):
    """A learner's program. A `run` here is the `Run` of `judge/web/engines/run.js`."""

    def __init__(self, source: str, name: str, runtime: str) -> None:
        self.source, self.name = source, name
        self.engine = engine(runtime)
        self.is_built = False
        self.refusal: Result | None = None
        self.notes: list[Message] = []  # what it took to compile it
        self.needs_file: bool | None = None  # unknown until it opens one
        self.last_run: Any = None

    @abstractmethod
    def build(self, on_compile: Callable[[], None]) -> Result | None:
        """Get the program ready, or give the result that says why it does not compile."""

    @abstractmethod
    def lines_in(self, trace: str) -> list[int]:
        """Give the learner's lines in an engine's trace, the innermost first."""

    def begin(self) -> None:  # noqa: B027
        """Forget what earlier requests found, which may be of another problem's boards."""

    def cause_of(self, run: Any) -> str:
        return STACK_OVERFLOW if run.ending.kind == "overflow" else str(run.ending.cause)

    def run(self, text: str, seconds: float, on_end: Callable[[], None]) -> Result:
        """Run it on one input. `on_end` is called when the program has ended."""
        if self.refusal:
            return self.refusal
        run = self.execute(text, seconds, has_file=self.needs_file is not False)
        on_end()
        if self.needs_file is None and run.fileTrace is not None:
            self.needs_file = needs_its_file(
                lambda has_file, limit: self.result_of(self.execute(text, limit, has_file))
            )
            on_end()
            if not self.needs_file:
                return WasmProgram.run(self, text, seconds, on_end)
        self.last_run = run
        return self.result_of(run)

    def result_of(self, run: Any) -> Result:
        files = [Path(gettempdir(), name) for name in ("output", "errors")]
        for file, stream in zip(files, (run.output, run.errors), strict=True):
            file.write_bytes(stream.all.to_bytes())
        result = result_of_file(files[0], self.ending_of(run), files[1], run.readInput)
        file_line = self.line_in(run.fileTrace) if self.needs_file else 0
        return result._replace(file_line=file_line, seconds=run.seconds)

    def output(self) -> str:
        """Give all that the last run printed, standard error too. A long middle is cut out."""
        return shown(self.last_run.printed.all.to_bytes()) if self.last_run else ""

    def execute(self, text: str, seconds: float, has_file: bool, **more: object) -> Any:
        order = {"text": text, "seconds": seconds, "mostOutput": MOST_OUTPUT, "hasFile": has_file}
        return self.engine.run(json.dumps(order | more))

    def ending_of(self, run: Any) -> Result | None:
        """Give the run's crash or overrun, if it has one."""
        ending = run.ending
        if ending.kind == "exit":
            return Result(fault="crash", quote=f"exit {ending.status}") if ending.status else None
        if ending.kind == "timeout":
            return overrun(run.printed.length)
        if ending.kind == "flood":
            return Result(fault="flood")
        lines = self.lines_in(getattr(ending, "trace", None) or "") or [0]
        cause = "out of memory" if ending.kind == "memory" else self.cause_of(run)
        # The last line reached is only where the room ran out.
        line = max(lines, key=lines.count) if cause == STACK_OVERFLOW else lines[0]
        result = Result(fault="crash", quote=quote(self.source, line, cause, self.name), line=line)
        return result._replace(fault="memory") if ending.kind == "memory" else result

    def line_in(self, trace: str | None) -> int:
        return next(iter(self.lines_in(trace or "")), 0)
