"""Runs a Python program inside this interpreter, as the browser must: it has no processes.

A run takes over the standard streams and the current folder, and gives them back when it ends.
"""

import ast
import gc
import re
from collections.abc import Callable, Iterable, Mapping
from contextvars import Context
from copy import copy
from dataclasses import replace
from functools import partial
from sys import getrecursionlimit, setrecursionlimit
from time import monotonic
from types import CodeType
from warnings import catch_warnings

from sharklab.judge.in_process import recursion
from sharklab.judge.in_process.clock import Clock, add_ticks, running_loop
from sharklab.judge.in_process.errors import (
    NAME,
    HardExit,
    Overrun,
    describe,
    line_of,
    own_lines,
    quote,
    recursion_of,
    shorten,
)
from sharklab.judge.in_process.process import Process, Tracer
from sharklab.judge.in_process.streams import Streams
from sharklab.judge.results import Result, needs_its_file, overrun, result_of_file, result_of_output

RESERVE_BYTES = 8 << 20
_ANY_MODULE = re.compile(r"\b(?:modules|importlib)\b")
_MAY_OPEN = re.compile(r"open|read_text|read_bytes|fileinput")
_reserve: list[bytes] = []  # given up when memory runs out, to have room for saying so

VERSION = (3, 13)  # the newest whose grammar is accepted

__all__ = ["NAME", "Solution"]


class Solution:
    def __init__(self, source: str, instrument: Callable[[ast.Module], None] | None = None) -> None:
        """Compile the source. `instrument` may add statements to its tree first."""
        self.source = source
        self.refusal: Result | None = None
        self.streams: Streams | None = None  # those of the last run
        self.needs, self.is_deep = recursion.needs_of(source), False
        self.reaches_any_module = bool(_ANY_MODULE.search(source))
        try:
            self.tree = ast.parse(source, NAME, feature_version=VERSION)
            if instrument:
                instrument(self.tree)
            evaluate_annotations(self.tree)
            add_ticks(self.tree)
            self.code = self.compiled()
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line = line_of(error)
            self.refusal = Result(
                fault="compile", quote=quote(source, line, describe(error)), line=line
            )

    def with_source(self, source: str) -> "Solution | None":
        """Give a like program, or None if it does not compile. Only a tracer can stop its runs."""
        other = copy(self)
        other.source, other.needs = source, replace(self.needs)
        try:
            with catch_warnings(action="ignore"):
                stoppable = re.sub(r"\bexcept *:", "except Exception:", source)
                other.code = compile(stoppable, NAME, "exec", dont_inherit=True)
        except SyntaxError:
            return None
        return other

    def answers(
        self, others: Iterable["Solution"], text: str, tracer: Callable[[], Tracer]
    ) -> list[int | None]:
        """Run like programs in one process, since making one takes ten times a tiny run."""
        process, answers = Process(1, self.needs.deepest, bool(self.needs.file), {}), []
        with process.entered(text, self.reaches_any_module):
            for other in others:
                other.tracer = tracer()
                ending = other.execute(process)
                process.clear()
                answers.append((ending or result_of_output(process.streams.last_output())).answer)
        return answers

    def compiled(self) -> CodeType:
        return compile(self.tree, NAME, "exec", dont_inherit=True)

    def run(
        self,
        text: str,
        seconds: float,
        names: Mapping[str, object] | None = None,
        on_end: Callable[[], None] = lambda: None,
        tracer: Tracer | None = None,
    ) -> Result:
        """Run it on one input.

        `names` are further built-ins, for the added statements. `on_end` is called when the
        program has ended, before its memory is freed. `tracer` is for `sys.settrace`.
        """
        if self.refusal:
            return self.refusal
        if self.needs.file is None and _MAY_OPEN.search(self.source):
            self.needs.file = needs_its_file(partial(self.probe, text, on_end))
        self.tracer: Tracer | None = tracer
        if self.needs.more_stacks and not self.is_deep:
            recursion.add_stack_changes(self.tree)
            self.code, self.is_deep = self.compiled(), True
        result = self.run_once(text, seconds, names or {}, on_end)
        # A second run would tell added statements of each step twice.
        if self.needs.more_stacks and not self.is_deep and not names:
            return self.run(text, seconds, on_end=on_end)
        return result

    def probe(self, text: str, on_end: Callable[[], None], has_file: bool, limit: float) -> Result:
        """Run a copy with no added statements, which would tell of each step twice."""
        self.needs.file = has_file
        return Solution(self.source).run(text, limit, on_end=on_end)

    def output(self) -> str:
        """Give all that the last run printed, standard error too. A long middle is cut out."""
        return self.streams.printed() if self.streams else ""

    def run_once(
        self, text: str, seconds: float, names: Mapping[str, object], on_end: Callable[[], None]
    ) -> Result:
        if not _reserve:
            _reserve.append(bytes(RESERVE_BYTES))
        process = Process(seconds, self.needs.deepest, bool(self.needs.file), names)
        streams = self.streams = process.streams
        with process.entered(text, self.reaches_any_module):
            started = monotonic()
            ending = self.execute(process)
            took = monotonic() - started
            on_end()
            process.clear()
        if process.clock.has_run_out or (ending and ending.fault == "timeout"):
            printed = streams.output.stat().st_size + streams.errors.stat().st_size
            stopped = ending if ending and ending.fault == "timeout" else Result()
            ending = stopped._replace(fault=overrun(printed).fault)
        if ending and ending.fault != "crash":
            gc.collect()  # or what it filled would count against the next run
        result = result_of_file(streams.output, ending, streams.errors, streams.was_read)
        return result._replace(file_line=process.files.line, seconds=took)

    def execute(self, process: Process) -> Result | None:
        """Run the program, and give its crash or overrun, if it has one."""
        depth = getrecursionlimit()
        try:
            recursion.on_new_stack(lambda: Context().run(process.execute, self.code, self.tracer))
        except MemoryError as error:
            _reserve.clear()
            return self.ending_of(error)
        except Overrun as error:
            return self.where_stopped(error, process.clock)
        except BaseException as error:
            return self.ending_of(error)
        finally:
            setrecursionlimit(depth)
        return None

    def where_stopped(self, error: Overrun, clock: Clock) -> Result:
        """Make the result of an overrun, with the recursion or the loop that it was in."""
        loop = running_loop(self.tree, own_lines(error), clock.late_lines)
        recursing, depth = recursion_of(error) or (0, 0)
        shorten(error)
        if depth > recursion.USUAL_DEPTH:
            said = quote(self.source, recursing, f"[Previous line repeated {depth - 1} more times]")
            return Result(fault="timeout", quote=said)
        return Result(fault="timeout", quote=quote(self.source, loop, "").strip(), line=loop)

    def ending_of(self, error: BaseException) -> Result | None:
        line, cause = line_of(error), describe(error)
        recursing, _ = recursion_of(error) or (line, 0)
        shorten(error)
        if isinstance(error, HardExit):
            if not error.args[0]:
                return None
            cause = f"exit {error.args[0]}"
        if isinstance(error, RecursionError):
            self.needs.learn(error)
            line = recursing  # the last line reached is only where the room ran out
        if recursion.is_stack_overflow(error):
            cause = recursion.SMALL_STACK
        result = Result(fault="crash", quote=quote(self.source, line, cause), line=line)
        return result._replace(fault="memory") if isinstance(error, MemoryError) else result


def evaluate_annotations(tree: ast.Module) -> None:
    """Evaluate each annotation where it stands, as older Pythons do. 3.14 waits until asked."""
    imports = [node for node in tree.body if isinstance(node, ast.ImportFrom)]
    if any(alias.name == "annotations" for node in imports for alias in node.names):
        return  # from __future__
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    # A local variable's is never evaluated, and a generic's has a scope of its own.
    generics = [node for node in ast.walk(tree) if getattr(node, "type_params", None)]
    inner = (part for node in functions for part in ast.walk(node))
    skipped = {part for part in inner if isinstance(part, ast.AnnAssign)}.union(
        *map(ast.walk, generics)
    )
    insert_before(tree, lambda statement: [] if statement in skipped else _evaluations(statement))


def _evaluations(statement: ast.stmt) -> list[ast.stmt]:
    annotations: list[ast.expr | None] = []
    if isinstance(statement, ast.AnnAssign):
        annotations = [statement.annotation]
    if isinstance(statement, ast.FunctionDef):
        arguments = (each for each in ast.walk(statement.args) if isinstance(each, ast.arg))
        annotations = [*(each.annotation for each in arguments), statement.returns]
    plain = (each for each in annotations if each and not isinstance(each, ast.Starred))
    return [ast.copy_location(ast.Expr(each), each) for each in plain]


def insert_before(tree: ast.Module, additions: Callable[[ast.stmt], list[ast.stmt]]) -> None:
    """Put before each statement those that `additions` gives for it."""
    for node in list(ast.walk(tree)):
        for name in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, name, None), list):
                block[:] = [each for old in block for each in (*additions(old), old)]
