"""Java 25's short forms, in the terminal and in a kit, with whichever JDK is installed."""

import shutil

import pytest

from benchmarks.learners import Learner
from sharklab.judge.in_terminal import building, processes
from sharklab.judge.in_terminal.tools import CompileError
from sharklab.judge.languages.java import kit, result
from sharklab.problems.baby import BABY
from tests.course.programs import solved
from tests.judge.java import output_of_kit

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("javac"), reason="no JDK")]

ECHOES = {  # each prints the number that it reads
    "static, with no arguments": """public class Main { static void main() {
        System.out.println(new java.util.Scanner(System.in).nextInt()); } }""",
    "inherited, with a module's import": """import module java.base;
        abstract class Base { Scanner in = new Scanner(System.in); void main() { solve(); }
            abstract void solve(); }
        class Main extends Base { void solve() { java.lang.IO.println(in.nextInt()); } }""",
    "arguments first": """class Solver { void main() { IO.println(-1); } }
        class Solution { static void main() { IO.println(-2); }
            void main(String... args) { IO.println(IO.readln()); } }""",
    "compact, with a thread": """import static java.lang.IO.*; // { void main() {
        record Main(int n) {}
        List<Main> read = new ArrayList<>();
        void main() {
            if (!read.isEmpty()) { read.stream().map(Main::n).forEach(IO::print); return; }
            read.add(new Main(Integer.parseInt(readln(""))));
            new Thread(this::main).start();
        } // the end""",
    "with a real file, so in a JVM for each board": """void main() throws Exception {
        Files.writeString(Path.of("kept.txt"), IO.readln());
        IO.println(Files.readString(Path.of("kept.txt"))); }""",
    "an IO of its own": """class IO {
            static int next() { return new Scanner(System.in).nextInt(); } }
        void main() { System.out.println(IO.next()); }""",
}
COMPACT = Learner(
    "baby.java",
    "passed",
    edits=(
        ("package study.bfs;\n\nimport java.io.*;\nimport java.util.*;\n", ""),
        ("public class 아기상어 {\n    public static void main(String[] args)", "void main()"),
        ('System.setIn(new FileInputStream("src/input.txt"));', 'String all = "";'),
        ("Scanner in =", 'for (String s; (s = IO.readln()) != null; ) all += s + " ";\nvar in ='),
        ("Scanner(System.in)", "Scanner(all)"),
        ("System.out.println(total);\n    }", "IO.println(total);"),
    ),
).source


def results_of(source, folder):
    with processes.runner(building.build("a.java", source, folder)) as run:
        return [run([text], 60)[0] for text in ("7\n", "8\n")]


@pytest.mark.parametrize("name", ECHOES)
def test_each_run_reads_its_own_input(name, tmp_path):
    results = results_of(ECHOES[name], tmp_path)
    assert [(each.answer, each.quote) for each in results] == [(7, ""), (8, "")]


def test_a_crash_and_a_compile_error_keep_their_lines(tmp_path_factory):
    source = "import java.util.List;\nint[] none = {};\n\nvoid main() {\n  IO.println(none[0]);\n}"
    crash, _ = results_of(source, tmp_path_factory.mktemp("crash"))
    assert (crash.fault, "Main.main(Solution.java:5)" in crash.quote) == ("crash", True)
    with pytest.raises(CompileError, match=r"^Solution.java:5: error: cannot find symbol"):
        results_of(source.replace("none[0]", "nothing"), tmp_path_factory.mktemp("slip"))


def test_a_main_that_java_would_not_start_is_not_run(tmp_path):
    crash, _ = results_of("private void main() { IO.println(7); }", tmp_path)
    assert (crash.fault, crash.answer) == ("crash", None)


def test_a_compact_program_passes_through_a_kit(tmp_path):
    output = output_of_kit(kit.source_of(kit.suite_of(BABY), COMPACT), tmp_path)
    assert result.KitRunner(kit.suite_of(BABY), COMPACT, output).verdict(BABY).kind == "passed"


def test_a_stage_passes_with_an_instance_main_in_an_old_ide(ask, tmp_path):
    instance_main = "public static void main(String[] args)", "void main()"
    program = solved("baby", "distances", "java", instance_main).replace("System.out.", "IO.")
    assert "IO.print" in program
    text = ask("kit", "baby", program, stage="distances")["kit"]["text"]
    output = output_of_kit(text, tmp_path, as_in_an_old_ide=True)
    assert ask("kit_result", "baby", program, stage="distances", output=output)["kind"] == "passed"
