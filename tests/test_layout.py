"""What the layout promises, beyond the imports that import-linter holds."""

import re
import tomllib
from collections import Counter

import pytest

from sharklab.problems import PROBLEMS
from tests.server import ROOT

SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for folder in ("sharklab", "solvers", "pages")
    for suffix in ("py", "js", "css", "html")
    for path in (ROOT / folder).rglob(f"*.{suffix}")
}


def files_with(pattern):
    return {name for name, text in SOURCES.items() if re.search(pattern, text)}


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_shared_rooms_name_no_problem(name):
    naming = files_with(f"(?i){name}")
    assert f"sharklab/problems/{name}/__init__.py" in naming
    allowed = ("pages/", "solvers/", f"sharklab/problems/{name}/", "sharklab/problems/__init__.py")
    assert {path for path in naming if not path.startswith(allowed)} == set()


def test_browser_code_imports_one_way_as_python_does():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    layers = settings["tool"]["importlinter"]["contracts"][0]["layers"]
    depth = {room: at for at, layer in enumerate(layers) for room in re.findall(r"\.(\w+)", layer)}
    imports = {
        (name.split("/")[1], *imported.split("/")[:2])
        for name, text in SOURCES.items()
        if name.endswith(".js")
        for imported in re.findall(
            r"""(?m)^(?:import |\}).*?from "(.+)";|import\("(.+?)"\)""", text
        )
        for imported in filter(None, imported)
    }
    assert len(imports) > 20
    assert {package for _, package, _ in imports} == {"sharklab"}
    assert [
        (low, high) for low, _, high in imports if low != high and depth[high] <= depth[low]
    ] == []


def test_no_class_name_means_two_things():
    shared = (
        text
        for name, text in SOURCES.items()
        if name.startswith("sharklab/") and name.endswith(".py") and "/problems/" not in name
    )
    names = Counter(name for text in shared for name in re.findall(r"(?m)^class (\w+)", text))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize(
    ("state", "owner"), [("session_state", "state.py"), ("query_params", "address.py")]
)
def test_page_state_has_one_owner(state, owner):
    assert files_with(rf"\bst\.{state}") == {f"sharklab/shell/{owner}"}


def test_only_one_folder_leans_on_streamlits_elements():
    leaning = files_with(r"""data-testid="?st[A-Z]|st-key-|\.dvn-|data-test-|streamlit\.runtime""")
    assert {name.startswith("sharklab/shell/internals/") for name in leaning} == {True}
