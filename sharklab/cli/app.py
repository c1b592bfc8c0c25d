"""The `app` command."""

from argparse import Namespace

from streamlit.web import cli

from sharklab.cli.console import SUCCESS
from sharklab.paths import APP_ROOT


def app(args: Namespace) -> int:
    # Streamlit's own command line, because `App.run()` does not read the theme beside app.py.
    options = [f"--server.address={args.host}"]
    if args.port:
        options.append(f"--server.port={args.port}")
    cli.main(["run", str(APP_ROOT / "app.py"), *options], prog_name="streamlit")
    return SUCCESS
