"""A run's standard streams, its empty current folder, and the files that it opens."""

import errno
import io
import os
import sys
from builtins import open as real_open
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from os import devnull, fsdecode, fstat
from os import open as real_os_open
from pathlib import Path
from shutil import rmtree
from types import FrameType
from typing import IO, Any

from sharklab.judge.in_process.errors import NAME, Overrun
from sharklab.judge.results import MOST_OUTPUT

MOST_SHOWN = 100_000  # bytes
MOST_TURNS = 10_000

DEVICES = {
    path: number
    for number, name in enumerate(("stdin", "stdout", "stderr"))
    for path in (f"/dev/{name}", f"/dev/fd/{number}", f"/proc/self/fd/{number}")
}


class Streams:
    """Three files behind descriptors 0 to 2. They lie outside the program's own folder."""

    def __init__(self) -> None:
        scratch = Path.cwd() / ".sharklab-run"
        self.board, self.output, self.errors, self.folder = (
            scratch / name for name in ("board", "output", "errors", "folder")
        )
        self.writers: list[IO[Any]] = []
        self.turns: list[tuple[int, int]] = []  # both files' sizes, after each write of errors
        self.is_open = False
        self.was_read = False

    @contextmanager
    def attached(self, text: str) -> Iterator[None]:
        if not self.folder.exists():
            self.folder.mkdir(parents=True)
        for path in (self.board, self.output, self.errors):
            with suppress(OSError):  # emptying an old file would wait for the disk
                path.unlink()
        self.board.write_bytes(text.encode())
        saved = [os.dup(number) for number in range(3)]
        writing = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
        # These stay open beside 0 to 2, which the program may close.
        self.held = [os.open(self.board, os.O_RDONLY)]
        self.held += [os.open(path, writing) for path in (self.output, self.errors)]
        try:
            with chdir(self.folder):
                yield
        finally:
            self.is_open = False
            self.was_read |= os.lseek(self.held[0], 0, os.SEEK_CUR) > 0
            for number, descriptor in enumerate(saved):
                os.dup2(descriptor, number)
            for descriptor in (*saved, *self.held):
                os.close(descriptor)
            if self.folder.exists() and any(self.folder.iterdir()):
                rmtree(self.folder, ignore_errors=True)

    def standard(self) -> dict[str, object]:
        """Go back to the files' start, and make fresh streams, under their names in `sys`."""
        for number, descriptor in enumerate(self.held):
            os.dup2(descriptor, number)
            os.lseek(number, 0, os.SEEK_SET)
        self.is_open = True
        stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        made = {"stdin": stdin, "stdout": self.writer(1), "stderr": self.writer(2)}
        return {alias: stream for name, stream in made.items() for alias in (name, f"__{name}__")}

    def writer(self, descriptor: int, mode: str = "w", buffering: int = -1) -> IO[Any]:
        raw = _Capped(descriptor, self)
        stream: Any = io.BufferedWriter(raw) if buffering else raw
        if "b" not in mode:
            by_line = descriptor == 2 or buffering == 1
            stream = io.TextIOWrapper(stream, "utf-8", newline="\n", line_buffering=by_line)
            stream.mode = mode
        self.writers.append(stream)
        return self.writers[-1]

    def flush(self) -> None:
        """Write out what is buffered, as Python does when it ends."""
        for stream in (getattr(sys, "stdout", None), *self.writers):
            with suppress(Exception, Overrun):  # the program may have closed or replaced it
                stream.flush()  # type: ignore[union-attr]

    def sizes(self) -> tuple[int, int]:
        return fstat(self.held[1]).st_size, fstat(self.held[2]).st_size

    def is_flooded(self) -> bool:
        return self.is_open and sum(self.sizes()) > MOST_OUTPUT

    def last_output(self) -> str:
        """Give the output since `standard`. Emptying the file would take longer than a tiny run."""
        with real_open(self.output, "rb") as output:  # noqa: PTH123
            return output.read(os.lseek(self.held[1], 0, os.SEEK_CUR)).decode(errors="replace")

    def printed(self) -> str:
        """Merge output and errors in the order of their writing, and cut out a long middle."""
        # Not by `Path`, which in mid-run would go through the stand-in for `open`.
        with real_open(self.output, "rb") as one, real_open(self.errors, "rb") as other:  # noqa: PTH123
            output, errors = one.read(), other.read()
        pieces, before = [], (0, 0)
        for after in (*self.turns, (len(output), len(errors))):
            pieces += [output[before[0] : after[0]], errors[before[1] : after[1]]]
            before = after
        return shown(b"".join(pieces))


def shown(printed: bytes) -> str:
    """Make text of an output, and cut out a long middle."""
    if len(printed) > MOST_SHOWN:
        printed = printed[: MOST_SHOWN // 2] + "\n…\n".encode() + printed[-MOST_SHOWN // 2 :]
    return printed.decode(errors="replace")


class _Capped(io.FileIO):
    """Ends a flood at once, and drops what is written after its run has ended."""

    def __init__(self, descriptor: int, streams: Streams) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self.streams, self.is_errors = streams, descriptor == 2
        self.room = MOST_OUTPUT + 1

    def write(self, data: Any) -> int:
        streams = self.streams
        if not streams.is_open:
            return len(data)
        takes_turn = self.is_errors and len(streams.turns) < MOST_TURNS
        if takes_turn:
            with suppress(ValueError):
                streams.writers[0].flush()
        written = super().write(data[: self.room])
        self.room -= written
        if takes_turn:
            streams.turns.append(streams.sizes())
        if not self.room:
            raise Overrun
        return written


class Files:
    """Stands in for `open` and `os.open`."""

    def __init__(self, streams: Streams, has_file: bool) -> None:
        self.streams, self.has_file = streams, has_file
        self.line = 0  # where it first opened a file that a judge would not have

    def open(self, file: Any, mode: str = "r", buffering: int = -1, *more: Any, **how: Any) -> Any:
        reads = "r" in mode
        place = file if isinstance(file, int) else self.place_of(file, reads)
        if place in (1, 2) and not reads:
            return self.streams.writer(place, mode, buffering)
        if place == 0 and len(more) < 4:  # the fourth would be `closefd`
            how["closefd"] = False  # it may be freed during a later run
        if "b" not in mode and not more:
            how["encoding"] = how.get("encoding") or "utf-8"
        return real_open(place, mode, buffering, *more, **how)  # noqa: PTH123

    def os_open(self, path: Any, flags: int, *more: Any, **how: Any) -> int:
        place = self.place_of(path, reads=not flags & (os.O_WRONLY | os.O_CREAT))
        if isinstance(place, int):
            return os.dup(place)
        return real_os_open(place, flags, *more, **how)

    def place_of(self, path: Any, reads: bool) -> int | str:
        """Give the descriptor or the real file that stands for a path."""
        name = fsdecode(path).replace("\\", "/")
        if name in ("/dev/null", devnull):
            return devnull
        if descriptor := DEVICES.get(name):
            return descriptor
        if name not in DEVICES:
            if reads and not self.has_file:
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), fsdecode(path))
            self.line = self.line or _running_line()
        self.streams.was_read |= reads
        return str(self.streams.board) if reads else devnull


def _running_line() -> int:
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != NAME:
        frame = frame.f_back
    return frame.f_lineno if frame else 0
