"""The commands that read boards from a file: `solve`, `trace` and `link`."""

import errno
import json
import os
import shutil
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import nullcontext, redirect_stdout
from io import StringIO
from pathlib import Path

from sharklab.boards.board import Board
from sharklab.boards.decoding import decode
from sharklab.boards.reading import MAX_BYTES
from sharklab.boards.reading.found import Found
from sharklab.cli.console import BAD_INPUT, SUCCESS, cause_of, language, note
from sharklab.problem.rulebook import Mistake
from sharklab.problems import PROBLEMS
from solvers.messages import BoardError, message


def solve(args: Namespace) -> int:
    problem = PROBLEMS[args.problem]
    if args.order is not None and not args.mistake:
        raise BoardError("cli.order_needs", name=problem.rulebook.ordered_mistake)

    def answer(found: Found[Board]) -> object:
        if args.mistake:
            mistake = Mistake(args.mistake, args.order or "")
            wrong = problem.rulebook.wrong_answer(found.board, mistake)
            return "stuck" if wrong is None else wrong
        right = problem.solve(found.board)
        if found.stated not in (None, right):
            differs = message("read.stated_differs", stated=found.stated, answer=right)
            note(message("read.at_line", line=found.line, cause=differs))
        return right

    return print_each(args, answer)


def trace(args: Namespace) -> int:
    if args.output is None:
        return _print_trace(args)
    with redirect_stdout(StringIO()) as printed:
        status = _print_trace(args)
    if status == SUCCESS:
        save(args.output, printed.getvalue())
    else:
        note(message("cli.not_written", name=args.output))
    return status


def _print_trace(args: Namespace) -> int:
    problem = PROBLEMS[args.problem]
    if args.html:
        return _write_page(args)
    if args.json:
        return print_each(args, lambda found: json.dumps(problem.trace.data(found.board)))
    return print_each(args, lambda found: problem.log(found.board, language()).rstrip())


def _write_page(args: Namespace) -> int:
    from sharklab.player.standalone import replay_page  # slow: it imports Plotly

    found, *others = boards_of(args)
    if others:
        raise BoardError("cli.one_board", count=len(others) + 1)
    if found.error:
        note(found.error)
        return BAD_INPUT
    sys.stdout.write(replay_page(PROBLEMS[args.problem], found.board, language()))
    return SUCCESS


def link(args: Namespace) -> int:
    problem = PROBLEMS[args.problem]
    return print_each(args, lambda found: f"{args.base}/{problem.address(found.board)}")


def print_each(args: Namespace, describe: Callable[[Found[Board]], object]) -> int:
    """Print one result a board. A broken board prints `?` in its place, or `null` among JSON."""
    status = SUCCESS
    for found in boards_of(args):
        if found.error:
            note(found.error)
            print("null" if getattr(args, "json", False) else "?")
            status = BAD_INPUT
        else:
            print(describe(found))
    return status


def boards_of(args: Namespace) -> list[Found[Board]]:
    problem = PROBLEMS[args.problem]
    starts_mid_run = args.size is not None or args.eaten is not None
    if starts_mid_run and not problem.with_start:
        able = ", ".join(name for name, each in PROBLEMS.items() if each.with_start)
        raise BoardError("cli.no_start_options", able=able)
    reading = problem.read(read_file(args.file), PROBLEMS.values())
    for remark in reading.notes:
        note(remark)
    for found in reading.boards:
        for remark in found.notes:
            note(message("read.at_line", line=found.line, cause=remark))
        if starts_mid_run and problem.with_start and found.board:
            found.board = problem.with_start(found.board, args.size, args.eaten)
    return reading.boards


def read_file(name: str) -> str:
    """Read a file or `-`, to one byte past the limit: enough to refuse an endless stream."""
    if name == "-" and sys.stdin is None:
        raise BoardError("cli.input_closed")
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            return decode(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise BoardError("cli.unreadable", name=name, cause=error.strerror) from None


def save(name: str, content: str) -> None:
    """Save the text as UTF-8. If that fails, a file of that name keeps what it held."""
    path = Path(name)
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content.encode())  # a device or a pipe must not be replaced
        else:
            _replace(Path(os.path.realpath(path)), content.encode())
    except OSError as error:
        raise BoardError("cli.unwritable", name=name, cause=cause_of(error)) from None


def _replace(path: Path, content: bytes) -> None:
    """Write beside the file, and then move the result into its place."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    unfinished = path.with_name(f".sharklab-{os.getpid()}.part")
    try:
        unfinished.write_bytes(content)
        if path.exists():
            shutil.copymode(path, unfinished)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
