"""The terminal accepts what a judge accepts, and no more."""

import shutil
import subprocess

import pytest

from sharklab.base.words import render
from sharklab.judge.in_terminal import building, processes
from sharklab.judge.languages import cpp

pytestmark = pytest.mark.slow

TOOLS = {"cpp": "g++", "c": "gcc", "java": "javac", "js": "node"}
CPP = "#include <cstdio>\n#include <ctime>\n#include <set>\nusing namespace std;\n"


@pytest.fixture
def build(tmp_path):
    def built(suffix, source):
        if suffix in TOOLS and not shutil.which(TOOLS[suffix]):
            pytest.skip(f"{TOOLS[suffix]} is not installed")
        return building.build(f"a.{suffix}", source, tmp_path)

    return built


def results_of(program, *texts, seconds=60):
    with processes.runner(program) as run:
        return run(texts or [""], seconds)


def notes_of(program):
    return " ".join(render("en", note) for note in program.notes)


@pytest.mark.parametrize(
    ("code", "note"),
    [
        ('int size = 7; int main() { printf("%d", size); }', "**C++14**"),
        ('int main() { printf("%d", set<int>{1}.contains(1) + 6); }', "**C++20**"),
        (
            "int time[2], move = 5, size; // time\n"
            "struct S { int move; } s{1};\n"
            "int main() { size = std::move(set<int>{1}).size();\n"
            'printf("%d", move + s.move + size + time[0]); }',
            "Rename your `time`",
        ),
        (
            "int move[4];\nstruct S { int move() { return 7; } } s;\n"
            'int main() { printf("%d", s.move() + move[0]); }',
            "Rename your `move`",
        ),
    ],
    ids=["older", "newer", "clash", "method"],
)
def test_cpp_compiles_as_some_judge_would(build, code, note):
    program = build("cpp", CPP + code)
    assert results_of(program)[0].answer == 7
    assert note in notes_of(program)


def test_an_added_header_brings_no_blame_of_its_own(build):
    program = build("cpp", CPP + 'int map[2];\nint main() { memset(map, 0, 8); printf("7"); }')
    assert "`memset`" in notes_of(program)
    assert "Rename" not in notes_of(program)


def test_a_real_error_is_not_hidden_behind_a_clash(build):
    with pytest.raises(building.CompileError, match=r"solution.cpp:6.*\bmissing\b") as raised:
        build("cpp", CPP + "int time;\nint main() { return time + missing; }")
    assert "_own" not in str(raised.value)
    assert "different kind" not in str(raised.value)


@pytest.mark.parametrize("standard", cpp.STANDARDS["cpp"])
def test_the_header_for_libraries_without_one_compiles(standard):
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed")
    source = cpp.all_headers() + "std::priority_queue<std::tuple<int, int>> q;"
    command = ["g++", f"-std={standard}", "-fsyntax-only", "-xc++", "-"]
    assert subprocess.run(command, input=source, text=True).returncode == 0


def test_node_recurses_as_deep_as_at_a_judge(build):
    source = (
        "const f = (n) => (n ? 1 + f(n - 1) : 0);\nconsole.log(f(+require('fs').readFileSync(0)));"
    )
    deep, endless = results_of(build("js", source), "200000", "-1")
    assert deep.answer == 200_000
    assert "Maximum call stack" in endless.quote


@pytest.mark.parametrize("path", ["dev/stdin", "./dev/stdin"])
def test_node_reads_standard_input_by_a_relative_path(build, path):
    program = build("js", f"console.log(+require('fs').readFileSync('{path}'))")
    assert results_of(program, "7")[0].answer == 7


def test_python_has_only_the_standard_library(build):
    (result,) = results_of(build("py", "import numpy"))
    assert "ModuleNotFoundError" in result.quote


def test_a_windows_crash_is_named():
    assert processes.describe_exit(3221225477) == "Access violation (0xC0000005)"


JAVA = """package 알고리즘;
import java.util.*;
class Count { static int runs; }
public class 풀이 {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        if (n == 1) System.out.println(++Count.runs + Integer.getInteger("ONLINE_JUDGE"));
        if (n == 2) { System.out.print(5); System.exit(0); }
        if (n == 3) System.out.print(args[4]);
        if (n == 4) new Thread(null, () -> System.out.print(4), "deep", 1 << 26).start();
        if (n == 5) while (true) {}
        if (n == 6) while (true) System.out.println("x".concat(new String(new char[9999])));
        if (n == 7) System.exit(3);
        if (n == 8) System.out.print(new long[1 << 30].length);
    }
}
"""


def test_java_runs_board_after_board_as_in_a_new_jvm(build):
    program = build("java", JAVA)
    assert program.is_resident
    results = results_of(program, *"1112346781")
    assert [each.answer or each.fault for each in results] == [
        *(2, 2, 2, 5, "crash", 4, "flood", "crash", "memory", 2)
    ]
    assert (results[4].line, results[7].quote) == (9, "exit 3")
    assert results[4].quote.endswith("at Class1.main(Solution.java:9)")
    with processes.runner(program) as run:
        assert {each.fault for each in run(["5"] * processes.cores(), 0.3)} == {"timeout"}
        assert run(["1"], 60)[0].answer == 2


ORDINARY_JAVA = """package study;
import static java.lang.System.*;
import java.io.*;
import study.Main.Kind;
@SuppressWarnings({"unused", "unchecked"})
public class Main {
    enum Kind { ONE }
    static void main(int overload) {}
    public static void main(String[] args) throws IOException {
        if (new File("input.txt").exists()) exit(1); // C:\\사용자\\new File("x")
        FileInputStream file = new FileInputStream("input.txt");
        int n = new java.util.Scanner(file).nextInt();
        out.println(java.util.stream.IntStream.range(0, n).parallel().sum());
        exit(0);
    }
}
"""


@pytest.mark.parametrize("ending", ["exit(0);", ""])
def test_ordinary_java_needs_no_jvm_of_its_own(build, ending):
    program = build("java", ORDINARY_JAVA.replace("exit(0);", ending))
    assert program.is_resident
    results = results_of(program, "100", "100", "100")
    assert {(each.answer, each.file_line) for each in results} == {(4950, 11)}


def test_a_java_compile_error_is_that_of_the_code_as_written(build):
    with pytest.raises(building.CompileError, match=r"Solution.java:8: error") as raised:
        build("java", JAVA.replace("System.exit(0);", "System.exit(0)"))
    assert "SharkLab" not in str(raised.value)
