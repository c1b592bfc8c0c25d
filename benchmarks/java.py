"""A Java check in the terminal against a JVM for each board, and how long a kit runs."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.learners import Learner
from sharklab.judge.in_terminal import java
from sharklab.judge.languages.java import kit
from sharklab.problems import PROBLEMS

ROOT = Path(__file__).parents[1]


def seconds_of(*command: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=ROOT, capture_output=True, check=True)
    return time.perf_counter() - start


def measure() -> Iterator[str]:
    for name, problem in PROBLEMS.items():
        source = Learner(f"{name}.java", "passed").source
        source = "".join(line for line in source.splitlines(True) if "setIn" not in line)
        with TemporaryDirectory() as scratch:
            folder = Path(scratch)
            check = (sys.executable, "-m", "sharklab", "check", name)
            (folder / "Own.java").write_text(source, encoding="utf-8")
            resident = seconds_of(*check, folder / "Own.java")
            start = time.perf_counter()
            command = java.build_for_one_board(source, folder).command
            one_each = time.perf_counter() - start + seconds_of(*check, "--", *command)
            text = kit.source_of(kit.suite_of(problem), source)
            (folder / kit.FILE_NAME).write_text(text, encoding="utf-8")
            running = seconds_of("java", folder / kit.FILE_NAME)
        yield (
            f"{name}: check {resident:.1f} s, a JVM a board {one_each:.1f} s"
            f" ({one_each / resident:.1f}×); the kit runs for {running:.1f} s"
        )
