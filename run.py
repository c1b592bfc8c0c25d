"""Run Shark Lab with nothing but Python 3.11 or later. What it needs goes into `.venv`.

python run.py                 start the app
python run.py test            run the tests; further arguments go to pytest
python run.py bench           run the benchmarks; further arguments pick some
python run.py solve baby FILE run any other `sharklab` command
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from sharklab import runtime

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
DEVELOPER_COMMANDS = {"test": ["pytest", "-n", "2"], "bench": ["benchmarks"]}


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


def fetch_runtime() -> None:
    """The app works without it, so a failure only warns."""
    npm = shutil.which("npm")
    if not npm or runtime.local_folder() or os.environ.get(runtime.SETTING):
        return
    print(f"Fetching Pyodide {runtime.VERSION} ...", file=sys.stderr)
    options = ["--silent", "--no-audit", "--no-fund", "--ignore-scripts", "--fetch-retries=0"]
    package = f"pyodide@{runtime.VERSION}"
    if not set_up(npm, "install", "--prefix", runtime.NPM_PREFIX, *options, package):
        print("Could not fetch it. Browsers will load it from its CDN.", file=sys.stderr)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Shark Lab needs Python 3.11 or later.")
    install("requirements.txt")
    if not arguments or arguments[0].startswith("-"):
        arguments = ["app", *arguments]
    command, *rest = arguments
    if command in ("app", "test"):
        fetch_runtime()
    if command not in DEVELOPER_COMMANDS:
        return call(PYTHON, "-m", "sharklab", *arguments)
    install("requirements-dev.txt")
    os.chdir(ROOT)
    set_up(PYTHON, "-m", "tests.chromium")
    return call(PYTHON, "-m", *DEVELOPER_COMMANDS[command], *rest)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
