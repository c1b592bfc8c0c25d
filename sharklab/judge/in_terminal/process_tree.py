"""Starts a process, with a plain environment, so that it can be ended with all that it starts."""

import os
import secrets
import signal
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO

from solvers.messages import BoardError

TAG = "SHARKLAB_RUN"  # in the environment, which a child keeps when it leaves its process group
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
        self.elders = _running()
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
        pid = self.parent.pid
        if sys.platform == "win32":
            if self.parent.poll() is None:
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(pid, signal.SIGKILL)
            seen = set(self.elders)
            # Again and again, since one may have started another before it was ended.
            while strays := [each for each in _running() - seen if self.is_member(each)]:
                seen.update(strays)
                for stray in strays:
                    with suppress(ProcessLookupError, PermissionError):
                        os.kill(stray, signal.SIGKILL)
        self.parent.wait()

    def is_member(self, pid: int) -> bool:
        try:
            return f"{TAG}={self.tag}".encode() in Path(f"/proc/{pid}/environ").read_bytes()
        except OSError:
            return False


def _running() -> set[int]:
    """List every process. Only Linux tells."""
    if sys.platform != "linux":
        return set()
    return {int(entry.name) for entry in os.scandir("/proc") if entry.name.isdecimal()}
