"""Runs a Java program in JVMs that take one board after another, since a start takes long."""

import subprocess
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from threading import Timer

from sharklab.judge.in_terminal.building import Program
from sharklab.judge.in_terminal.process_tree import ProcessTree, plain_environment
from sharklab.judge.languages.java.result import ending_of
from sharklab.judge.results import MOST_OUTPUT, Result, Runner, excerpt, result_of_file

GRACE_SECONDS = 20  # for a JVM's start, and for one so short of memory that it misses its limit


class Jvm:
    """One JVM, which is started when it is needed and replaced after an overrun."""

    def __init__(self, command: list[str], folder: Path) -> None:
        self.command, self.folder = command, folder
        self.tree: ProcessTree | None = None
        self.is_closed = False
        folder.mkdir()

    def run(self, text: str, seconds: float) -> Result:
        if self.is_closed:
            return Result(fault="timeout")
        (self.folder / ".in").write_bytes(text.encode())
        reply = self.ask(f"{round(seconds * 1000)} {MOST_OUTPUT}", seconds + GRACE_SECONDS)
        if isinstance(reply, Result):
            self.stop()
            return reply
        fault, read_input, file_line, micros = reply
        out, err, ending = self.folder / ".out", self.folder / ".err", None
        if fault:
            trace = (self.folder / ".trace").read_text(encoding="utf-8")
            ending = ending_of(fault, trace, out.stat().st_size + err.stat().st_size)
        result = result_of_file(out, ending, err, read_input == "true")
        if result.overran:
            self.stop()
        return result._replace(file_line=int(file_line), seconds=int(micros) / 1e6)

    def ask(self, request: str, seconds: float) -> list[str] | Result:
        """Give the fields of the JVM's reply, or the run's result if the JVM ended without one."""
        streams = subprocess.PIPE, subprocess.PIPE, subprocess.STDOUT
        tree = self.tree or ProcessTree(self.command, self.folder, plain_environment(), streams)
        self.tree = tree
        requests, replies = tree.parent.stdin, tree.parent.stdout
        assert requests is not None
        assert replies is not None
        watchdog, said = Timer(seconds, tree.kill), []
        watchdog.start()
        try:
            with suppress(OSError):  # it has ended, and what it said tells why
                requests.write(f"{request}\n".encode())
                requests.flush()
            for line in replies:
                said.append(line.decode(errors="replace"))
                if said[-1].startswith("ran,"):
                    return said[-1].strip().split(",")[1:]
        finally:
            watchdog.cancel()
        if tree.was_killed:
            return Result(fault="timeout")
        fault = "memory" if "OutOfMemoryError" in "".join(said) else "crash"
        return ending_of(fault, excerpt("".join(said)), 0)

    def stop(self) -> None:
        tree, self.tree = self.tree, None
        if tree:
            tree.kill()
            with suppress(OSError), tree.parent:  # closes its pipes
                pass


@contextmanager
def runner(program: Program, width: int) -> Iterator[Runner]:
    """Lend a function that runs the program. Leaving, for any reason, stops every JVM."""
    with TemporaryDirectory(prefix="sharklab-", ignore_cleanup_errors=True) as folder:
        jvms = [Jvm(program.command, Path(folder, str(number))) for number in range(width)]
        idle: SimpleQueue[Jvm] = SimpleQueue()
        for jvm in jvms:
            idle.put(jvm)

        def run_one(text: str, seconds: float) -> Result:
            jvm = idle.get()
            try:
                return jvm.run(text, seconds)
            finally:
                idle.put(jvm)

        with ThreadPoolExecutor(width) as pool:

            def run(texts: Sequence[str], seconds: float) -> list[Result]:
                return list(pool.map(lambda text: run_one(text, seconds), texts))

            try:
                yield run
            finally:
                for jvm in jvms:
                    jvm.is_closed = True
                    jvm.stop()
