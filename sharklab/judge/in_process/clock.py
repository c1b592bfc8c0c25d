"""A run's time limit. A worker cannot be interrupted, so the program itself watches the clock."""

import ast
import sys
from collections.abc import Callable, Collection, Sequence
from itertools import cycle, repeat
from time import monotonic, sleep

from sharklab.judge.in_process.errors import Overrun, on_catch

TICKS_PER_LOOK = 250
SECONDS_PER_MEASURING = 0.02
OVERTIME = 0.1  # seconds after the deadline, to see which loops still go round
_TICK = "if not _sharklab_next(_sharklab_fuel): _sharklab_look()"
_CATCH = "_sharklab_catch()"


def add_ticks(tree: ast.Module) -> None:
    """Begin each loop and function with a tick, and each `except` block with `on_catch`."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While | ast.For | ast.FunctionDef | ast.ExceptHandler):
            added = ast.parse(_CATCH if isinstance(node, ast.ExceptHandler) else _TICK).body[0]
            for part in ast.walk(added):
                ast.copy_location(part, node)
            has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node)
            node.body.insert(1 if has_docstring else 0, added)


def running_loop(tree: ast.Module, stack: Sequence[int], late_lines: Collection[int]) -> int:
    """Find the outermost loop round these lines that still went round in overtime, or give 0."""
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While | ast.For)]
    for line in dict.fromkeys(stack):
        for loop in loops:
            if loop.lineno in late_lines and loop.lineno <= line <= (loop.end_lineno or 0):
                return loop.lineno
    return 0


class Clock:
    """Adds what the ticks call to `names`, the program's built-ins."""

    def __init__(
        self, seconds: float, is_flooded: Callable[[], bool], names: dict[str, object]
    ) -> None:
        self.deadline = monotonic() + seconds
        self.next_measuring = monotonic() + SECONDS_PER_MEASURING
        self.is_flooded, self.names = is_flooded, names
        self.has_run_out = False
        self.late_lines: set[int] = set()  # of the ticks in overtime
        names.update(
            _sharklab_next=next,
            _sharklab_fuel=cycle(range(TICKS_PER_LOOK)),
            _sharklab_look=self.look,
            _sharklab_catch=on_catch,
        )

    def look(self) -> None:
        now = monotonic()
        if now > self.next_measuring:
            self.next_measuring = now + SECONDS_PER_MEASURING
            self.has_run_out |= self.is_flooded()
        if self.has_run_out or now >= self.deadline:
            self.names["_sharklab_fuel"] = repeat(0)  # every tick looks, even in a `finally:`
            self.late_lines.add(sys._getframe(1).f_lineno)
        if self.has_run_out or now >= self.deadline + OVERTIME:
            self.has_run_out = True
            raise Overrun

    def sleep(self, seconds: float) -> None:
        """Stand in for `time.sleep`, and wake at the deadline."""
        sleep(min(seconds, max(0, self.deadline - monotonic()) + OVERTIME))
        self.look()
