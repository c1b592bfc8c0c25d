"""Starts a process, with a plain environment, so that it can be ended with all that it starts."""

import os
import secrets
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO

import psutil

from solvers.messages import BoardError

TAG = "SHARKLAB_RUN"  # in the environment, which a child keeps when its parent has ended
NEEDED = (
    *("PATH", "HOME", "TMPDIR", "TZ", "LANG", "LANGUAGE"),  # version managers look in HOME
    *("JAVA_HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "DEVELOPER_DIR", "SDKROOT"),
    *("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT"),  # from here on, for Windows
    *("TEMP", "TMP", "USERPROFILE", "LOCALAPPDATA"),
)

Stream = IO[bytes] | int


def plain_environment() -> dict[str, str]:
    """Give the variables that a program or its compiler needs. The others may hold secrets."""
    return {
        name: value
        for name, value in os.environ.items()
        if name in NEEDED or name.startswith("LC_")
    }


class ProcessTree:
    """A process and its descendants."""

    def __init__(
        self,
        command: list[str],
        folder: Path | None,
        environment: Mapping[str, str],
        streams: tuple[Stream, Stream, Stream],
    ) -> None:
        stdin, stdout, stderr = streams
        self.tag = secrets.token_hex(8)
        self.started_before = psutil.pids()
        self.was_killed = False
        try:
            self.parent = subprocess.Popen(
                command,
                cwd=folder,
                env={**environment, TAG: self.tag},
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
            )
        except OSError as error:
            raise BoardError("check.no_start", name=command[0], cause=error.strerror) from None

    def kill(self) -> None:
        self.was_killed = True
        seen = set(self.started_before)
        # Again and again, since one may have started another before it was ended.
        while new := set(psutil.pids()) - seen:
            seen |= new
            for member in list(filter(self.is_member, new)):
                with suppress(psutil.Error):
                    psutil.Process(member).kill()
        self.parent.kill()
        self.parent.wait()

    def is_member(self, pid: int) -> bool:
        try:
            process = psutil.Process(pid)
            is_below = any(each.pid == self.parent.pid for each in process.parents())
            return is_below or process.environ().get(TAG) == self.tag
        except psutil.Error:
            return False
