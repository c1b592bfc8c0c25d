"""What every toolchain needs: finding a tool, compiling with it, and a deep stack."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sharklab.judge.in_terminal.process_tree import ProcessTree, plain_environment
from sharklab.judge.languages.unset import UnsetSearch
from sharklab.judge.results import Hazard
from solvers.messages import BoardError, Message

COMPILE_SECONDS = 120
STACK_KB = 65_520  # the most that macOS gives


class Notes(NamedTuple):
    """What a run of a C or C++ program told of itself."""

    hazards: tuple[Hazard, ...] = ()
    line: int = 0  # where it crashed
    quote: str = ""  # of that line, with its line end


class Program(NamedTuple):
    command: list[str]
    files: Mapping[str, str] | None  # put in each run's own folder; None for the user's own command
    reads_file: bool = True  # whether the board is also put in the file that the source names
    notes: Sequence[Message] = ()  # what it took to compile it
    is_resident: bool = False  # the command is a JVM that takes one board after another
    take_notes: Callable[[Path], Notes] = lambda _: Notes()  # from a run's standard error
    unset: UnsetSearch | None = None


class CompileError(Exception):
    pass


def tool(*names: str) -> str:
    """Find the first of these programs that is installed."""
    for name in names:
        if found := shutil.which(name):
            return found
    raise BoardError("check.no_tool", name=names[0])


def errors_of(folder: Path, name: str, source: str, *command: str) -> str:
    """Save the source under that name, and run a compiler. Give its errors, or "" if it passed."""
    (folder / name).write_text(source, encoding="utf-8")
    status, said = run_tool(folder, *command)
    return (said or f"exit {status}") if status else ""


def run_tool(folder: Path, *command: str) -> tuple[int, str]:
    """Give a tool's exit status and all that it printed. Nothing that it starts is left running."""
    streams = subprocess.DEVNULL, subprocess.PIPE, subprocess.STDOUT
    tree = ProcessTree(list(command), folder, plain_environment(), streams)
    with tree.parent as process:
        try:
            printed, _ = process.communicate(timeout=COMPILE_SECONDS)
        except subprocess.TimeoutExpired as error:
            raise CompileError(str(error)) from None
        finally:
            tree.kill()
    return process.returncode, printed.decode(errors="replace").replace(f"{folder}{os.sep}", "")


def compile_or_raise(folder: Path, name: str, source: str, *command: str) -> None:
    if errors := errors_of(folder, name, source, *command):
        raise CompileError(errors)


def stack_kb() -> int:
    """Give the size of the stack that `with_deep_stack` can get, or 0 if it can change nothing."""
    if sys.platform == "win32":
        return 0
    import resource

    most = resource.getrlimit(resource.RLIMIT_STACK)[1]
    return STACK_KB if most == resource.RLIM_INFINITY else min(STACK_KB, most // 1024)


def with_deep_stack(command: list[str]) -> list[str]:
    """Wrap a command, so that it can recurse as deep as at a judge."""
    size = stack_kb()
    return ["sh", "-c", f'ulimit -s {size}; exec "$@"', "sh", *command] if size else command
