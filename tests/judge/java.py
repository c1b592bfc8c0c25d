"""Runs a Java kit with a real JDK, as a learner would."""

import shutil
import subprocess

import pytest

from sharklab.judge.languages.java import kit


def output_of_kit(text, folder, as_in_an_old_ide=False):
    """An old IDE compiles for Java 8 from MS949, in a package with the learner's own classes."""
    if not shutil.which("javac"):
        pytest.skip("no JDK is installed")

    def run(*command):
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    package = "package study;\n\n" if as_in_an_old_ide else ""
    (folder / kit.FILE_NAME).write_text(package + text, encoding="utf-8")
    if not as_in_an_old_ide:
        return run("java", kit.FILE_NAME)
    (folder / "Own.java").write_text(package + "class Main {} class Shark {} class Base64 {}")
    run("javac", "--release", "8", "-encoding", "MS949", "-d", ".", kit.FILE_NAME, "Own.java")
    return run("java", "study.SharkLabKit")
