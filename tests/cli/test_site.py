"""The `site` command, and the folder that it writes."""

import json
import re
from pathlib import Path

import pytest

from sharklab.base import packages
from sharklab.site import folder
from solvers.messages import BoardError

OLD = {"lab/1/a.js": b"a", "lab/1/deep/b.js": b"b", "index.html": b"old"}
NEW = {"lab/2/a.js": b"a", "index.html": b"new"}


def held_by(place):
    paths = (path for path in place.rglob("*") if path.is_file() and path.name != folder.RECORD)
    return {path.relative_to(place).as_posix(): path.read_bytes() for path in paths}


def refusal(place, files):
    """Checks that nothing is written, and gives the reason."""
    before = held_by(place)
    with pytest.raises(BoardError) as raised:
        folder.fill(str(place), files)
    assert held_by(place) == before
    return raised.value.message.key


@pytest.fixture
def only_quickjs(tmp_path, monkeypatch):
    """Leaves one package with a local copy."""
    for package in packages.PACKAGES:
        monkeypatch.setenv(package.setting, str(tmp_path))
    (tmp_path / "package.json").write_text(json.dumps({"version": packages.QUICKJS.version}))
    (tmp_path / "quickjs.wasm").write_bytes(b"wasm")
    return f"{packages.QUICKJS.addresses()[0]}quickjs.wasm"


@pytest.mark.slow
def test_local_runtimes_are_copied_unless_the_cdn_is_asked_for(cli, tmp_path, only_quickjs):
    site = tmp_path / "새 폴더" / "site"
    status, out, err = cli("site", site)
    assert (status, out) == (0, "")
    assert re.search("from the CDN: .*pyodide", err)
    assert "quickjs" not in err
    files = held_by(site)
    page = files["index.html"].decode()
    assert files[only_quickjs] == b"wasm"
    assert f'"{only_quickjs}"' in page
    assert re.search(r"lab/\w+/", page)[0] + "python.zip" in files

    assert cli("site", site, "--cdn").status == 0
    assert {path.name for path in site.iterdir()} == {
        *("index.html", "baby", "adult", "lab", ".nojekyll", folder.RECORD)
    }
    assert f"{packages.QUICKJS.addresses()[1]}quickjs.wasm" in (site / "index.html").read_text(
        "utf-8"
    )


@pytest.mark.parametrize(
    ("name", "cause"),
    [("", "already holds other files"), ("mine", "is a file"), ("mine/site", "Cannot write")],
)
def test_a_place_that_will_not_do_is_named(cli, tmp_path, name, cause):
    (tmp_path / "mine").write_text("mine")
    status, _, err = cli("site", tmp_path / name, "--cdn")
    assert (status, cause in err, str(tmp_path / name) in err) == (2, True, True)
    assert held_by(tmp_path) == {"mine": b"mine"}


def test_a_second_site_replaces_the_first_and_nothing_else(tmp_path):
    mine = {".gitignore": b"mine", "CNAME": b"mine", "lab/notes.txt": b"mine"}
    (tmp_path / ".gitignore").write_bytes(b"mine")
    folder.fill(str(tmp_path), OLD)
    for path, content in mine.items():
        (tmp_path / path).write_bytes(content)
    folder.fill(str(tmp_path), NEW)
    assert held_by(tmp_path) == NEW | mine
    assert not (tmp_path / "lab/1").exists()


def test_a_file_that_was_edited_is_neither_replaced_nor_removed(tmp_path):
    folder.fill(str(tmp_path), OLD)
    (tmp_path / "lab/1/a.js").write_bytes(b"edited")
    assert refusal(tmp_path, OLD) == "cli.site_in_the_way"
    folder.fill(str(tmp_path), NEW)
    assert held_by(tmp_path) == {**NEW, "lab/1/a.js": b"edited"}


def test_nothing_outside_the_folder_is_touched(tmp_path):
    site, moved = tmp_path / "site", tmp_path / "moved"
    folder.fill(str(site), OLD)
    (site / "lab").rename(moved)
    (site / "lab").symlink_to(moved)
    assert refusal(site, NEW) == "cli.site_in_the_way"
    record = site / folder.RECORD
    record.write_text(record.read_text().replace("lab/1/deep", "../moved/1/deep"))
    folder.fill(str(site), {"index.html": b"new"})
    assert held_by(moved) == {"1/a.js": b"a", "1/deep/b.js": b"b"}


def test_the_next_run_finishes_an_interrupted_one(tmp_path, monkeypatch):
    def replace_all_but_the_page(source, target, real=Path.replace):
        if target.name == "index.html":
            raise KeyboardInterrupt
        real(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace_all_but_the_page)
        with pytest.raises(KeyboardInterrupt):
            folder.fill(str(tmp_path), OLD)
    folder.fill(str(tmp_path), NEW)
    assert held_by(tmp_path) == NEW


def test_every_page_has_a_preview_under_the_sites_address(cli, tmp_path):
    assert cli("site", tmp_path, "--cdn", "--base", "https://example.org/a/").status == 0
    for page in ("index.html", "baby/index.html"):
        text = (tmp_path / page).read_text("utf-8")
        picture = re.search(r'og:image" content="https://example.org/a/([^"]+)"', text)[1]
        assert (tmp_path / picture).is_file()
