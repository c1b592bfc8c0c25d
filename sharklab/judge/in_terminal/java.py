"""Java: in JVMs that take one board after another, or failing that in a JVM for each board."""

import re
from contextlib import suppress
from itertools import product
from pathlib import Path

from sharklab.judge.in_terminal.tools import CompileError, Program, compile_or_raise, tool
from sharklab.judge.languages.java import source as java_source
from solvers.messages import BoardError

NAME = "Solution.java"
OPTIONS = (
    *("-DONLINE_JUDGE=1", "-DBOJ=1", "-Xss64m", "-Xmx512m"),
    *("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"),  # for a quick start
)
_PUBLIC_TYPE = re.compile(r"\bpublic(?=(?:\s+final)?\s+(?:class|enum|interface|record)\s)")
_LONG_MAIN = re.compile(r"\b(?:public\s+static|static\s+public)[\w\s]+void\s+main\s*\(\s*\w")
_STARTER = """
class SharkLabStarter { public static void main(String[] args) throws Throwable { %s } }"""


def build(source: str, folder: Path) -> Program:
    """Compile a class of any name or package. Any error is that of the source as it was written."""
    with suppress(BoardError, CompileError):
        if not java_source.line_of_real_file(source):  # or each run needs a folder of its own
            return _resident(source, folder / "resident")
    return build_for_one_board(source, folder)


def build_for_one_board(source: str, folder: Path) -> Program:
    source = _PUBLIC_TYPE.sub("", java_source.plain(source))
    _compile(source, folder)
    classes = sorted(
        folder.glob("*.class"), key=lambda path: ("$" in path.name, path.stem != "Main")
    )
    mains = [path.stem for path in classes if b"\x00\x04main" in path.read_bytes()]
    main = mains[0] if mains else "Main"
    return Program(_command(folder, _starter(source, main, folder)), {})


def _starter(source: str, main: str, folder: Path) -> str:
    """Name a class that any JVM can start. Before Java 25 its main must have the one long form."""
    if not _LONG_MAIN.search(source):
        # The compiler tells which form the program has.
        for arguments, owner in product(("args", ""), (main, f"new {main}()")):
            with suppress(CompileError):
                _compile(source + _STARTER % f"{owner}.main({arguments});", folder)
                return "SharkLabStarter"
    return main


def _resident(source: str, folder: Path) -> Program:
    folder.mkdir()
    server = (Path(__file__).parent / "SharkLabServer.java").read_text(encoding="utf-8")
    _compile(java_source.joined(source, server), folder)
    return Program(_command(folder, java_source.HOST), {}, is_resident=True)


def _compile(source: str, folder: Path) -> None:
    quick = "-J-XX:TieredStopAtLevel=1"
    compile_or_raise(
        folder, NAME, source, tool("javac"), quick, "-encoding", "UTF-8", "-nowarn", NAME
    )


def _command(folder: Path, main: str) -> list[str]:
    return [tool("java"), *OPTIONS, "-cp", str(folder), main]
