"""`run.py` in a copy of the checkout, whose only requirement is a tiny local wheel."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Event
from types import SimpleNamespace
from zipfile import ZipFile

import charset_normalizer
import pytest

import run as launcher
from tests import chromium
from tests.server import ROOT

WHEEL = "tiny-1-py3-none-any.whl"
WHEEL_FILES = {
    "tiny.py": "",
    "tiny-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: tiny\nVersion: 1\n",
    "tiny-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "tiny-1.dist-info/RECORD": "",
}
AS_OLD_PYTHON = """
import runpy, sys
sys.version_info = (3, 9, 18)
sys.modules["sharklab"] = sys.modules["solvers"] = None
runpy.run_path("run.py", run_name="__main__")
"""


@pytest.fixture
def checkout(tmp_path):
    shutil.copy(ROOT / "run.py", tmp_path)
    for package in ("sharklab", "solvers"):
        shutil.copytree(ROOT / package, tmp_path / package)
    decoder = Path(charset_normalizer.__file__).parent  # all that `solve` needs
    shutil.copytree(decoder, tmp_path / decoder.name, ignore=shutil.ignore_patterns("*.so"))
    with ZipFile(tmp_path / WHEEL, "w") as wheel:
        for name, content in WHEEL_FILES.items():
            wheel.writestr(name, content)
    (tmp_path / "requirements.txt").write_text("--no-index\n--find-links .\ntiny\n")
    return tmp_path


def run(checkout, *arguments):
    return subprocess.run(
        [sys.executable, *arguments],
        input="2\n9 1\n1 1\n",
        cwd=checkout,
        env={**os.environ, "LC_ALL": "C.UTF-8", "PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
    )


def solve(checkout):
    """Checks that a command works, and returns what the set-up said."""
    done = run(checkout, "run.py", "solve", "baby", "-")
    assert (done.returncode, done.stdout) == (0, "3\n"), done.stderr
    assert list(checkout.glob(".venv/**/site-packages/tiny.py"))
    return done.stderr


@pytest.mark.slow
def test_a_venv_that_was_left_without_pip_is_made_again_once(checkout):
    run(checkout, "-m", "venv", "--without-pip", ".venv")
    assert "Making .venv" in solve(checkout)
    assert solve(checkout) == ""


@pytest.mark.slow
def test_a_venv_that_has_lost_its_packages_is_filled_again(checkout):
    """As when the system's Python moves on to a new version."""
    run(checkout, "-m", "venv", "--without-pip", ".venv")
    shutil.copy(checkout / "requirements.txt", checkout / ".venv")
    assert "Installing requirements.txt" in solve(checkout)


@pytest.mark.slow
def test_a_half_written_package_is_installed_again(checkout):
    (checkout / WHEEL).rename(checkout / "aside")
    assert "Could not install" in run(checkout, "run.py", "solve", "baby", "-").stderr
    (checkout / "aside").rename(checkout / WHEEL)
    with ZipFile(checkout / WHEEL) as wheel:
        wheel.extract("tiny-1.dist-info/METADATA", next(checkout.glob(".venv/**/site-packages")))
    assert "Making .venv" not in solve(checkout)


def test_the_app_starts_while_the_compiler_is_still_being_fetched(monkeypatch):
    started, fetched = Event(), Event()

    def fetch(wanted):
        if launcher.packages.CLANG in wanted and started.wait(60):
            fetched.set()

    monkeypatch.setattr(launcher, "install", lambda _: None)
    monkeypatch.setattr(launcher, "fetch_packages", fetch)
    monkeypatch.setattr(launcher, "call", lambda *_: started.set())
    launcher.main([])
    assert fetched.wait(60)


def test_an_old_python_is_told_so_before_the_project_is_imported(checkout):
    done = run(checkout, "-c", AS_OLD_PYTHON)
    assert done.returncode == 1
    assert done.stderr.startswith("Shark Lab needs Python 3.11 or later, and this is 3.9.")
    assert not (checkout / ".venv").exists()


@pytest.mark.parametrize(
    ("ci", "is_terminal", "reply", "may"),
    [
        ("true", False, "", True),
        ("", False, "y", False),
        ("", True, "y", True),
        ("", True, "", False),
    ],
)
def test_apt_get_runs_only_in_ci_or_with_consent(monkeypatch, ci, is_terminal, reply, may):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: is_terminal))
    monkeypatch.setattr("builtins.input", lambda _: reply)
    assert chromium.may_run_apt() == may
