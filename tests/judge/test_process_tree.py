"""What a checked program is given, and what is left when a check is ended."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from sharklab.cli.main import main
from sharklab.judge.in_terminal import building, processes
from tests.server import ROOT

COUNTS_VARIABLES = {  # each prints 1 for the secret, and 10 for the locale
    "py": "import os\nprint(('A_TOKEN' in os.environ) + 10 * ('LC_TIME' in os.environ))",
    "c": "#include <stdio.h>\n#include <stdlib.h>\n"
    'int main() { printf("%d", !!getenv("A_TOKEN") + 10 * !!getenv("LC_TIME")); }',
    "java": "class Main { public static void main(String[] a) { System.out.print("
    '(System.getenv("A_TOKEN") == null ? 0 : 1)'
    ' + (System.getenv("LC_TIME") == null ? 0 : 10)); } }',
}


@pytest.fixture
def answer_of(monkeypatch):
    monkeypatch.setenv("A_TOKEN", "secret")
    monkeypatch.setenv("LC_TIME", "C")

    def answer(program):
        with processes.runner(program) as run:
            return run([""], 60)[0].answer

    return answer


@pytest.mark.slow
@pytest.mark.parametrize(("suffix", "tool"), [("py", None), ("c", "gcc"), ("java", "javac")])
def test_a_source_file_gets_only_the_variables_that_it_needs(answer_of, tmp_path, suffix, tool):
    if tool and not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    assert answer_of(building.build(f"a.{suffix}", COUNTS_VARIABLES[suffix], tmp_path)) == 10


def test_the_users_own_command_gets_all_variables(answer_of):
    assert answer_of(building.Program([sys.executable, "-c", COUNTS_VARIABLES["py"]], None)) == 11


def test_the_help_says_that_a_check_is_no_sandbox(capsys):
    with pytest.raises(SystemExit):
        main(["check", "--help"])
    assert "not a sandbox" in " ".join(capsys.readouterr().out.split())


def working_in(folder):
    """Gives the names of the processes whose current folder is inside that one."""
    names = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "cwd").readlink().is_relative_to(folder):
                names.append((process / "comm").read_text().strip())
    return names


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("g++"), reason="needs GCC on Linux")
def test_a_check_that_is_terminated_leaves_no_compiler_running(tmp_path):
    source = tmp_path / "a.cpp"
    source.write_text('#include <regex>\nint main() { std::regex slow("a"); }')
    command = [sys.executable, "-m", "sharklab", "check", "baby", source]
    with subprocess.Popen(command, cwd=ROOT, env={**os.environ, "TMPDIR": str(tmp_path)}) as check:
        while "cc1plus" not in working_in(tmp_path):
            assert check.poll() is None
            time.sleep(0.01)
        check.terminate()
    time.sleep(0.1)  # a killed process takes a moment to go
    assert (check.returncode, working_in(tmp_path)) == (130, [])
    assert list(tmp_path.iterdir()) == [source]
