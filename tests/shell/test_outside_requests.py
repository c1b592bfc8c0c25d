"""The server calls no outside host. Here such a call is written down, and never made."""

import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.server import running_app

WATCHED = """
import os, sys, requests
from streamlit import net_util

def refuse(target):
    with open(os.environ["CALLS"], "a") as calls:
        print(target, file=calls)
    raise OSError("no outside requests")

def watch(event, arguments):
    if event == "socket.connect" and arguments[1][0] not in ("127.0.0.1", "::1"):
        refuse(arguments[1])

sys.addaudithook(watch)
requests.Session.request = lambda self, method, url, **more: refuse(url)
net_util.get_internal_ip = lambda: "192.0.2.7"
sys.stdout = sys.stderr = open(os.environ["PRINTED"], "w", buffering=1)
"""
OUR_COMMAND = """
from sharklab.cli.main import main
main(["app", "--host", "0.0.0.0", "--port", sys.argv[1]])
"""
STREAMLITS_COMMAND = """
from streamlit.web.cli import main
main(["run", "app.py", "--server.port", sys.argv[1]])
"""
HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "c2hhcmsgbGFiIHRlc3RzIQ==",
}

pytestmark = pytest.mark.slow


def handshake_status(url, origin):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=30)
    try:
        connection.request("GET", "/_stcore/stream", headers={**HANDSHAKE, "Origin": origin})
        return connection.getresponse().status
    finally:
        connection.close()


@pytest.mark.parametrize(
    ("start", "address"),
    [(OUR_COMMAND, "Network URL: http://192.0.2.7"), (STREAMLITS_COMMAND, "URL: http://localhost")],
    ids=["sharklab", "streamlit"],
)
def test_the_server_names_its_address_without_asking_an_outside_host(tmp_path, start, address):
    calls, printed = tmp_path / "calls", tmp_path / "printed"
    calls.touch()
    command = (sys.executable, "-c", WATCHED + start)
    with running_app(command, CALLS=str(calls), PRINTED=str(printed)) as (url, _):
        assert handshake_status(url, origin=url) == 101
        assert handshake_status(url, origin="http://elsewhere.test") == 403
    assert calls.read_text() == ""
    assert f"{address}:{urlsplit(url).port}" in printed.read_text()
