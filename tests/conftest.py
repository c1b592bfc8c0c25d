import io
import os
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from sharklab.cli.main import main
from tests import worker
from tests.server import running_app

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out browser and slow tests")


def pytest_configure(config):
    if config.getoption("quick"):
        settings.register_profile("quick", settings.get_profile("seeded"), max_examples=10)
        settings.load_profile("quick")


def pytest_ignore_collect(collection_path, config):
    if config.getoption("quick") and collection_path == Path(__file__).parent / "browser":
        return True
    return None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        slow = [i for i in items if i.get_closest_marker("slow") or "app_url" in i.fixturenames]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if item not in slow]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """In CI a skip is a failure, since it would hide a missing tool."""
    report = yield
    if report.skipped and os.environ.get("CI") and "public_boards" not in item.fixturenames:
        report.outcome = "failed"
    return report


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def run(*arguments, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def public_boards():
    """Boards that are not ours to publish, read from where they lie."""
    folder = os.environ.get("SHARKLAB_PUBLIC_BOARDS")
    if not folder:
        pytest.skip("SHARKLAB_PUBLIC_BOARDS is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def app_url():
    with running_app() as (url, _):
        yield url


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    with worker.started(tmp_path_factory.mktemp("worker")) as ask_for:
        yield ask_for
