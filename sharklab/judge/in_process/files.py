"""The files that a program opens. None exists, yet one that it cannot do without has the board."""

import errno
import os
import sys
from builtins import open as real_open
from os import devnull, fsdecode
from os import open as real_os_open
from types import FrameType
from typing import Any

from sharklab.judge.in_process.errors import NAME
from sharklab.judge.in_process.streams import Streams

DEVICES = {
    path: number
    for number, name in enumerate(("stdin", "stdout", "stderr"))
    for path in (f"/dev/{name}", f"/dev/fd/{number}", f"/proc/self/fd/{number}")
}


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
