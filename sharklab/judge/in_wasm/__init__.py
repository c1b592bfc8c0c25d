"""C, C++ and JavaScript programs, which the worker's `web/checker/engines/` run in WebAssembly."""

from collections.abc import Callable
from functools import lru_cache

from sharklab.judge.in_wasm.javascript import JavaScript
from sharklab.judge.in_wasm.native import Native
from sharklab.judge.in_wasm.program import WasmProgram

__all__ = ["LANGUAGES", "WasmProgram", "built"]

LANGUAGES = ("c", "cpp", "js")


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
