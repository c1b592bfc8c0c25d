"""C, C++ and JavaScript programs, which the worker's `judge/web/engines/` run in WebAssembly."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from sharklab.judge.in_process.errors import quote
from sharklab.judge.in_wasm.native import Native
from sharklab.judge.in_wasm.program import WasmProgram
from sharklab.judge.pace import LEAST_SECONDS
from sharklab.judge.results import Result

__all__ = ["LANGUAGES", "WasmProgram", "built"]

LANGUAGES = ("c", "cpp", "js")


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


@lru_cache(maxsize=1)  # an engine holds only the last program that it has made
def _program(source: str, language: str) -> WasmProgram:
    return JavaScript(source) if language == "js" else Native(source, language)


def built(source: str, language: str, on_compile: Callable[[], None]) -> WasmProgram:
    """Give the program, compiled unless that is done. `on_compile` is called for each attempt."""
    program = _program(source, language)
    if not program.is_built:
        program.refusal = program.build(on_compile)
        program.is_built = True
    program.begin()
    return program
