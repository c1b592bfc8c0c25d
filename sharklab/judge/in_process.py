"""Runs a Python program inside this interpreter, as the browser must: it has no processes.

It takes over standard input, so it is for a worker that does nothing else.
"""

import ast
import builtins
import io
import os
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout, suppress
from itertools import cycle, repeat
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from sharklab.judge.results import (
    KEPT_OUTPUT,
    LONGEST_QUOTE,
    MOST_OUTPUT,
    Result,
    overrun,
    result_of_output,
)

NAME = "solution.py"
BOARD = Path(gettempdir()) / "board.txt"
TICKS_PER_LOOK = 2000
DEEPEST, USUAL_DEPTH = 200_000, 1000
_TICK = "if not _sharklab_next(_sharklab_fuel): _sharklab_look()"
_set_depth = sys.setrecursionlimit


class _Overrun(BaseException):
    pass


class _Output(io.RawIOBase):
    """Keeps only the end of what is printed."""

    tail, size = b"", 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.tail, self.size = (self.tail + bytes(data))[-KEPT_OUTPUT:], self.size + len(data)
        if self.size > MOST_OUTPUT >= self.size - len(data):
            raise _Overrun
        return len(data)


class Solution:
    """A worker cannot be interrupted from outside, so every loop and call looks at the clock."""

    def __init__(self, source: str) -> None:
        self.lines = source.split("\n")
        self.refusal: Result | None = None
        try:
            self.code = compile(
                _with_ticks(ast.parse(source, NAME)), NAME, "exec", dont_inherit=True
            )
        except (SyntaxError, ValueError, RecursionError) as error:
            self.refusal = Result(fault="compile", quote=self.quote(error))

    def run(self, text: str, seconds: float) -> Result:
        if self.refusal:
            return self.refusal
        _prepare_interpreter(text)
        output, opened = _Output(), list[int]()
        stdout = io.TextIOWrapper(io.BufferedWriter(output), encoding="utf-8")
        scope = {
            "__name__": "__main__",
            "__file__": NAME,
            "__builtins__": _builtins(seconds, opened),
        }
        try:
            with redirect_stdout(stdout), redirect_stderr(io.TextIOWrapper(_Output())):  # type: ignore[type-var]
                exec(self.code, scope)
        except _Overrun:
            return overrun(output.size)
        except MemoryError:
            return Result(fault="memory")
        except BaseException as error:
            if not isinstance(error, SystemExit) or error.code:
                return Result(fault="crash", quote=self.quote(error))
        finally:
            _set_depth(USUAL_DEPTH)
            scope.clear()
        with suppress(ValueError, _Overrun):  # the program may have closed it
            stdout.flush()
        was_read = bool(opened) or _stdin_has_moved()
        result = result_of_output(output.tail.decode(errors="replace"), was_read)
        return result._replace(file_line=max(opened, default=0))

    def quote(self, error: BaseException) -> str:
        """The learner's own line, and the error."""
        walked = traceback.walk_tb(error.__traceback__)
        numbers = [line for frame, line in walked if frame.f_code.co_filename == NAME]
        cause = str(error)
        if isinstance(error, SyntaxError) and error.filename == NAME:
            numbers, cause = [error.lineno or 1], error.msg
        places = [f"{NAME}:{n}: {''.join(self.lines[n - 1 : n]).strip()}" for n in numbers[-1:]]
        return "\n".join(
            line[:LONGEST_QUOTE] for line in [*places, f"{type(error).__name__}: {cause}"]
        )


def _with_ticks(tree: ast.Module) -> ast.Module:
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While | ast.For | ast.FunctionDef):
            tick = ast.parse(_TICK).body[0]
            for part in ast.walk(tick):
                ast.copy_location(part, node)
            node.body.insert(0, tick)
    return tree


def _builtins(seconds: float, opened: list[int]) -> dict[str, Any]:
    deadline = time.monotonic() + seconds

    def look() -> None:
        if time.monotonic() > deadline:
            names["_sharklab_fuel"] = repeat(0)  # so that a bare `except:` cannot go on
            raise _Overrun

    def open_board(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        """Any file that the program reads holds the board."""
        is_named = file not in (0, 1, "/dev/stdin", "/dev/stdout")
        opened.append(sys._getframe(1).f_lineno if is_named else 0)
        if file in (1, "/dev/stdout"):
            return sys.stdout.buffer if "b" in mode else sys.stdout
        return open(BOARD if "r" in mode else os.devnull, mode, *args, **options)  # noqa: PTH123

    fuel: Iterator[int] = cycle(range(TICKS_PER_LOOK))
    ticking = {"_sharklab_next": next, "_sharklab_fuel": fuel, "_sharklab_look": look}
    names = {**vars(builtins), **ticking, "open": open_board, "exit": sys.exit, "quit": sys.exit}
    return names


def _prepare_interpreter(text: str) -> None:
    BOARD.write_bytes(text.encode())
    if descriptor := os.open(BOARD, os.O_RDONLY):  # 0 itself, if a program has closed that
        os.dup2(descriptor, 0)
        os.close(descriptor)
    stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    vars(sys).update(stdin=stdin, __stdin__=stdin, argv=[NAME])
    vars(sys).update(setrecursionlimit=lambda depth: _set_depth(min(depth, DEEPEST)))
    # A browser has no threads. Solutions start one only to get a bigger stack.
    vars(threading).update(stack_size=lambda size=0: 0)
    for name, method in (("start", lambda thread: thread.run()), ("join", lambda *_: None)):
        setattr(threading.Thread, name, method)


def _stdin_has_moved() -> bool:
    with suppress(OSError):
        return os.lseek(0, 0, os.SEEK_CUR) > 0
    return True
