import gzip
import re
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import Request

import pytest

from sharklab.base import packages
from sharklab.player.assets import asset_folder, assets
from sharklab.shell.internals import index_page
from tests.server import fetch, running_app

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "name", ["plotly.min.js", "player/web/player.js", "styles.css", "resources-ko.js"]
)
def test_assets_are_compressed_and_kept(app_url, name):
    with fetch(
        Request(f"{app_url}/{asset_folder()}{name}", headers={"Accept-Encoding": "gzip"})
    ) as got:
        assert gzip.decompress(got.read()) == assets()[name]
        assert "immutable" in got.headers["Cache-Control"]


@pytest.mark.parametrize("name", ["baby", "adult"])
def test_a_page_asks_ahead_for_files_that_come_compressed(app_url, name):
    with fetch(f"{app_url}/{name}") as page:
        ahead = re.findall(
            r'rel="(?:module)?preload"[^>]* href="([^"]+\.js)"', page.read().decode()
        )
    elements = index_page.ELEMENTS
    ours = ("plotly.min.js", "player/web/draw/overlay.js", f"problems/{name}/web/timeline.js")
    for needed in (*(f"static/js/{element}." for element in ("index", *elements)), *ours):
        assert any(needed in address for address in ahead), needed
    for address in ahead:
        request = Request(urljoin(f"{app_url}/", address), headers={"Accept-Encoding": "gzip"})
        with fetch(request) as got:
            assert gzip.decompress(got.read())
            assert "javascript" in got.headers["Content-Type"]
            assert "immutable" in got.headers["Cache-Control"]


def test_only_assets_are_served(app_url):
    with pytest.raises(HTTPError, match="404"):
        fetch(f"{app_url}/{asset_folder()}player/assets.py")


@pytest.mark.parametrize("base", ["/sharklab", "/lab", "/a/lab", "/pyodide"])
def test_any_base_path_serves_streamlits_files_and_ours(base):
    with running_app(base=base) as (url, _):
        with fetch(f"{url}/baby") as page:
            script = re.search(r'src="\./(static/js/[^"]+)"', page.read().decode())[1]
        scripts = [script, f"{asset_folder()}shell/web/mount.js"]
        for package, name in [
            (packages.PYODIDE, "pyodide.mjs"),
            (packages.EDITOR, "dist/index.js"),
        ]:
            if package.local_folder():
                scripts.append(package.address() + name)
        for path in scripts:
            with fetch(f"{url}/{path}") as got:
                assert "javascript" in got.headers["Content-Type"], path
        with fetch(f"{url}/_stcore/health") as health:
            assert health.read() == b"ok"


def test_a_link_has_a_title_a_description_and_a_picture(app_url):
    with fetch(f"{app_url}/adult?lang=ko") as page:
        tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page.read().decode()))
    assert (tags["title"], "백준" in tags["description"]) == ("어른 상어 · Shark Lab", True)
    with fetch(tags["image"]) as picture:
        assert picture.read().startswith(b"\x89PNG")
