"""A JavaScript program, which QuickJS runs."""

import re
from collections.abc import Callable
from typing import Any

from sharklab.judge.in_process.errors import quote
from sharklab.judge.in_wasm.program import WasmProgram
from sharklab.judge.results import Result
from sharklab.judge.stages.pace import LEAST_SECONDS


class JavaScript(WasmProgram):
    def __init__(self, source: str) -> None:
        super().__init__(source, "solution.js", "js")

    def build(self, on_compile: Callable[[], None]) -> Result | None:
        ending = self.execute("", LEAST_SECONDS, has_file=False, onlyParses=True).ending
        if ending.kind == "exit":
            return None
        line = self.line_in(ending.trace)
        said = quote(self.source, line, ending.cause, self.name)
        return Result(fault="compile", quote=said, line=line)

    def execute(self, text: str, seconds: float, has_file: bool, **more: object) -> Any:
        return super().execute(text, seconds, has_file, source=self.source, **more)

    def lines_in(self, trace: str) -> list[int]:
        last = self.source.rstrip().count("\n") + 1  # the engine closes the code on a further line
        return [min(int(line), last) for line in re.findall(r"solution\.js:(\d+)", trace)]
