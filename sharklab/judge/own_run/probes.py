"""Runs a Python program with a probe between its statements, to count them or to look around."""

import ast
import marshal
import sys
from collections.abc import Callable, Collection
from types import FrameType

from sharklab.judge.in_process import NAME, Solution
from sharklab.judge.in_process.process import Tracer
from sharklab.judge.results import Result
from sharklab.problem.variables import Contents, Scope, Variable

PROBE = "_sharklab_probe"
BLOCKS = ("body", "orelse", "finalbody")
MOST_FRAMES = 50  # looked into, from the innermost

# It is given a point's number and the running frame, and ends the run by returning True.
Watcher = Callable[[int, FrameType], bool | None]


class Enough(BaseException):
    """Ends a run of which enough has been seen."""


class ProbedProgram:
    """A program with a probe at each of the `wanted` points, or at all of them."""

    def __init__(self, source: str, wanted: Collection[int] | None = None) -> None:
        self.wanted = wanted
        self.loops: list[int] = []  # for each point, the line of the loop round it, or 0
        self.solution = Solution(source, self.add_probes)

    def add_probes(self, tree: ast.Module) -> None:
        loops: dict[ast.AST, int] = {tree: 0}
        for node in list(ast.walk(tree)):
            if isinstance(node, ast.For | ast.While | ast.FunctionDef):
                loops[node] = 0 if isinstance(node, ast.FunctionDef) else node.lineno
            loops |= dict.fromkeys(ast.iter_child_nodes(node), loops[node])
            for name in BLOCKS:
                block = getattr(node, name, None)
                if isinstance(block, list) and block and not isinstance(node, ast.ClassDef):
                    block[:] = self.with_probes(block, loops[node])

    def with_probes(self, block: list[ast.stmt], loop: int) -> list[ast.stmt]:
        probed = []
        for statement in block:
            must_be_first = isinstance(statement, ast.ImportFrom) or _is_docstring(statement)
            if not must_be_first:
                probed += self.probe(loop)
            probed.append(statement)
        return probed + self.probe(loop)

    def probe(self, loop: int) -> list[ast.stmt]:
        """Make the next point's probe. It stands on line 0, so that a trace can pass over it."""
        number = len(self.loops)
        self.loops.append(loop)
        if self.wanted is not None and number not in self.wanted:
            return []
        call = ast.Call(ast.Name(PROBE, ast.Load()), [ast.Constant(number)], [])
        return [ast.fix_missing_locations(ast.Expr(call, lineno=0, end_lineno=0))]

    def run(
        self, text: str, seconds: float, watcher: Watcher, tracer: Tracer | None = None
    ) -> Result | None:
        """Run it on one input. Give its result, or None if the watcher ended the run."""
        has_enough = False

        def probe(point: int) -> None:
            nonlocal has_enough
            # Raised again at every probe, so that a bare `except:` cannot go on.
            if has_enough or watcher(point, sys._getframe(1)):
                has_enough = True
                raise Enough

        result = self.solution.run(text, seconds, {PROBE: probe}, tracer=tracer)
        return None if has_enough else result


def _is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


class Camera:
    """Copies a program's variables: the `wanted` ones, or all. Equal values share one copy."""

    def __init__(self, wanted: Collection[Variable] | None = None) -> None:
        self.wanted = wanted
        self.copies: dict[bytes, Contents] = {}

    def scope(self, frame: FrameType) -> Scope:
        scope = Scope()
        for function, values in _namespaces(frame).items():
            for name, value in values.items():
                variable = Variable(function, name)
                is_wanted = self.wanted is None or variable in self.wanted
                if is_wanted and not name.startswith("__") and not callable(value):
                    scope[variable] = self.contents(value)
        return scope

    def contents(self, value: object) -> Contents:
        try:
            key = marshal.dumps(value, 2)  # type: ignore[arg-type]  # far faster than flattening
        except ValueError:
            return Contents(value)
        if key not in self.copies:
            self.copies[key] = Contents(value)
        return self.copies[key]


def _namespaces(innermost: FrameType) -> dict[str, dict[str, object]]:
    """Give the globals, and the locals of each running function's innermost call."""
    found = {"": innermost.f_globals}
    frame: FrameType | None = innermost
    for _ in range(MOST_FRAMES):
        if frame is None:
            break
        code = frame.f_code
        if code.co_filename == NAME and not code.co_name.startswith("<"):
            found.setdefault(code.co_name, frame.f_locals)
        frame = frame.f_back
    return found
