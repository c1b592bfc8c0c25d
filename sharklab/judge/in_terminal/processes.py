"""Runs a program on boards, as processes with capped time, output and memory."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

import psutil

from sharklab.judge import yardstick
from sharklab.judge.in_terminal import jvms
from sharklab.judge.in_terminal.building import INPUT_FILE, Program
from sharklab.judge.in_terminal.process_tree import ProcessTree, plain_environment
from sharklab.judge.languages.unset import FILLS
from sharklab.judge.results import (
    MOST_OUTPUT,
    Result,
    Runner,
    excerpt,
    line_in,
    needs_its_file,
    overrun,
    result_of_file,
)

MOST_MEMORY = 1 << 30
KEPT_OUTPUT = 4_000
POLL_SECONDS = 0.002
WINDOWS_CRASHES = {
    0xC0000005: "Access violation",
    0xC0000094: "Integer division by zero",
    0xC00000FD: "Stack overflow",
    0xC0000374: "Heap corruption",
    0xC0000409: "Abort, or a write past an array on the stack",
}


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def slowness() -> float:
    """Run the yardstick as a program is run, since a busy system shares its time by session."""
    command = [sys.executable, "-I", "-S", yardstick.__file__]
    return float(subprocess.check_output(command, start_new_session=True))


def runner(program: Program) -> AbstractContextManager[Runner]:
    """Lend a function that runs the program. Leaving, for any reason, stops every process."""
    return jvms.runner(program, cores()) if program.is_resident else _process_runner(program)


@contextmanager
def _process_runner(program: Program) -> Iterator[Runner]:
    leaving = Event()
    with ThreadPoolExecutor(cores()) as pool:

        def run_one(text: str, seconds: float) -> Result:
            def rerun(fills: str, limit: float) -> Result:
                return _run(program, text, limit, leaving, fills)

            result = _run(program, text, seconds, leaving)
            return program.unset.added_to(result, text, rerun) if program.unset else result

        def run(texts: Sequence[str], seconds: float) -> list[Result]:
            return list(pool.map(lambda text: run_one(text, seconds), texts))

        try:
            yield run
        finally:
            leaving.set()


def needs_the_file(program: Program, text: str) -> bool:
    return needs_its_file(
        lambda has_file, seconds: _run(
            program._replace(reads_file=has_file), text, seconds, Event()
        )
    )


def _run(program: Program, text: str, seconds: float, leaving: Event, fills: str = "") -> Result:
    with TemporaryDirectory(prefix="sharklab-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        board = folder / (INPUT_FILE if program.reads_file else ".in")
        for file, content in {**(program.files or {}), board.name: text}.items():
            (folder / file).write_bytes(content.encode())
        out, err = folder / ".out", folder / ".err"
        os.utime(board, (0, 0))  # a read through any other handle then shows in the access time
        with (
            board.open("rb", buffering=0) as stdin,
            out.open("wb") as stdout,
            err.open("wb") as stderr,
        ):
            started = time.monotonic()
            streams = stdin, stdout, stderr
            if program.files is None:
                tree = ProcessTree(program.command, None, os.environ, streams)
            else:
                tree = ProcessTree(
                    program.command, folder, plain_environment() | {FILLS: fills}, streams
                )
            process = tree.parent
            try:
                ending = _watch(process, (out, err), seconds, leaving)
            finally:
                tree.kill()
            took = time.monotonic() - started
            was_read = stdin.tell() > 0 or os.fstat(stdin.fileno()).st_atime > 0
        notes = program.take_notes(err)
        if process.returncode and not ending:
            stated = _both_ends(err).replace(f"{folder}{os.sep}", "")
            said = excerpt(stated) or describe_exit(process.returncode)
            ending = Result(
                fault="crash", quote=notes.quote + said, line=notes.line or line_in(stated)
            )
        result = result_of_file(out, ending, err)
        return result._replace(read_input=was_read, seconds=took, hazards=notes.hazards)


def _watch(
    process: subprocess.Popen[bytes], outputs: Sequence[Path], seconds: float, leaving: Event
) -> Result | None:
    """Wait for the process. Give the limit that it broke, or None if it ended by itself."""
    deadline = time.monotonic() + seconds
    while process.poll() is None:
        printed = sum(path.stat().st_size for path in outputs)
        if printed > MOST_OUTPUT or time.monotonic() > deadline or leaving.wait(POLL_SECONDS):
            return overrun(printed)
        if _memory(process.pid) > MOST_MEMORY:
            return Result(fault="memory")
    return None


def _memory(pid: int) -> int:
    """Measure a process's memory in bytes, or give 0 if it has ended."""
    with suppress(psutil.Error):
        return psutil.Process(pid).memory_info().rss
    return 0


def _both_ends(path: Path) -> str:
    """Read the start and the end of an error. Java names its error first, and Python last."""
    said = path.read_text(encoding="utf-8", errors="replace")
    return said if len(said) <= KEPT_OUTPUT else f"{said[:KEPT_OUTPUT]}\n{said[-KEPT_OUTPUT:]}"


def describe_exit(code: int) -> str:
    if code in WINDOWS_CRASHES:
        return f"{WINDOWS_CRASHES[code]} (0x{code:X})"
    with suppress(ValueError):
        return f"{signal.Signals(-code).name}: {signal.strsignal(-code)}"
    return f"exit {code}"
