"""Run Shark Lab with nothing but Python 3.11 or later. What it needs goes into `.venv`.

python run.py                 start the app
python run.py test            run the tests; further arguments go to pytest
python run.py test --quick    run those that need no browser and are not slow
python run.py bench           run the benchmarks; further arguments pick some
python run.py solve baby FILE run any other `sharklab` command
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

# An older Python cannot even import the project, or its sentences.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Shark Lab needs Python 3.11 or later, and this is {0}.{1}.\n"
        "Shark Lab에는 Python 3.11 이상이 필요합니다. 지금 버전은 {0}.{1}입니다.".format(
            *sys.version_info
        )
    )

from sharklab.base import packages
from sharklab.cli import console
from sharklab.cli.console import note, text
from solvers.messages import message

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UNFINISHED = VENV / "install-unfinished"
DEVELOPER_COMMANDS = {"test": ["pytest", "-n", "3", "--dist", "worksteal"], "bench": ["benchmarks"]}


def call(*command: object) -> int:
    """Runs in the caller's folder, so that relative file names mean what they should."""
    search = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    return subprocess.call(list(map(str, command)), env={**os.environ, "PYTHONPATH": search})


def set_up(*command: object) -> bool:
    """Set-up talks on standard error, so that a command's own output stays clean."""
    return subprocess.call(list(map(str, command)), cwd=ROOT, stdout=sys.stderr) == 0


def venv_runs(*arguments: str) -> bool:
    """Tells whether the Python in `.venv` starts, and succeeds with these arguments."""
    try:
        return subprocess.run([PYTHON, "-I", *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def make_venv() -> None:
    """Makes an empty `.venv`, in place of whatever is there."""
    note(message("cli.making_venv"))
    if not set_up(sys.executable, "-m", "venv", "--clear", VENV):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(text("cli.no_venv"))


def install(name: str) -> None:
    """Brings `.venv` up to date with a requirements file, and repairs it if need be."""
    wanted, installed = (ROOT / name).read_bytes(), VENV / name
    is_current = installed.exists() and installed.read_bytes() == wanted
    # The import is quick, and fails once the Python that made `.venv` is gone or replaced.
    if is_current and venv_runs("-c", "import pip"):
        return
    if not venv_runs("-m", "pip", "install", "--help"):
        make_venv()
    note(message("cli.installing", name=name))
    options = ["-q", "--disable-pip-version-check"]
    if UNFINISHED.exists():
        options.append("--ignore-installed")  # pip takes a half-written package for a whole one
    UNFINISHED.touch()
    if not set_up(PYTHON, "-m", "pip", "install", *options, "-r", name):
        sys.exit(text("cli.not_installed", name=name))
    installed.write_bytes(wanted)
    UNFINISHED.unlink()


def fetch_packages(wanted: Iterable[packages.Package]) -> None:
    """Fetches those that are missing. The app works without them, so a failure only warns."""
    npm = shutil.which("npm")
    for package in wanted:
        if not npm or package.local_folder() or os.environ.get(package.setting):
            continue
        note(message("cli.fetching", name=package.name, version=package.version))
        try:
            fetch_package(npm, package)
        except (OSError, subprocess.CalledProcessError) as error:
            if getattr(error, "returncode", 0) < 0:  # it was stopped, along with the app
                return
            note(message("cli.not_fetched"))


def fetch_package(npm: str, package: packages.Package) -> None:
    """Moves the package into place only once it is whole, since the app may be running."""
    place = packages.NPM_PREFIX / "node_modules" / package.name
    place.parent.mkdir(parents=True, exist_ok=True)
    options = ["--silent", "--no-audit", "--no-fund", "--ignore-scripts", "--fetch-retries=0"]
    with TemporaryDirectory(dir=packages.NPM_PREFIX) as aside:
        command = [npm, "install", "--prefix", aside, *options, f"{package.name}@{package.version}"]
        subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)
        if not package.local_folder():  # or another copy of the app was quicker
            shutil.rmtree(place, ignore_errors=True)
            Path(aside, "node_modules", package.name).rename(place)


def main(arguments: list[str]) -> int:
    install("requirements.txt")
    if not arguments or arguments[0].startswith("-"):
        arguments = ["app", *arguments]
    command, *rest = arguments
    needs_browser = "--quick" not in rest
    if command == "app":
        fetch_packages(packages.FOR_EVERY_VISIT)
        others = [each for each in packages.PACKAGES if each not in packages.FOR_EVERY_VISIT]
        Thread(target=fetch_packages, args=[others]).start()
    if command == "site" and rest and not {"--help", "-h"} & set(rest):
        fetch_packages([packages.PLOTLY, *(() if "--cdn" in rest else packages.PACKAGES)])
    if command not in DEVELOPER_COMMANDS:
        return call(PYTHON, "-m", "sharklab", *arguments)
    install("requirements-dev.txt")
    os.chdir(ROOT)
    if (npm := shutil.which("npm")) and not (ROOT / "node_modules").exists():
        set_up(npm, "ci", "--no-audit", "--no-fund")
    if needs_browser:
        fetch_packages([packages.PLOTLY, *packages.PACKAGES])
        set_up(PYTHON, "-m", "tests.chromium")
    return call(PYTHON, "-m", *DEVELOPER_COMMANDS[command], *rest)


if __name__ == "__main__":
    console.prepare()
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(console.give_up(error))
