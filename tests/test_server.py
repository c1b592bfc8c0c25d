import gzip
from urllib.error import HTTPError
from urllib.request import Request

import pytest
from streamlit import config
from streamlit.runtime.scriptrunner import script_runner
from streamlit.testing.v1 import AppTest

from sharklab.player.assets import assets
from sharklab.ui.server import asset_path
from tests.server import fetch


def test_reruns_skip_the_garbage_collection(monkeypatch):
    """The option is a hidden one, so a new Streamlit could drop it without a word."""
    collections = []
    monkeypatch.setattr(script_runner.gc, "collect", collections.append)
    AppTest.from_string("pass").run(timeout=60)
    assert collections == []
    config.set_option("runner.postScriptGC", True)
    try:
        AppTest.from_string("pass").run(timeout=60)
    finally:
        config.set_option("runner.postScriptGC", False)
    assert collections != []


@pytest.mark.parametrize("name", ["plotly.min.js", "player.js", "player.css", "kit-ko.json"])
def test_assets_are_compressed_and_kept(app_url, name):
    with fetch(
        Request(f"{app_url}/{asset_path(name)}", headers={"Accept-Encoding": "gzip"})
    ) as got:
        assert gzip.decompress(got.read()) == assets()[name]
        assert "immutable" in got.headers["Cache-Control"]


def test_only_assets_are_served(app_url):
    with pytest.raises(HTTPError, match="404"):
        fetch(f"{app_url}/{asset_path('assets.py')}")
