"""The command line's grammar."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from importlib import import_module

from sharklab.cli import console
from sharklab.cli.console import BAD_INPUT, DEFAULT_PORT, FAILED_CHECK, SUCCESS, note, text
from sharklab.problems import PROBLEMS
from solvers.messages import BoardError

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    words = list(sys.argv[1:] if argv is None else argv)
    status = FAILED_CHECK if words[:1] == ["check"] else SUCCESS  # stands if the output is cut off
    try:
        try:
            status = _run(_parse(words))
        finally:
            console.flush_output()  # also after `--help`, which leaves by SystemExit
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as under `| head`, where the reader has all that it wants
        console.drop_unwritable()
    except OSError as error:
        return console.give_up(error)
    return status


def _run(args: Namespace) -> int:
    """Run the command, and give its exit status."""
    try:
        if sys.stdout is None and not getattr(args, "output", None):
            raise BoardError("cli.output_closed")
        # Imported on demand, so that `solve` never pays for Streamlit.
        module = import_module(f"sharklab.cli.{args.module}")
        status: int = getattr(module, args.name)(args)
    except BoardError as error:
        note(error.message)
        return BAD_INPUT
    return status


def _parse(words: list[str]) -> Namespace:
    """Parse the arguments. For `check`, all that follows `--` is the learner's own command."""
    end = words.index("--") if words[:1] == ["check"] and "--" in words else len(words)
    parser, namespace = _parser(), Namespace(command=words[end + 1 :])
    args, extra = parser.parse_known_args(words[:end], namespace)
    # Before Python 3.12, argparse misses an optional argument that follows a flag.
    if args.name == "check" and not args.program and extra and not extra[0].startswith("-"):
        args.program = extra.pop(0)
    if extra:
        parser.error(text("cli.unrecognised", words=" ".join(extra)))
    return args


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="sharklab", description=text("cli.about"))
    commands = parser.add_subparsers(dest="name", required=True)

    def command(name: str, module: str) -> ArgumentParser:
        summary = text(f"cli.{name}")
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(module=module)
        return added

    def file_command(name: str, module: str = "files") -> ArgumentParser:
        added = command(name, module)
        added.add_argument("problem", choices=PROBLEMS)
        added.add_argument("file", help=text("cli.file"))
        added.add_argument("--size", type=int, help=text("cli.size"))
        added.add_argument("--eaten", type=int, help=text("cli.eaten"))
        return added

    app = command("app", "app")
    app.add_argument("--port", type=_port, help=text("cli.port", port=DEFAULT_PORT))
    app.add_argument("--host", default="localhost", help=text("cli.host"))

    site = command("site", "site")
    site.add_argument("folder", help=text("cli.folder"))
    site.add_argument("--cdn", action="store_true", help=text("cli.cdn"))
    site.add_argument("--base", default="", metavar="URL", help=text("cli.site_base"))

    solve = file_command("solve")
    solve.add_argument("--mistake", metavar="NAME", help=text("cli.mistake"))
    solve.add_argument("--order", metavar="ULRD", help=text("cli.order"))

    trace = file_command("trace")
    trace.add_argument("-o", "--output", type=_file_name, metavar="FILE", help=text("cli.output"))
    form = trace.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=text("cli.json"))
    form.add_argument("--html", action="store_true", help=text("cli.html"))

    _add_base(file_command("link"))

    diagnose = file_command("diagnose", "judging")
    diagnose.add_argument("--got", type=int, required=True, metavar="N", help=text("cli.got"))
    check = command("check", "judging")
    check.epilog = text("cli.no_sandbox")
    check.add_argument("problem", choices=PROBLEMS)
    check.add_argument("program", nargs="?", help=text("cli.program"))
    check.add_argument("--fix", action="store_true", help=text("cli.fix"))
    check.add_argument("--html", metavar="FILE", help=text("cli.check_html"))
    for judging in (diagnose, check):
        judging.add_argument("--json", action="store_true", help=text("cli.json"))
        _add_base(judging)
    return parser


def _add_base(parser: ArgumentParser) -> None:
    default = f"http://localhost:{DEFAULT_PORT}"
    parser.add_argument(
        "--base", type=lambda url: url.rstrip("/"), default=default, help=text("cli.base")
    )


def _file_name(value: str) -> str | None:
    """Give None for `-`, which is standard output."""
    return None if value == "-" else value


def _port(value: str) -> int:
    if not value.isdecimal() or not 1 <= int(value) <= 65535:
        raise ArgumentTypeError(text("cli.bad_port"))
    return int(value)
