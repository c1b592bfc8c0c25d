import gzip
from urllib.error import HTTPError
from urllib.request import Request

import pytest

from sharklab.player.assets import assets
from sharklab.ui.server import asset_path
from tests.server import fetch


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
