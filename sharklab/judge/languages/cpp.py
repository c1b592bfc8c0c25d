"""Compiles C and C++ as some judge would: under another standard, or with a small change.

The compiler itself is given, so the terminal and the browser accept the same programs.
"""

import re
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from sharklab.judge.languages.unset import with_fills, without_fills
from sharklab.judge.results import Hazard
from solvers.messages import Message, message

STANDARDS = {"cpp": ("gnu++17", "gnu++14", "gnu++20"), "c": ("gnu11",)}  # the usual one first
DEFINES = ("-DONLINE_JUDGE", "-DBOJ")
PRELUDE, SUPPORT = Path(__file__).with_name("hazards.h"), Path(__file__).with_name("hazards.c")
OWN_LINE = re.compile(r"solution\.c(?:pp)?:([1-9]\d*)")
_RANGE = re.compile(r"\(\s*&?\s*(\w+)\b[^,;]*,\s*&\s*\1\s*\[")  # as in sort(&v[0], &v[n])
_HEADERS = """algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstddef
    cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream
    iterator limits list map memory numeric queue random set sstream stack string tuple
    unordered_map unordered_set utility vector"""
_NEWER_HEADERS = {201703: "optional string_view variant", 202002: "bit compare ranges span"}
# In the words of GCC and of Clang, whose quotation marks depend on the locale.
_CLASH = re.compile(
    r"""(?x) reference\ to\ \W(\w+)\W\ is\ ambiguous
    | redefinition\ of\ \W(\w+)\W\ as\ different\ kind
    | \b(\w+)(?:\ ?\[\w*\])*\W\ redeclared\ as\ (?:a\ )?different\ kind"""
)
_UNDECLARED = re.compile(
    r"""(?x) (?:undeclared\ identifier|no\ template\ named|undefined\ template)\ \W(?:std::)?(\w+)
    | no\ member\ named\ \W(\w+)\W\ in\ namespace
    | \W(\w+)\W\ (?:was\ not\ declared|is\ not\ a\ member\ of\ \Wstd|does\ not\ name\ a\ type)"""
)
# Those of the library that solutions use. Any other undeclared name is a slip of the learner's.
_LIBRARY_NAMES = frozenset(
    """abs accumulate array assert bitset count deque fill find greater INT_MAX INT_MIN make_tuple
    map max max_element memcpy memmove memset min min_element numeric_limits pow printf
    priority_queue queue reverse scanf set sort sqrt stable_sort stack string stringstream swap tie
    tuple unordered_map unordered_set vector""".split()  # noqa: SIM905
)
_SLIP = re.compile(
    r"(?s)(?:(?!error:).)*error: expected \W[;)}]"
)  # the first error, in any standard
_SCANF_S = re.compile(r"\bscanf_s(?=\s*\()")
# GCC takes `int a[n] = {0};`, and Clang does not.
_SIZED_LATE = re.compile(r":(\d+):\d+: error: variable-sized object may not be initialized")
_ZEROED = re.compile(r"(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{(?:[\s{,0]|false|\}(?=[\s,]*[{}]))*\}")
_NOT_CODE = r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\#\s*include.*"""

Compiler = Callable[[str, str], str]  # from a source and a standard to its errors; "" if none


class Compiled(NamedTuple):
    errors: str  # empty if the compiler's last call made the program
    notes: list[Message]  # what it took to compile it


def all_headers() -> str:
    """Write a `bits/stdc++.h`, for the libraries that have none."""

    def includes(names: str) -> str:
        return "".join(f"#include <{name}>\n" for name in names.split())

    newer = (
        f"#if __cplusplus >= {since}\n{includes(n)}#endif\n" for since, n in _NEWER_HEADERS.items()
    )
    return includes(_HEADERS) + "".join(newer)


def index_hazards(source: str, lines: Iterable[int]) -> tuple[Hazard, ...]:
    """Make hazards of the lines with an index outside an array, unless it only ends a range."""
    ranges = {at for at, code in enumerate(source.split("\n"), 1) if _RANGE.search(code)}
    return tuple(Hazard("index", line) for line in dict.fromkeys(lines) if line not in ranges)


def compile_somehow(source: str, language: str, compiler: Compiler) -> Compiled:
    """Compile with unset variables filled. Any error is one of the learner's own text."""

    def filled_or_plain(text: str, standard: str) -> str:
        errors = compiler(text, standard)
        return compiler(without_fills(text), standard) if "sharklab_" in errors else errors

    return _compile_mended(with_fills(source), language, filled_or_plain)


def _compile_mended(source: str, language: str, compiler: Compiler) -> Compiled:
    """Try each standard of "c" or "cpp", and then other names for those that the library has."""
    notes = []
    if _SCANF_S.search(re.sub(_NOT_CODE, "", source)) and not re.search(r"define\s+scanf", source):
        source = _SCANF_S.sub("scanf", source)
        notes.append(message("checker.microsoft_only", name="scanf_s", plain="scanf"))
    usual, *others = STANDARDS[language]
    errors = {usual: compiler(source, usual)}
    if (mended := _zeroed_by_hand(source, errors[usual])) != source:
        source, errors[usual] = mended, compiler(mended, usual)
    as_written = errors[usual]
    if language == "cpp" and (missing := _undeclared(as_written)):
        mended = f"#include <bits/stdc++.h>\n#line 1\n{source}"
        left = compiler(mended, usual)
        if missing[0] not in _undeclared(left):
            source, errors[usual] = mended, left
            notes.append(message("checker.missing_header", name=missing[0]))
    has_added_headers = errors[usual] != as_written
    if not errors[usual] or _SLIP.match(errors[usual]):
        return Compiled(errors[usual], notes)
    for standard in others:
        errors[standard] = compiler(source, standard)
        if not errors[standard]:
            facts = {"standard": _title(standard), "usual": _title(usual)}
            return Compiled("", [*notes, message("check.standard", **facts)])
    closest = min(errors, key=lambda standard: errors[standard].count("error"))
    names, left = _compile_renamed(source, closest, errors[closest], compiler)
    if left:
        # The added headers may have brought errors of their own, so those are not shown.
        return Compiled(as_written if has_added_headers else _with_own_names(left, names), [])
    if has_added_headers:  # then only its own clashes are the program's
        names = [name for name in names if name in _clashes(as_written)]
    return Compiled("", [*notes, *(message("check.clash", name=name) for name in names)])


def _compile_renamed(
    source: str, standard: str, errors: str, compiler: Compiler
) -> tuple[list[str], str]:
    """Change the names that clash. Give them, and the errors that are left."""
    names: list[str] = []
    # A compiler stops after some errors, so a further clash may show only in the next round.
    while fresh := [name for name in _clashes(errors) if name not in names]:
        names += fresh
        errors = compiler(_renamed(source, names), standard)
    if own_methods := [name for name in names if re.search(rf"no member named \W{name}\W", errors)]:
        errors = compiler(_renamed(source, names, own_methods), standard)
    return names, errors


def _undeclared(errors: str) -> list[str]:
    names = ("".join(groups) for groups in _UNDECLARED.findall(errors))
    return [name for name in names if name in _LIBRARY_NAMES]


def _zeroed_by_hand(source: str, errors: str) -> str:
    """Fill with zeros, on the same line, each array whose `= {0}` the compiler has refused."""
    lines = source.split("\n")
    for at in {int(number) - 1 for number in _SIZED_LATE.findall(errors)}:
        if at < len(lines) and (arrays := list(_ZEROED.finditer(lines[at]))):
            end = lines[at].find(";", arrays[-1].end()) + 1
            fills = "".join(f" __builtin_memset({a[1]}, 0, sizeof {a[1]});" for a in arrays)
            if end:
                lines[at] = _ZEROED.sub(r"\1\2", lines[at][:end]) + fills + lines[at][end:]
    return "\n".join(lines)


def _title(standard: str) -> str:
    return standard.replace("gnu", "C")


def _clashes(errors: str) -> list[str]:
    return list(dict.fromkeys("".join(groups) for groups in _CLASH.findall(errors)))


def _renamed(source: str, names: Iterable[str], own_methods: Collection[str] = ()) -> str:
    """Change each name, except where it is the library's: `std::size`, or a call `v.size()`."""
    for name in names:
        of_library = rf"std\s*::\s*{name}\b"
        if name not in own_methods:
            of_library += rf"|(?:\.|->)\s*{name}\s*\("
        pattern = rf"{_NOT_CODE}|{of_library}|\b({name})\b"
        source = re.sub(pattern, lambda found: f"{found[1]}_own" if found[1] else found[0], source)
    return source


def _with_own_names(errors: str, names: Iterable[str]) -> str:
    for name in names:
        errors = errors.replace(f"{name}_own", name)
    return errors
