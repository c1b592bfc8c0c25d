"""The commands that find a bug: `check` and `diagnose`."""

import json
import signal
import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from sharklab.boards.board import B, Board
from sharklab.boards.reading.found import Found
from sharklab.cli import verdicts
from sharklab.cli.console import FAILED_CHECK, SUCCESS, note, text, words
from sharklab.cli.files import print_each, read_file
from sharklab.judge import from_answers
from sharklab.judge.checking import Check, Verdict
from sharklab.judge.in_terminal import building, processes
from sharklab.judge.in_terminal.apart import follow_apart, mend_apart, with_its_loop
from sharklab.judge.own_run import follow
from sharklab.judge.own_run.comparing import OwnRun
from sharklab.judge.report import address, report
from sharklab.judge.results import Result, compile_failure
from sharklab.judge.trials import trial_boards
from sharklab.problem import Problem
from sharklab.problems import PROBLEMS
from solvers.messages import BoardError, message

BAR_WIDTH = 30


def diagnose(args: Namespace) -> int:
    problem = PROBLEMS[args.problem]

    def describe(found: Found[Board]) -> str:
        diagnosis = from_answers.of_one_board(problem, found.board, args.got)
        if args.json:
            names = [mistake.name for mistake in diagnosis.mistakes]
            return json.dumps({"expected": problem.solve(found.board), "mistakes": names})
        headline, *titles = diagnosis.findings
        lines = [words(headline)]
        for title, mistake in zip(titles, diagnosis.mistakes, strict=True):
            lines.append(f"- {words(title)}")
            lines.append(f"  {args.base}/{address(problem, found.board, mistake)}")
        return "\n".join(lines)

    return print_each(args, describe)


def check(args: Namespace) -> int:
    if bool(args.program) == bool(args.command):
        raise BoardError("check.usage")
    _clean_up_when_terminated()
    source = read_file(args.program) if args.program else ""
    try:
        verdict = _verdict(PROBLEMS[args.problem], args.program, source, args.command)
    finally:
        _show_progress("", 0, 1)
    said = report(verdict)
    link = None
    if said.board:
        link = f"{args.base}/{address(verdict.problem, verdict.board, said.mistake)}"
    elif verdict.pace and verdict.pace.kind != "fine":
        link = f"{args.base}/{verdict.problem.address(verdict.pace.board)}"
    data = verdicts.data(verdict, said, link)
    prose = verdicts.prose(said, link, verdicts.print_lines(verdict))
    if args.fix:
        can_mend = verdict.language == "py" and said.board
        edit = mend_apart(verdict.problem, source, verdict.board) if can_mend else None
        data["fix"] = edit and {"line": edit.line, "source": edit.source}
        prose += f"\n\n{verdicts.change(source, edit)}" if can_mend else ""
    if args.json:
        print(json.dumps(data))
    print(prose, file=sys.stderr if args.json else sys.stdout)
    if args.html:
        verdicts.save_page(args.html, verdict, said)
    return SUCCESS if verdict.kind == "passed" else FAILED_CHECK


def _verdict(problem: Problem[B], name: str | None, source: str, command: list[str]) -> Verdict[B]:
    with TemporaryDirectory(prefix="sharklab-") as folder:
        program, language = building.Program(command, None), ""
        if name:
            language = Path(name).suffix.lower().lstrip(".").replace("cc", "cpp")
            try:
                program = building.build(name, source, Path(folder))
            except building.CompileError as error:
                failed = compile_failure(str(error))
                return Check(problem, lambda *_: [failed], _show_progress, language).verdict()
            program = _with_its_file(problem, program, source)
        verdict = _checked(problem, program, building.scratch_copy(source), language)
        verdict.notes += program.notes
        return verdict


def _checked(
    problem: Problem[B], program: building.Program, source: str, language: str
) -> Verdict[B]:
    def find_loop(board: B) -> Result:
        job.results[board] = with_its_loop(job.results[board], source, problem.to_text(board))
        return job.results[board]

    def follow_on(board: B, result: Result) -> OwnRun:
        if language != "py":
            return follow(problem, board, result, source, is_python=False)
        result = result._replace(line=find_loop(board).line)
        return follow_apart(problem, board, result, source, job.seconds_to_follow())

    with processes.runner(program) as run:
        job = Check(
            problem,
            run,
            _show_progress,
            language,
            processes.cores(),
            follow=follow_on,
            yardstick=processes.slowness,
        )
        verdict = job.verdict()
    if language == "py":
        for board in filter(None, (verdict.board, verdict.second)):
            find_loop(board)
    return verdict


def _with_its_file(problem: Problem[B], program: building.Program, source: str) -> building.Program:
    """Give the program the board in a file too, if it cannot do without."""
    board = problem.to_text(trial_boards(problem)[0])
    may_need_it = building.names_a_file(source) and not program.is_resident
    if not (may_need_it and processes.needs_the_file(program, board)):
        return program._replace(reads_file=False)
    if line := building.file_line(source):
        note(message("check.reads_file", line=line))
    return program


def _clean_up_when_terminated() -> None:
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)


def _show_progress(doing: str, done: int, total: int) -> None:
    """Draw the progress bar on a terminal. An empty doing wipes it."""
    if sys.stderr.isatty():
        bar = ("#" * (BAR_WIDTH * done // total)).ljust(BAR_WIDTH)
        line = f"[{bar}] {text(f'checker.{doing}', done=done, total=total)}" if doing else ""
        print(f"\r{line:<70}\r", end="", file=sys.stderr, flush=True)
