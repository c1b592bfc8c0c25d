"""Starts the real app on a free loopback port."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
SHARKLAB = [sys.executable, "-m", "sharklab"]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def fetch(request):
    return build_opener(ProxyHandler({})).open(request, timeout=10)


@contextmanager
def running_app(command=(*SHARKLAB, "app", "--port"), port=None, base="", cwd=ROOT, **settings):
    """Yields the address and the process. The port is appended to `command`."""
    port = port or free_port()
    env = {**os.environ, "STREAMLIT_SERVER_HEADLESS": "true", **settings}
    if base:
        env["STREAMLIT_SERVER_BASE_URL_PATH"] = base
    process = subprocess.Popen([*command, str(port)], cwd=cwd, env=env, stdout=subprocess.DEVNULL)
    url = f"http://localhost:{port}{base}"
    try:
        _wait_for(url, process)
        yield url, process
    finally:
        process.kill()
        process.wait()


def _wait_for(url, process):
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline and process.poll() is None:
        with suppress(OSError), fetch(f"{url}/_stcore/health"):
            return
        time.sleep(0.1)
    raise RuntimeError("The app did not start.")
