"""Runs the browser's logic under Node.js. Without it the tests are skipped."""

import json
import shutil
import subprocess

import pytest

from tests.server import ROOT


def run(*arguments, stdin=""):
    if not shutil.which("node"):
        pytest.skip("needs Node.js")
    done = subprocess.run(
        ["node", *map(str, arguments)], input=stdin, cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def call(script, data):
    """Give a script in `tests/` some JSON, and return the JSON that it prints."""
    return json.loads(run(ROOT / "tests" / script, stdin=json.dumps(data)))
