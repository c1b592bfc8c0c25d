"""The kit: one Java file that runs a learner's program on many boards, on their own computer."""

import base64
import gzip
import json
from collections.abc import Sequence
from itertools import chain, count
from random import Random
from string import Template
from typing import NamedTuple
from zlib import crc32

from sharklab.base.words import LANGUAGES, say
from sharklab.boards.board import B, Board
from sharklab.judge.attempts import Progress
from sharklab.judge.diagnose import right_answer
from sharklab.judge.languages.java.source import FOLDER, HOST, joined, line_of_real_file
from sharklab.judge.pace import seconds_to_wait
from sharklab.judge.results import MARK, MOST_OUTPUT
from sharklab.judge.trials import SEED, trial_boards
from sharklab.problem import Problem
from solvers.messages import BoardError

FILE_NAME = f"{HOST}.java"
KIT_BOARDS = 1000
TINY_SIDES = (2, 3, 3, 3, 3, 4, 4)  # a kit cannot shrink a board, so it has many small ones
PATIENCE = 12_000  # milliseconds for which a whole check goes on once a board has failed
NEWS_EVERY = 50  # boards
MOST_MARKS = 150  # lines of one run, to keep the result short
OPENING, CLOSING = "SHARKLAB-BEGIN", "SHARKLAB-END"
FIELD, RECORD, RIGHT = "\x1f", "\x1e", "\x06"  # RIGHT stands for the right answer in an output
LITERAL = 4000  # characters; Java allows 65,535


class Suite(NamedTuple):
    """What a kit runs a program on."""

    problem: str
    cases: Sequence[tuple[Board, str, str]]  # each board with its input, and its right output
    is_whole_check: bool  # it goes on for a while after a failure, and each output is one number

    @property
    def records(self) -> bytes:
        """The cases, each with its time limit, as a kit reads them."""
        records = (
            FIELD.join([text, answer, str(round(seconds_to_wait(board.n, slowness=1) * 1000))])
            for board, text, answer in self.cases
        )
        return RECORD.join(records).encode()


_suites: dict[str, Suite] = {}  # by problem


def suite_of(problem: Problem[B], progress: Progress = lambda *_: None) -> Suite:
    """Give all the boards of a check, and many tiny ones, from the smallest up.

    The first call takes seconds, since it also solves them.
    """
    if problem.name not in _suites:
        rng, answers = Random(SEED), dict[B, int]()
        tiny = (problem.trials.random_board(rng, rng.choice(TINY_SIDES)) for _ in count())
        for board in chain(trial_boards(problem), tiny):
            if len(answers) == KIT_BOARDS:
                break
            answers[board] = right_answer(problem, board)
            if len(answers) % NEWS_EVERY == 0:
                progress("preparing", len(answers), KIT_BOARDS)
        boards = sorted(answers, key=problem.trials.weight)
        cases = [(board, problem.to_text(board), str(answers[board])) for board in boards]
        _suites[problem.name] = Suite(problem.name, cases, is_whole_check=True)
    return _suites[problem.name]


def source_of(suite: Suite, program: str) -> str:
    """Write the kit for a program. Raises BoardError if the program cannot go in one."""
    if line := line_of_real_file(program):
        raise BoardError("java.real_file", line=line)
    packed = base64.b64encode(gzip.compress(suite.records, mtime=0)).decode()
    literals = (f'"{packed[at : at + LITERAL]}",' for at in range(0, len(packed), LITERAL))
    blanks = {
        "boards": "\n".join(literals),
        "mark": json.dumps(MARK.pattern)[1:-1],
        "patience": PATIENCE if suite.is_whole_check else 0,
        "most_marks": MOST_MARKS,
        "most_output": MOST_OUTPUT,
        "opening": f"{OPENING} {suite.problem} {code_print(program)} {kit_print(suite)}",
        "running": _in_every_language("java.running"),
        "done": _in_every_language("java.done"),
        "closing": CLOSING,
        "right": f"\\{ord(RIGHT):o}",
    }
    return joined(program, Template(_driver()).substitute(blanks))


def _in_every_language(key: str) -> str:
    """Write a sentence as a Java string."""
    return json.dumps("\n".join(say(language, key) for language in LANGUAGES))


def code_print(program: str) -> str:
    """Give a fingerprint of the code. Line numbers count, but spaces at a line's ends do not."""
    lines = map(str.strip, program.rstrip().splitlines())
    return f"{crc32(json.dumps(list(lines)).encode()):08x}"


def kit_print(suite: Suite) -> str:
    """Give a fingerprint of all that a result's meaning depends on, but for the code."""
    return f"{crc32(suite.records + _driver().encode()):08x}"


def _driver() -> str:
    return (FOLDER / "SharkLabSuite.java").read_text(encoding="utf-8")
