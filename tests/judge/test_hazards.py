"""An index outside an array, and a variable with no value, are named with their lines."""

import re
import shutil
from itertools import count

import pytest

from sharklab.judge.in_terminal import building, native, processes
from sharklab.judge.languages.unset import UnsetSearch, with_fills, without_fills
from sharklab.judge.results import Hazard, Result
from tests.judge import other_languages


@pytest.fixture(params=[("gcc", "g++"), ("clang", "clang++")], ids=["gcc", "clang"])
def build(request, tmp_path, monkeypatch):
    c, cpp = request.param
    if not (shutil.which(cpp) and shutil.which("addr2line")):
        pytest.skip(f"{cpp} or addr2line is not installed")
    monkeypatch.setattr(native, "COMPILERS", {"c": (c,), "cpp": (cpp,)})
    return lambda source, suffix="cpp": building.build(f"a.{suffix}", source, tmp_path)


def result_of(program, text=""):
    with processes.runner(program) as run:
        return run([text], 60)[0]


@pytest.mark.slow
def test_each_hazard_is_named_whatever_the_run_comes_to(build):
    with processes.runner(build(other_languages.HAZARDS)) as run:
        other_languages.assert_hazards_are_named(lambda text, seconds: run([text], seconds)[0])


@pytest.mark.slow
def test_c_has_the_same_hazards(build):
    source = """#include <stdio.h>
    int a[2][2];
    int main() {
        int n, total; scanf("%d", &n);
        printf("%d", total + a[0][n]); }"""
    result = result_of(build(source, "c"), "2")
    assert (result.answer, result.hazards) == (0, (("index", 5, ""), ("unset", 4, "total")))


@pytest.mark.slow
def test_a_crash_gets_its_line(build):
    program = build(other_languages.TROUBLES.replace("{none.size()}", "{0}"))
    for choice in (4, 5, 6, 8, 9, 10):
        _, line, _ = other_languages.TROUBLE_ENDINGS[choice]
        result = result_of(program, str(choice))
        assert (result.fault, result.line) == ("crash", line), result
        assert result.quote.startswith(f"solution.cpp:{line}: ")
        assert "sharklab" not in result.quote


@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        'int main() { switch (1) { case 0: int a; a = 1; case 1: puts("7"); } }',
        "#define _GLIBCXX_DEBUG\n#include <vector>\n"
        'int main() { std::vector<int> v{7}; printf("%d", v[0]); }',
        '#define int long long\nsigned main() { int a; a = 7; printf("%lld", a); }',
    ],
    ids=["jump", "debug-mode", "macro"],
)
def test_what_compiles_alone_still_does(build, source):
    result = result_of(
        build(f'extern "C" int puts(const char*), printf(const char*, ...);\n{source}')
    )
    assert (result.answer, result.hazards) == (7, ())


@pytest.mark.slow
def test_a_compile_error_shows_only_the_learners_text(build):
    with pytest.raises(building.CompileError, match="int a, b = missing;") as raised:
        build("int main() {\n  int a, b = missing;\n}")
    assert "sharklab" not in str(raised.value)


@pytest.mark.parametrize(
    ("code", "filled"),
    [
        ("int g; void f() { int a, b = h(1, c), d[2] = {e, e}, *p, k[N][2]; }", "a k"),
        ("void f() { for (int i; i < 2; i++) { unsigned long long a; } ll b; }", "i a b"),
        ("struct S { int a; S() : a{1} { int b; } int c; }; namespace n { int d; }", "b"),
        ("void f() { struct S { int a; } ; struct S b; static int c; typedef int d; }", "b"),
        ("struct S f(struct S s) { int a; if (a) return a; else a; goto b; }", "a"),
        ('void f() { // int a;\n puts("; int b;"); /* ; int c; */\n#define D ; int d;\n}', ""),
    ],
)
def test_only_local_variables_with_no_value_are_filled(code, filled):
    source = with_fills(code)
    assert re.findall(r"sharklab_fill\(\d+, (\w+)", source) == filled.split()
    assert without_fills(source) == code


def printing(value, **more):
    return Result(lines=(str(value),), **more)


def unset_in(plain, rerun):
    search = UnsetSearch("int main() { int a,\nb[2]; }")
    return [each.name for each in search.added_to(plain, "", rerun).hazards if each.name]


def test_a_program_that_varies_by_itself_has_no_variable_blamed():
    clock = count(1)
    assert unset_in(printing(0), lambda *_: printing(next(clock))) == []


@pytest.mark.parametrize(("hazards", "named"), [((), ["b"]), ((Hazard("index", 1),), [])])
def test_an_array_is_not_blamed_for_an_index_that_strays_into_it(hazards, named):
    def prints_b(fills, _):
        return printing(int(fills[2] != fills[0]))

    assert unset_in(printing(0, hazards=hazards), prints_b) == named


def test_no_variable_is_blamed_for_an_index_that_strays_into_the_fills():
    assert unset_in(printing(0), lambda fills, _: printing(fills[1])) == []
