"""Lets a program recurse as deeply here as on a computer.

Calls between Python functions take no machine stack. Calls through C do, as in `sum(f(x) for …)`
and `functools.lru_cache`, and a browser has room for only a few hundred of them.
"""

import ast
import functools
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from importlib import import_module
from sys import getrecursionlimit, setrecursionlimit
from types import FrameType
from typing import Any

USUAL_DEPTH, DEEPEST = 1000, 200_000
DEEPEST_ONCE_ENDLESS = 5000  # reaching DEEPEST takes a second, and a check makes hundreds of runs
CALLS_PER_STACK = 40
SMALL_STACK = "RecursionError: browser stack overflow"  # quoted as the error, and then explained


@dataclass
class Needs:
    """What its runs so far have shown of a program."""

    deepest: int = DEEPEST
    more_stacks: bool = False
    file: bool | None = None  # whether the board must be in the file that it opens

    def learn(self, error: RecursionError) -> None:
        if is_stack_overflow(error):
            self.more_stacks = bool(_worker().canAddStacks)
        else:
            self.deepest = DEEPEST_ONCE_ENDLESS


@functools.lru_cache(maxsize=1)
def needs_of(source: str) -> Needs:
    """Give one record for a source, however often it is compiled, and with whatever added."""
    return Needs()


class Limit:
    """The recursion limit as the program sees it: the judge's own frames do not count."""

    def __init__(self, deepest: int) -> None:
        self.deepest = deepest

    def start(self) -> None:
        """Count from the caller's frame."""
        self.depth = USUAL_DEPTH
        setrecursionlimit(_depth_of(sys._getframe(1)) + USUAL_DEPTH)

    def get(self) -> int:
        return self.depth

    def set(self, depth: int) -> None:
        if depth < 1:
            raise ValueError("recursion limit must be greater or equal than 1")
        more = min(depth, self.deepest) - min(self.depth, self.deepest)
        setrecursionlimit(getrecursionlimit() + more)
        self.depth = depth


def _depth_of(frame: FrameType | None) -> int:
    depth = 0
    while frame:
        frame, depth = frame.f_back, depth + 1
    return depth


@functools.cache
def _worker() -> Any:
    """Give the module that `worker.js` registers, or None outside a browser."""
    return import_module("sharklab_worker") if sys.platform == "emscripten" else None


def has_small_stack() -> bool:
    return _worker() is not None


def is_stack_overflow(error: BaseException) -> bool:
    """Tell the end of the browser's stack from the program's own recursion limit."""
    return has_small_stack() and isinstance(error, RecursionError) and "overflow" in str(error)


def on_new_stack(task: Callable[[], Any]) -> Any:
    """Do a task on a stack whose end raises RecursionError, where it would have killed Python."""
    if not has_small_stack():
        return task()
    outcome: list[Any] = []

    def caught() -> None:
        try:
            outcome[:] = task(), None
        except BaseException as error:
            outcome[:] = None, error

    if not _worker().callOnNewStack(id(caught)):
        raise RecursionError("maximum recursion depth exceeded")
    if not outcome:  # the browser tore the call down, and left Python in no state to go on
        _worker().abandon()
    if outcome[1] is not None:
        raise outcome.pop()
    return outcome[0]


def add_stack_changes(tree: ast.Module) -> None:
    """Wrap every function in `Stacks.wrap`. That is slow, so it is for programs that need it."""
    _Wrapper().visit(tree)
    ast.fix_missing_locations(tree)


class _Wrapper(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.decorator_list.append(ast.Name("_sharklab_deep", ast.Load()))
        return self.generic_visit(node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        return ast.Call(ast.Name("_sharklab_deep", ast.Load()), [node], [])


class Stacks:
    """Moves on to a new stack at every CALLS_PER_STACK levels of calls."""

    def __init__(self) -> None:
        self.depth = 0

    def wrap(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def call(*args: Any, **options: Any) -> Any:
            self.depth += 1
            is_full = self.depth % CALLS_PER_STACK == 0
            added = 4 if is_full else 1  # frames, which must not count against the program
            setrecursionlimit(getrecursionlimit() + added)
            try:
                if is_full:
                    return on_new_stack(lambda: function(*args, **options))
                return function(*args, **options)
            finally:
                self.depth -= 1
                try:  # noqa: SIM105, as there may be no room for a call of `suppress`
                    setrecursionlimit(getrecursionlimit() - added)
                except RecursionError:
                    pass

        return call
