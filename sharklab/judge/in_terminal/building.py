"""From a learner's source file to a command. Only a copy of the source is changed."""

import re
import sys
import venv
from collections.abc import Callable
from functools import partial
from pathlib import Path

from sharklab.judge.in_terminal import java, native
from sharklab.judge.in_terminal.tools import (
    CompileError,
    Program,
    compile_or_raise,
    stack_kb,
    tool,
    with_deep_stack,
)
from solvers.messages import BoardError

NODE_SHARE = 0.9  # of the stack; Node itself needs the rest
_CODING = re.compile(r"(?m)^([ \t]*#.*?coding[:=][ \t]*)[-\w.]+")

INPUT_FILE = "input.txt"
_FILE_NAME = re.compile(
    r"""(?ix) (\+\s*)? (["'`])
    ( [^"'`\n]{1,260} \. (?:txt|in|inp|input|dat) | [\w./]{1,260} [/_] input \w{0,20} ) \2"""
)
_BARE_NAME = re.compile(
    r"""(?<=open\()(["'])(?!/dev/)[\w./\\: -]{1,260}\1(?=\s*(?:,\s*["']r\w?["']\s*)?\))"""
)
_RELATIVE_STDIN = re.compile(r"""(?<=["'`])(?:\./)?dev/stdin""")  # works where a judge runs in /
_COMMENT = re.compile(r"\s*(?:#(?!if)|//|/?\*)")

__all__ = ["CompileError", "Program", "build", "scratch_copy"]


def build_python(source: str, folder: Path) -> Program:
    source, name = _CODING.sub(r"\1utf-8", source, count=1), "solution.py"
    python = [_bare_python(folder / "python"), "-I", "-X", "utf8"]
    compile_or_raise(folder, name, source, *python, "-m", "py_compile", name)
    return Program([*python, name], {name: source})


def _bare_python(folder: Path) -> str:
    """Make an environment with no packages. A judge has none of the app's, such as numpy."""
    on_windows = sys.platform == "win32"
    venv.create(folder, symlinks=not on_windows)
    return str(folder / ("Scripts/python.exe" if on_windows else "bin/python"))


def build_javascript(source: str, folder: Path) -> Program:
    name = "solution.mjs" if re.search(r"(?m)^import\s", source) else "solution.cjs"
    compile_or_raise(folder, name, source, tool("node"), "--check", name)
    stack = [f"--stack-size={int(stack_kb() * NODE_SHARE)}"] if stack_kb() else []
    return Program(with_deep_stack([tool("node"), *stack, name]), {name: source})


def redirected(source: str) -> str:
    source = _RELATIVE_STDIN.sub("/dev/stdin", source)
    source = _BARE_NAME.sub(rf"\1{INPUT_FILE}\1", _FILE_NAME.sub(_into_scratch, source))
    return source.replace("/dev/stdin", INPUT_FILE) if sys.platform == "win32" else source


def _into_scratch(found: re.Match[str]) -> str:
    joined, quote, path = found[1] or "", found[2], found[3]
    name = "output.txt" if "out" in re.split(r"[/\\]", path)[-1].lower() else INPUT_FILE
    separator = "/" if joined and path[0] in "/\\" else ""
    return f"{joined}{quote}{separator}{name}{quote}"


def names_a_file(source: str) -> bool:
    return ".txt" in redirected(source)


def file_line(source: str) -> int | None:
    """Find the line that opens a file which a judge would not have."""
    if re.search(r"dev/stdin|#\s*if(?:n?def|\s+!?defined)|process\.platform", source):
        return None
    for number, line in enumerate(source.splitlines(), 1):
        if (_FILE_NAME.search(line) or _BARE_NAME.search(line)) and not _COMMENT.match(line):
            return number
    return None


TOOLCHAINS: dict[str, Callable[[str, Path], Program]] = {
    ".py": build_python,
    ".c": partial(native.build, "c"),
    ".cpp": partial(native.build, "cpp"),
    ".cc": partial(native.build, "cpp"),
    ".java": java.build,
    ".js": build_javascript,
}


def build(name: str, source: str, folder: Path) -> Program:
    suffix = Path(name).suffix.lower()
    if suffix not in TOOLCHAINS:
        raise BoardError("check.suffix", name=name, known=", ".join(TOOLCHAINS))
    return TOOLCHAINS[suffix](scratch_copy(source), folder)


def scratch_copy(source: str) -> str:
    """Give the source as it is run: with plain line ends, and naming only scratch files."""
    return redirected(source.replace("\r\n", "\n").replace("\r", "\n"))
