"""What we lean on in Streamlit. After an upgrade, a failure here names what is gone."""

import re
import tomllib
from dataclasses import fields
from functools import cache

import pytest
from streamlit import config, net_util
from streamlit.runtime.scriptrunner import ScriptRunContext

from sharklab.shell.internals import STATIC, index_page
from tests.server import ROOT

OURS = "".join(
    path.read_text(encoding="utf-8") for path in (ROOT / "sharklab/shell/internals/web").iterdir()
)
NAMES = re.findall(r"""data-testid\^?="?(st\w+)|\.(dvn-\w+)|(data-test-[\w-]+|st-key-)""", OURS)
SETTINGS = tomllib.loads((ROOT / ".streamlit/config.toml").read_text(encoding="utf-8"))


@cache
def bundle():
    return "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("static/js/*.js"))


def keys_of(settings, start=""):
    for name, value in settings.items():
        yield from keys_of(value, f"{start}{name}.") if isinstance(value, dict) else [start + name]


def test_every_element_that_we_select_is_still_in_its_scripts():
    names = {"".join(groups) for groups in NAMES}
    assert len(names) > 25
    assert sorted(name for name in names if name not in bundle()) == []


def test_every_option_that_we_set_is_still_known():
    assert sorted(set(keys_of(SETTINGS)) - config.get_config_options().keys()) == []


def test_the_private_names_that_we_use_are_still_there():
    assert "is_history_navigation" in {field.name for field in fields(ScriptRunContext)}
    assert "get_external_ip" in vars(net_util)


@pytest.mark.parametrize(
    "added",
    [
        '<html lang="ko"',
        'type="importmap"',
        "styles.css",
        *(f"static/js/{name}." for name in index_page.ELEMENTS),
    ],
)
def test_its_page_still_takes_our_additions(added):
    assert added in index_page.page("ko", ())
