import sys

import pytest
from playwright.sync_api import expect

from tests.browser.driving import set_number, stat, table_cell
from tests.server import running_app

COUNTING_APP = """
import gc, os, pathlib, sys
from sharklab.cli.main import main
gc.collect = lambda *generation: generation and pathlib.Path(os.environ["COLLECTED"]).touch()
main(["app", "--port", sys.argv[1]])
"""


@pytest.mark.parametrize("override", [{}, {"STREAMLIT_RUNNER_POST_SCRIPT_GC": "true"}])
def test_reruns_skip_the_garbage_collection(visit, tmp_path, override):
    """The option is a hidden one, so a new Streamlit could drop it without a word."""
    mark = tmp_path / "collected"
    command = (sys.executable, "-c", COUNTING_APP)
    with running_app(command, COLLECTED=str(mark), **override) as (url, _):
        page = visit(f"{url}/baby")
        expect(stat(page, "answer")).to_have_text("50")
        set_number(page, "Board size N", 8)
        expect(table_cell(page, (7, 7))).to_have_text("0")
    assert mark.exists() == bool(override)
