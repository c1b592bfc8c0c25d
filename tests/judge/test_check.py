import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from benchmarks.learners import learners
from sharklab.judge import checking
from sharklab.judge.in_terminal import building, processes
from sharklab.judge.in_terminal.building import redirected
from sharklab.problem.rulebook import Mistake
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from tests.examples import baby
from tests.pastes import read_boards
from tests.server import ROOT, SHARKLAB


@pytest.fixture
def check(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(program, problem="baby", encoding="utf-8", flags=()):
        path = tmp_path / "내 풀이.py"
        path.write_text(program, encoding=encoding)
        outcome = cli("check", problem, "--json", *flags, path)
        return outcome.status, json.loads(outcome.out), outcome.err

    return run


@pytest.fixture
def few_boards(monkeypatch):
    monkeypatch.setattr(checking, "BOARDS", 10)


@pytest.mark.parametrize(("problem", "name"), [(BABY, "first-found"), (ADULT, "smell-short")])
@pytest.mark.slow
def test_a_real_process_is_caught_and_named(check, problem, name):
    status, data, said = check(problem.wrong_program(problem.programs), problem.name)
    board = read_boards(problem.name, data["board"]).boards[0].board
    assert (status, data["verdict"], data["mistakes"]) == (1, "wrong", [name])
    assert (board.n, data["expected"]) == (3, problem.solve(board))
    assert data["got"] == problem.rulebook.wrong_answer(board, Mistake(name))
    assert f"board={problem.to_code(board)}&mistake={name}" in data["link"]
    assert "The cure" in said
    assert name not in said.replace(data["link"], "")


@pytest.mark.usefixtures("few_boards")
@pytest.mark.parametrize("after", ["", "print(n)"], ids=["plain", "prints after the answer"])
@pytest.mark.slow
def test_the_own_run_is_told_and_saved(check, tmp_path, after):
    learner = next(each for each in learners() if each.expect == "column-first")
    source = learner.source.replace("exit(0)", f"{after or 'pass'}; exit(0)")
    _, data, said = check(source, flags=("--html", tmp_path / "run.html"))
    step = data["first_wrong"]
    assert f"At meal {step['step']} " in said
    assert step["variable"].split(",")[0] in source.splitlines()[step["line"] - 1]
    page = (tmp_path / "run.html").read_text(encoding="ascii")
    assert f"Your program: {data['got']}" in page
    assert f"<code>{step['variable']}</code>" in page


@pytest.mark.slow
def test_a_hang_gets_its_loop(check):
    _, data, said = check("for _ in range(9):\n    while True:\n        sum(range(9))\n")
    assert (data["verdict"], data["pace"]) == ("timeout", None)
    assert "the loop on line 2" in said
    assert "print line" not in said


@pytest.mark.usefixtures("few_boards")
def test_no_page_is_saved_without_a_failing_board(check, tmp_path):
    _, _, said = check("def f(:", flags=("--html", tmp_path / "run.html"))
    assert "nothing was written" in said
    assert not (tmp_path / "run.html").exists()


@pytest.mark.usefixtures("few_boards")
@pytest.mark.parametrize(
    ("program", "verdict", "sentence"),
    [
        (BABY.programs.source(), "passed", "not a proof"),
        (f"print(7)\n{BABY.programs.source()}", "passed", "a judge would reject it"),
        ("x = [][0]", "crashed", "x = [][0]"),
        ("raise SystemExit(3)", "crashed", "exit 3"),
        ("def f(:", "crashed", "does not compile"),
        ("while True: print('x' * 9999)", "timeout", "printed too much"),
        ("pass", "wrong", "printed nothing"),
        ("print('\\x1b[Jno way')", "wrong", "?[Jno way"),
        ("print(0)", "wrong", "never read its input"),
    ],
    ids=lambda value: value[:20],
)
@pytest.mark.slow
def test_each_way_to_fail_has_its_own_message(check, program, verdict, sentence):
    status, data, said = check(program)
    assert (status, data["verdict"], data.get("mistakes", [])) == (verdict != "passed", verdict, [])
    assert sentence in said


@pytest.mark.usefixtures("few_boards")
@pytest.mark.slow
def test_a_cp949_program_that_opens_files_leaves_them_alone(check, tmp_path):
    for name in ("input.txt", "output.txt"):
        (tmp_path / name).write_text("mine")
    opening = f"""# 아기 상어
import sys
sys.stdin = open({str(tmp_path / "input.txt")!r})
open({str(tmp_path / "output.txt")!r}, "w").close()
"""
    _, data, said = check(opening + BABY.programs.source(), encoding="cp949")
    assert data["verdict"] == "passed"
    assert "Line 3 opens a file" in said
    assert [path.read_text() for path in tmp_path.glob("*.txt")] == ["mine", "mine"]


@pytest.mark.usefixtures("few_boards")
@pytest.mark.parametrize(
    "guard",
    [
        "import os\nif os.path.exists('input.txt'):\n    raise SystemExit(1)\n",
        "try:\n    open('in.txt')\n    print('local')\nexcept OSError:\n    pass\n",
    ],
    ids=["exists", "try"],
)
def test_code_for_the_learners_own_computer_stays_off(check, guard):
    _, data, said = check(guard + BABY.programs.source())
    assert (data["verdict"], data["extra_output"]) == ("passed", False)
    assert (data["first_wrong"], data["varies"], data["hazards"]) == (None, False, [])
    assert data["pace"] in ("fine", "close", "slow")
    assert "opens a file" not in said


@pytest.mark.parametrize("stream", ["sys.stdout", "sys.stderr"])
@pytest.mark.parametrize(
    ("ending", "fault", "line"),
    [("print(4)", None, 0), ("[][0]", "crash", 3), ("while 1: print('x' * 9999)", "flood", 0)],
)
def test_marks_are_kept_however_a_run_ends(tmp_path, stream, ending, fault, line):
    source = f"import sys\nprint('@meal 1 2', file={stream})\n{ending}"
    with processes.runner(building.build("a.py", source, tmp_path)) as run:
        (result,) = run([""], 60)
    assert (result.marks, result.fault, result.line) == ("@meal 1 2\n", fault, line)
    assert not result.noisy


@pytest.mark.usefixtures("few_boards")
@pytest.mark.slow
def test_any_command_can_be_checked(cli, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    outcome = cli("check", "adult", "--json", "--", sys.executable, "-c", ADULT.programs.source())
    assert (outcome.status, json.loads(outcome.out)["verdict"]) == (0, "passed")
    for wrong_usage in ((), ("missing.py",), (ROOT / "README.md",), ("--", "no-such-command")):
        assert cli("check", "baby", *wrong_usage).status == 2


@pytest.mark.parametrize(
    ("file", "tool"),
    [("baby.cpp", "g++"), ("adult.c", "gcc"), ("baby.java", "javac"), ("baby.js", "node")],
)
@pytest.mark.slow
def test_other_languages_run_unchanged(file, tool, tmp_path):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    learner = next(each for each in learners() if each.file == file)
    board = (ROOT / "sample_boards" / learner.problem).glob("01-*")
    with processes.runner(building.build(file, learner.source, tmp_path)) as run:
        (result,) = run([next(board).read_text()], 60)
    assert result.answer == {"baby": 50, "adult": 21}[learner.problem]


SPAWNER = """import subprocess, sys
sleeper = [sys.executable, "-c", "import time; time.sleep(300)"]
child = subprocess.Popen(sleeper, start_new_session=True)
open(sys.argv[1], "a").write(f"{child.pid}\\n")
child.wait()
"""


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_gone(pid):
    try:
        return ") Z " in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return True


@pytest.mark.skipif(sys.platform != "linux", reason="looks at /proc")
@pytest.mark.parametrize("ending", [None, "SIGINT", "SIGTERM"])
@pytest.mark.slow
def test_no_child_outlives_a_time_out_or_an_interrupt(tmp_path, ending):
    pids = tmp_path / "pids"
    command = [*SHARKLAB, "check", "baby", "--json", "--", sys.executable, "-c", SPAWNER, pids]
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        eventually(lambda: pids.exists() and pids.read_text())
        if ending:
            os.kill(process.pid, getattr(signal, ending))
        out, _ = process.communicate()
    assert process.returncode == 130 if ending else json.loads(out)["verdict"] == "timeout"
    eventually(lambda: all(map(is_gone, pids.read_text().split())))


@pytest.mark.parametrize(("got", "names"), [(10, ["first-found"]), (8, []), (77, [])])
def test_diagnose(cli, got, names):
    text = BABY.to_text(baby("902 300 101"))
    outcome = cli("diagnose", "baby", "-", "--got", got, "--json", stdin=text)
    assert (outcome.status, json.loads(outcome.out)) == (0, {"expected": 8, "mistakes": names})


@pytest.mark.parametrize(
    ("line", "copy"),
    [
        ('open("sample_input")', 'open("input.txt")'),
        ("open('16236', 'r')", "open('input.txt', 'r')"),
        ('open(folder + "\\\\in.txt")', 'open(folder + "/input.txt")'),
        ('freopen("D:/out.txt", "w", stdout)', 'freopen("output.txt", "w", stdout)'),
        ('print("input")', 'print("input")'),
    ],
)
def test_named_files_become_scratch_files(line, copy):
    assert redirected(line) == copy
