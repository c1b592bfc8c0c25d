"""Run Shark Lab with nothing but Python 3.11 or later. What it needs goes into `.venv`.

python run.py                 start the app
python run.py test            run the tests; further arguments go to pytest
python run.py solve baby FILE run any other `sharklab` command
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def call(*command: object) -> int:
    """Runs in the caller's folder, so that relative file names mean what they should."""
    search = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    return subprocess.call(list(map(str, command)), env={**os.environ, "PYTHONPATH": search})


def set_up(*command: object) -> bool:
    """Set-up talks on standard error, so that a command's own output stays clean."""
    return subprocess.call(list(map(str, command)), cwd=ROOT, stdout=sys.stderr) == 0


def install(name: str) -> None:
    if not PYTHON.exists() and not set_up(sys.executable, "-m", "venv", VENV):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    wanted, installed = (ROOT / name).read_bytes(), VENV / name
    if installed.exists() and installed.read_bytes() == wanted:
        return
    print(f"Installing {name} into .venv ...", file=sys.stderr)
    if not set_up(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", name):
        sys.exit(f"Could not install {name}.")
    installed.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Shark Lab needs Python 3.11 or later.")
    install("requirements.txt")
    if arguments[:1] == ["test"]:
        install("requirements-dev.txt")
        os.chdir(ROOT)
        set_up(PYTHON, "-m", "tests.chromium")
        return call(PYTHON, "-m", "pytest", "-n", "2", *arguments[1:])
    if not arguments or arguments[0].startswith("-"):
        arguments = ["app", *arguments]
    return call(PYTHON, "-m", "sharklab", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
