"""C and C++, built so that a run tells of its hazards and of where it crashed."""

import re
import shutil
import sys
from pathlib import Path

from sharklab.judge.in_process.errors import quote
from sharklab.judge.in_terminal.tools import (
    CompileError,
    Notes,
    Program,
    compile_or_raise,
    errors_of,
    run_tool,
    tool,
    with_deep_stack,
)
from sharklab.judge.languages import cpp
from sharklab.judge.languages.unset import UnsetSearch

COMPILERS = {"c": ("gcc", "clang"), "cpp": ("g++", "clang++")}
BINARY = "solution.exe"
# Every path is relative, since MinGW fails on one that holds a Hangul user name.
COMPILING = (
    *("-c", "-O2", "-g1", "-w", "-pipe", *cpp.DEFINES, "-idirafter", "include"),
    *("-include", "hazards.h", "-o", "solution.o"),
)
# Each has the checks, and then what keeps a fault on its own line, where addr2line can find it.
GCC_CHECKS = ("-fsanitize=bounds-strict,return", "-fno-crossjumping", "-fno-tree-tail-merge")
CLANG_CHECKS = ("-fsanitize=array-bounds,return", "-fno-delete-null-pointer-checks", "-gdwarf-4")
# Apart, so that no sanitizer library is asked for: MinGW has none.
LINKING = (
    *("support.o", "solution.o", "-o", BINARY, "-lm"),
    *(["-no-pie"] if sys.platform == "linux" else []),  # a run's addresses are then the file's
)
DEEP = 40  # calls in a trace; a crash that far down is the recursion's
_NOTE = re.compile(rb"@sharklab (index|crash)((?: \w+)*)\r?\n?")


def build(language: str, source: str, folder: Path) -> Program:
    compiler, name = tool(*COMPILERS[language]), f"solution.{language}"
    checks = CLANG_CHECKS if "clang" in run_tool(folder, compiler, "--version")[1] else GCC_CHECKS
    header = folder / "include" / "bits" / "stdc++.h"  # macOS has none
    header.parent.mkdir(parents=True)
    header.write_text(cpp.all_headers(), encoding="utf-8")
    shutil.copy(cpp.PRELUDE, folder)

    def compile_once(text: str, standard: str) -> str:
        command = (compiler, name, f"-std={standard}", *COMPILING, *checks)
        return errors_of(folder, name, text, *command)

    errors, notes = cpp.compile_somehow(source, language, compile_once)
    if errors:
        raise CompileError(errors)
    parts = cpp.SUPPORT, Path(__file__).with_name("support.c")
    support = "".join(part.read_text(encoding="utf-8") for part in parts)
    compile_or_raise(folder, "support.c", support, compiler, "-c", "-pipe", "-xc", "support.c")
    status, errors = run_tool(folder, compiler, *LINKING)
    if status:
        raise CompileError(errors)
    command, reader = with_deep_stack([str(folder / BINARY)]), NoteReader(source, name, folder)
    return Program(command, {}, notes=notes, take_notes=reader.take, unset=UnsetSearch(source))


class NoteReader:
    """Reads the notes that `support.c` leaves among a run's errors."""

    def __init__(self, source: str, name: str, folder: Path) -> None:
        self.source, self.name, self.folder = source, name, folder
        self.lines_at: dict[str, list[int]] = {}  # by address; several where calls were inlined

    def take(self, errors: Path) -> Notes:
        """Take the notes out of that file, which then holds what the program itself wrote."""
        written = errors.read_bytes()
        notes = dict.fromkeys(_NOTE.findall(written))
        if notes:
            errors.write_bytes(_NOTE.sub(b"", written))
        outside, line = [], 0
        for kind, places in notes:
            lines = self.lines_of(places.decode().split())
            if kind == b"index":
                outside += lines[:1]
            elif lines:
                line = max(lines, key=lines.count) if len(lines) > DEEP else lines[0]
        quoted = quote(self.source, line, "", self.name)
        return Notes(cpp.index_hazards(self.source, outside), line, quoted)

    def lines_of(self, places: list[str]) -> list[int]:
        """Give the learner's lines, the innermost first. A place is a line, or an address."""
        if places and places[0].isdecimal():
            return [int(places[0])]
        new = set(places) - self.lines_at.keys()
        if new and (finder := shutil.which("addr2line")):
            _, printed = run_tool(self.folder, finder, "-a", "-i", "-e", BINARY, *new)
            for address, found in re.findall(r"(0x\w+)\n((?:(?!0x).*\n)*)", printed):
                self.lines_at[hex(int(address, 16))] = list(map(int, cpp.OWN_LINE.findall(found)))
        return [line for place in places for line in self.lines_at.get(place, ())]
