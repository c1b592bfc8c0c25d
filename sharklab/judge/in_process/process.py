"""What a program takes for its own process: its built-ins, its imports and its ways to end."""

import atexit
import builtins
import functools
import io
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from types import CodeType, ModuleType
from typing import Any, NoReturn

from sharklab.judge.in_process.clock import Clock
from sharklab.judge.in_process.errors import NAME, HardExit, shorten
from sharklab.judge.in_process.originals import Originals, same_settings
from sharklab.judge.in_process.recursion import Limit, Stacks
from sharklab.judge.in_process.streams import Files, Streams

_RESOURCES = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS"
_USAGES = ("ru_utime", "ru_stime", "ru_maxrss")
_import = builtins.__import__

Tracer = Callable[..., Any]


class Process:
    """The surroundings of a run, or of several in turn on one input."""

    def __init__(
        self, seconds: float, deepest: int, has_file: bool, names: Mapping[str, object]
    ) -> None:
        self.streams, self.limit = Streams(), Limit(deepest)
        self.files = Files(self.streams, has_file)
        self.at_exit: list[functools.partial[object]] = []
        self.main, self.builtins = ModuleType("__main__"), ModuleType("builtins")
        own = vars(self.builtins)
        own.update(vars(builtins), open=self.files.open, exit=sys.exit, quit=sys.exit)
        own.update(names, __import__=self.import_module, _sharklab_deep=Stacks().wrap)
        self.clock = Clock(seconds, self.streams.is_flooded, own)
        self.stand_ins = self.list_stand_ins()

    def list_stand_ins(self) -> dict[object, dict[str, object]]:
        return {
            builtins: {"open": self.files.open},
            io: {"open": self.files.open},
            os: {"open": self.files.os_open, "_exit": self.exit_hard},
            sys: {"setrecursionlimit": self.limit.set, "getrecursionlimit": self.limit.get},
            time: {"sleep": self.clock.sleep},
            atexit: {"register": self.register, "unregister": self.unregister},
            # A browser has no threads. Solutions start one only to get a bigger stack.
            threading: {"stack_size": lambda size=0: 0},
            threading.Thread: {"start": _run_thread, "join": lambda *_, **__: None},
        }

    def swap_stand_ins(self) -> None:
        """Put the stand-ins into the standard library, or take them out again."""
        for owner, parts in self.stand_ins.items():
            for name, part in parts.items():
                parts[name] = getattr(owner, name, None)
                setattr(owner, name, part)

    @contextmanager
    def entered(self, text: str, reaches_any_module: bool) -> Iterator[None]:
        """Hand the interpreter to the program, and afterwards put everything back."""
        with self.streams.attached(text), same_settings():
            self.originals = Originals()
            self.swap_stand_ins()
            for module in (builtins, sys, *(sys.modules.values() if reaches_any_module else ())):
                self.originals.keep(module)
            sys.modules["__main__"] = self.main
            try:
                yield
            finally:
                self.originals.restore()
                self.swap_stand_ins()

    def execute(self, code: CodeType, tracer: Tracer | None) -> None:
        """Run the program to its end, and then what it left for the exit."""
        vars(sys).update(self.streams.standard(), argv=[NAME])
        vars(self.main).update(vars(ModuleType("__main__")), __builtins__=self.builtins)
        self.main.__file__ = NAME
        self.limit.start()
        try:
            sys.settrace(tracer)
            exec(code, vars(self.main))
        except SystemExit as stop:
            shorten(stop)
            if stop.code:
                raise
        finally:
            sys.settrace(None)
        while self.at_exit:
            with suppress(SystemExit):
                self.at_exit.pop()()

    def clear(self) -> None:
        """Write out what the program has printed, and free what it holds."""
        self.streams.flush()
        vars(self.main).clear()  # which flushes any writer that it made for itself
        self.streams.flush()
        self.streams.writers.clear()
        self.at_exit.clear()

    def import_module(self, name: str, *args: Any, **options: Any) -> object:
        """Stand in for `__import__`, and note how each module was before the program had it."""
        if name == "builtins":
            return self.builtins
        if name == "resource":
            return _resource()
        if name not in sys.modules:
            self.swap_stand_ins()  # or the module would hold on to them for good
            try:
                _import(name, *args, **options)
            finally:
                self.swap_stand_ins()
        module = _import(name, *args, **options)
        for each in (module, sys.modules.get(name)):
            if each is not self.main:
                self.originals.keep(each)
        return module

    def register(self, task: Callable[..., object], /, *args: object, **options: object) -> object:
        self.at_exit.append(functools.partial(task, *args, **options))
        return task

    def unregister(self, task: object) -> None:
        self.at_exit = [each for each in self.at_exit if each.func != task]

    def exit_hard(self, status: int) -> NoReturn:
        """Stand in for `os._exit`, which loses all output that is still buffered."""
        self.streams.is_open = False
        raise HardExit(status)


def _run_thread(thread: threading.Thread) -> None:
    try:
        thread.run()
    except SystemExit as stop:
        shorten(stop)


def _resource() -> ModuleType:
    """Make a `resource` that changes nothing. A browser has none, and a real limit would last."""
    module = ModuleType("resource")
    vars(module).update(
        {f"RLIMIT_{name}": number for number, name in enumerate(_RESOURCES.split())},
        RLIM_INFINITY=-1,
        RUSAGE_SELF=0,
        error=OSError,
        getrlimit=lambda kind: (-1, -1),
        setrlimit=lambda kind, limits: None,
        getrusage=lambda who: type("struct_rusage", (), dict.fromkeys(_USAGES, 0)),
    )
    return module
