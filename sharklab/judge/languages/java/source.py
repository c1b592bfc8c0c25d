"""Joins a learner's Java with the runner, in one file that keeps the learner's line numbers.

The learner's classes are nested in one class, so they cannot clash with the originals in an IDE.
"""

import re
from pathlib import Path
from string import Template

from solvers.messages import BoardError

HOST = "SharkLabKit"
FOLDER = Path(__file__).parent
_NOT_CODE = re.compile(
    r'''//.*|/\*[\s\S]*?\*/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*\''''
)
_PACKAGE = r"\bpackage\s+([^;]*?)\s*;"
_MAIN = r"(?<![\w$])(?<!new )main(?=\s*\()|(?<=::)main\b"
_VOID_MAIN = r"\bvoid\s+main\s*\("
# Java 25 imports all of its base module at once. These are the parts that solutions use.
_BASE = ["io", "math", "nio", "nio.charset", "nio.file", "text", "time", "util"]
_BASE += [f"util.{p}" for p in ("concurrent", "concurrent.atomic", "function", "regex", "stream")]
_BASE_IMPORTS = "".join(f"import java.{package}.*; " for package in _BASE)
# Java 25's own `IO` would keep the first run's input for all runs.
_IO = """
class IO {
    private static java.io.BufferedReader in;
    static void print(Object text) { System.out.print(text); System.out.flush(); }
    static void println(Object text) { System.out.println(text); }
    static void println() { System.out.println(); }
    static String readln(String prompt) { print(prompt); return readln(); }
    static String readln() {
        if (in == null) in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        try { return in.readLine(); } catch (Exception error) { throw new java.io.IOError(error); }
    }
}"""
_EXIT = r"\b(?:java\.lang\.)?(?:System|Runtime\s*\.\s*getRuntime\(\))\s*\.\s*(?:exit|halt)(?=\s*\()"
# As an argument, a stream of any class will do.
_OPENINGS = {
    r"(?<=\()\s*new\s+(?:java\.io\.)?FileInputStream\b": "input",
    r"(?<=Scanner\()\s*new\s+(?:java\.io\.)?File\b": "input",
    r"(?<=\()\s*new\s+(?:java\.io\.)?FileReader\b": "reader",
    r"(?<=\()\s*new\s+(?:java\.io\.)?FileOutputStream\b": "output",
    r"(?<=\()\s*new\s+(?:java\.io\.)?FileWriter\b": "writer",
}
_DECLARED = {"FileInputStream": ("InputStream", "input"), "FileReader": ("Reader", "reader")}
_REAL_FILE = re.compile(
    r"""(?x) \bnew\s+ (?:java\.io\.)? (?: (?:RandomAccess)?File(?:\w*Stream|Reader|Writer)? \s*\(
    | Print(?:Writer|Stream) \s*\(\s*" ) | \b(?:Files|Paths) \s*\.\s* \w+\("""
)
# An IDE may put a `package` line on top. `exit` takes the place of a static import of System's.
_HOSTS_END = Template("""
static int linesAddedByIde() { return new Throwable().getStackTrace()[0].getLineNumber() - $line; }
static void exit(int status) { SharkLabRunner.StandIns.exit(status); }
public static void main(String[] args) throws Exception { $driver.main(args); }
}
""")


def joined(source: str, driver: str) -> str:
    """Write the one file. `driver` is the source of a class whose `main` uses the runner.

    Raises BoardError if the source is not a whole program.
    """
    name = re.findall(r"(?m)^final class (\w+)", driver)[0]
    runner = (FOLDER / "SharkLabRunner.java").read_text(encoding="utf-8")
    program = _nested(_with_stand_ins(plain(source)))
    program += _HOSTS_END.substitute(driver=name, line=program.count("\n") + 2)
    return _in_ascii("\n".join([program, *map(_without_imports, [runner, driver])]))


def plain(source: str) -> str:
    """Drop the package, and write Java 25's short forms out, so that any JDK takes them.

    Classes in Hangul are renamed, since they fail as file names in some locales.
    """
    if package := re.search(_PACKAGE, _code_of(source)):
        own_import = rf"\bimport\s+(?:static\s+)?{re.escape(package[1])}\.[^;]*;"
        source = _replaced(source, f"{_PACKAGE}|{own_import}", "")
    names = re.findall(r"\b(?:class|enum|interface|record)\s+(\w+)", _code_of(source))
    for number, name in enumerate(dict.fromkeys(names)):
        if not name.isascii():
            source = _replaced(source, rf"\b{name}\b", f"Class{number}")
    source = _replaced(source, r"\bimport\s+module\s+java\.base\s*;", _BASE_IMPORTS)
    source = _in_a_class(source, "Main_" if "Main" in names else "Main")
    return source if "IO" in names else _with_io(source)


def line_of_real_file(source: str) -> int:
    """Find a line that uses a file in a way for which the runner has no stand-in, or give 0."""
    source = _with_stand_ins(source)
    code = _code_of(source)
    uses = (found.start() for found in _REAL_FILE.finditer(source))
    return next((source.count("\n", 0, at) + 1 for at in uses if code[at] != " "), 0)


def _code_of(source: str) -> str:
    """Blank the comments and literals, and leave all else in its place."""
    return _NOT_CODE.sub(lambda found: re.sub(".", " ", found[0]), source)


def _replaced(source: str, pattern: str, new: str) -> str:
    """Replace a pattern outside comments and literals. The lines keep their numbers."""
    for found in reversed(list(re.finditer(pattern, _code_of(source)))):
        line_ends = "\n" * found[0].count("\n")
        source = source[: found.start()] + new + line_ends + source[found.end() :]
    return source


def _in_a_class(source: str, name: str) -> str:
    """Put a compact source file, whose `main` stands outside any class, into one."""
    code = _code_of(source)
    heads = (code[: main.start()] for main in re.finditer(_VOID_MAIN, code))
    if all(head.count("{") != head.count("}") for head in heads):
        return source
    at = max((each.end() for each in re.finditer(r"\bimport\s[^;]*;", code)), default=0)
    return f"{source[:at]}{_BASE_IMPORTS}class {name} {{ {source[at:]}\n}}"


def _with_io(source: str) -> str:
    code = _code_of(source)
    for name in ("print", "println", "readln"):
        is_imported = re.search(rf"\bstatic\s+java\.lang\.IO\.(?:\*|{name})\s*;", code)
        if is_imported and not re.search(rf"\b(?:void|String)\s+{name}\s*\(", code):
            source = _replaced(source, rf"(?<![\w.]){name}(?=\s*\()", f"IO.{name}")
    source = _replaced(source, r"\bimport\s[^;]*\.lang\.IO\b[^;]*;|\bjava\.lang\.(?=IO\b)", "")
    return source + _IO if re.search(r"\bIO\b", _code_of(source)) else source


def _with_stand_ins(source: str) -> str:
    if not re.search(_VOID_MAIN, _code_of(source)):
        raise BoardError("java.no_main")
    source = _replaced(source, _MAIN, "sharkLabMain")  # so that an IDE finds only one to run
    source = _replaced(source, _EXIT, "SharkLabRunner.StandIns.exit")
    for opening, stand_in in _OPENINGS.items():
        source = _replaced(source, opening, f"SharkLabRunner.StandIns.{stand_in}")
    for kind, (wider, stand_in) in _DECLARED.items():
        opening = rf"(?<![\w.]){kind}(?=\s+\w+\s*=\s*new\s+{kind}\b)"
        if (widened := _replaced(source, opening, f"java.io.{wider}")) != source:
            source = _replaced(widened, rf"\bnew\s+{kind}\b", f"SharkLabRunner.StandIns.{stand_in}")
    if re.search(r"\.\s*exists\s*\(", _code_of(source)):
        source = _replaced(
            source, r"\bnew\s+(?:java\.io\.)?File\b", "SharkLabRunner.StandIns.missing"
        )
    return source


def _nested(source: str) -> str:
    first, *others = _declarations(_code_of(source))
    for start in reversed(others):
        source = f"{source[:start]}static {source[start:]}"
    return f"{source[:first]}class {HOST} {{ static {source[first:]}"


def _declarations(code: str) -> list[int]:
    """List where each top-level class, enum or interface begins."""
    starts, depth, is_between = [], 0, True
    for token in re.finditer(r"\bimport\s[^;]*;|[^\s;]", code):
        if is_between and not token[0].startswith("import"):
            starts.append(token.start())
            is_between = False
        if token[0] in ("{", "(", ")", "}"):  # an annotation's braces are within parentheses
            depth += 1 if token[0] in "{(" else -1
            is_between = depth == 0 and token[0] == "}"
        if depth < 0:
            break
    if depth or not is_between:
        raise BoardError("java.braces")
    return starts


def _without_imports(source: str) -> str:
    """Write the imported names in full, since an import would also apply to the learner's code."""
    head, _, body = source.partition("\n\n")
    for package, name in re.findall(r"import (.*)\.(\w+);", head):
        body = _replaced(body, rf"(?<!\.)\b{name}\b", f"{package}.{name}")
    return body


def _in_ascii(source: str) -> str:
    """Escape all else, so that the file compiles in UTF-8 and in a Korean Windows IDE's MS949."""

    def escaped(found: re.Match[str]) -> str:
        units = found[0].encode("utf-16-be", "surrogatepass").hex(" ", 2).split()
        return "".join(f"\\u{unit}" for unit in units)

    return re.sub(r"[^\x00-\x7f]+", escaped, source)
