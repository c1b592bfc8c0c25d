"""A C or C++ program, which Clang compiles to WebAssembly."""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from sharklab.judge.in_wasm.program import STACK_OVERFLOW, WasmProgram, engine
from sharklab.judge.languages import cpp
from sharklab.judge.languages.unset import FILLS, UnsetSearch
from sharklab.judge.results import Result, compile_failure

HERE = Path(__file__).parent
STACK_BYTES, MOST_MEMORY = 16 << 20, 528 << 20
DEEP = 40  # calls in a trace; a bad address that far down is the end of the stack
CANNOT_CATCH = "(no catch is tried)"

COMPILING = (
    *("-O1", "-gline-tables-only", "-Iinclude", "-fno-color-diagnostics", *cpp.DEFINES),
    "-Wno-everything",  # also what only Clang makes an error, such as narrowing in braces
    *("-fno-verify-intermediate-code", "-fdiscard-value-names"),  # as a released Clang does
    "-D_WASI_EMULATED_PROCESS_CLOCKS",
    "-fignore-exceptions",  # the library cannot unwind: `try` compiles, and a `throw` ends the run
    *("-fno-finite-loops", "-fno-delete-null-pointer-checks"),  # keep the bugs in
    "-fsanitize=return,array-bounds",
)
LINKING = (
    *("wasm-ld", "-o", "solution.wasm", "support.o", "solution.o", "--wrap=sbrk"),
    *("--stack-first", "-z", f"stack-size={STACK_BYTES}", f"--max-memory={MOST_MEMORY}"),
    *("-L/usr/lib/wasm32-wasip1", "/usr/lib/wasm32-wasip1/crt1-command.o", "-lc++", "-lc++abi"),
    *("-lc-printscan-long-double", "-lwasi-emulated-process-clocks", "-lc"),
    "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
)
_CALL = re.compile(r"wasm-function\[\d+\]:(0x[0-9a-f]+)")
_THROWN = re.compile(r"^throw (?:St\d+(\w+)|.*)|(\w+) was thrown in -fno-exceptions mode")


class Native(WasmProgram):
    def __init__(self, source: str, language: str) -> None:
        super().__init__(source, f"solution.{language}", "cpp")
        self.language = language
        self.lines_at: dict[str, list[int]] = {}  # by address; several where calls were inlined

    def begin(self) -> None:
        self.unset = UnsetSearch(self.source)

    def build(self, on_compile: Callable[[], None]) -> Result | None:
        def compiler(source: str, standard: str) -> str:
            on_compile()
            driver, self.name = (
                ("clang++", "solution.cpp") if "++" in standard else ("clang", "solution.c")
            )
            order = {"compiler": (driver, *COMPILING), "standard": standard, "include": _headers()}
            order |= {"name": self.name, "source": source}
            return _errors(self.engine.compile(json.dumps(order)))

        errors, self.notes = cpp.compile_somehow(self.source, self.language, compiler)
        if errors and self.language == "c":  # pasted code has no suffix, and C++ has C's headers
            as_cpp = cpp.compile_somehow(self.source, "cpp", compiler)
            if as_cpp.errors.count("error") < errors.count("error"):
                errors, self.notes = as_cpp
        errors = errors or _compile_support() or _errors(_tool(LINKING, {}))
        return compile_failure(_from_own_line(errors)) if errors else None

    def run(self, text: str, seconds: float, on_end: Callable[[], None]) -> Result:
        def rerun(fills: str, limit: float) -> Result:
            on_end()  # or the page would take the worker for dead
            has_file = self.needs_file is not False
            return self.result_of(
                self.execute(text, limit, has_file, variables=[f"{FILLS}={fills}"])
            )

        result = super().run(text, seconds, on_end)
        return result if self.refusal else self.unset.added_to(result, text, rerun)

    def result_of(self, run: Any) -> Result:
        lines = (at if isinstance(at, int) else self.line_in(at) for at in run.outside)
        hazards = cpp.index_hazards(self.source, filter(None, lines))
        return super().result_of(run)._replace(hazards=hazards)

    def lines_in(self, trace: str) -> list[int]:
        addresses = _calls(trace)
        if new := list(dict.fromkeys(each for each in addresses if each not in self.lines_at)):
            start = self.engine.codeStart()
            in_code = (hex(max(0, int(each, 16) - start)) for each in new)
            command = ("symbolizer", "--obj=solution.wasm", "--functions=none", *in_code)
            found = _tool(command, {}).printed.split("\n\n")
            for address, places in zip(new, found, strict=False):
                self.lines_at[address] = list(map(int, cpp.OWN_LINE.findall(places)))
        return [line for address in addresses for line in self.lines_at.get(address, ())]

    def cause_of(self, run: Any) -> str:
        cause = super().cause_of(run)
        is_deep = len(_calls(getattr(run.ending, "trace", None) or "")) > DEEP
        if is_deep and re.search("out of bounds|null pointer", cause):
            return STACK_OVERFLOW
        if "unreachable" in cause.lower():  # `abort`, which a failed `assert` explains first
            said = run.errors.all.to_bytes().decode(errors="replace").strip()
            cause = said.rpartition("\n")[2] or "abort"
        if thrown := _THROWN.search(cause):
            kind = thrown[1] or thrown[2]
            cause = f"uncaught std::{kind}" if kind else "uncaught exception"
            if re.search(r"\bcatch\s*\(", self.source):
                return f"{cause.removeprefix('uncaught ')} {CANNOT_CATCH}"
        return cause


def _calls(trace: str) -> list[str]:
    """Give the addresses of the program's calls. Those of Python, which called it, come after."""
    return _CALL.findall(trace.partition("runProgram")[0])


def _tool(command: tuple[str, ...], files: dict[str, Any]) -> Any:
    return engine("cpp").tool(json.dumps({"command": command, "files": files}))


def _errors(done: Any) -> str:
    return (done.printed or "error") if done.failed else ""


@cache
def _headers() -> dict[str, Any]:
    return {
        "hazards.h": cpp.PRELUDE.read_text(encoding="utf-8"),
        "bits": {"stdc++.h": cpp.all_headers()},
        "__algorithm": {"comp.h": (HERE / "comp.h").read_text(encoding="utf-8")},
    }


@cache
def _compile_support() -> str:
    parts = cpp.SUPPORT, HERE / "support.c"
    files = {"support.c": "".join(part.read_text(encoding="utf-8") for part in parts)}
    return _errors(_tool(("clang", "-c", "-O1", "support.c", "-o", "support.o"), files))


def _from_own_line(errors: str) -> str:
    """Cut an error inside the library down to its cause, and the learner's line that led there."""
    lines = [line for line in errors.splitlines() if not line.startswith("In file included")]
    own = next((at for at, line in enumerate(lines) if cpp.OWN_LINE.match(line)), 0)
    cause = [line[line.find("error:") :] for line in lines[:own] if "error:" in line][:1]
    return "\n".join([*cause, *lines[own:]])
