"""The `app` command."""

from argparse import Namespace

from streamlit.web import cli

from sharklab.base import APP_ROOT
from sharklab.cli.console import SUCCESS, note
from sharklab.shell import internals
from solvers.messages import message

EVERY_ADDRESS = ("0.0.0.0", "::")


def app(args: Namespace) -> int:
    internals.stop_public_address_lookup()  # the banner is printed before app.py is imported
    if args.host in EVERY_ADDRESS:
        note(message("cli.learners_open"))
    # Streamlit's own command line, because `App.run()` does not read the theme beside app.py.
    options = [f"--server.address={args.host}"]
    if args.port:
        options.append(f"--server.port={args.port}")
    cli.main(["run", str(APP_ROOT / "app.py"), *options], prog_name="streamlit")
    return SUCCESS
