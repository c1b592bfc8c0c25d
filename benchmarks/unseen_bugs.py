"""How many wrong programs the check's boards catch, of some that had no part in choosing them.

Each is a right C program in `unseen/` with one edit. It counts as wrong only if some valid board
proves it: a trial board, or else one of the stored witnesses, which the check does not try.
"""

import subprocess
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from sharklab.judge.trials import trial_boards
from sharklab.problem import AnyProblem
from sharklab.problems import PROBLEMS

FOLDER = Path(__file__).parent / "unseen"
# An overflow stops the program, so that no result depends on what lies beside an array.
TRAPS = ("-fsanitize=bounds,signed-integer-overflow", "-fsanitize-undefined-trap-on-error")
ENDLESS_SECONDS = 2  # the right programs take milliseconds


class Case(NamedTuple):
    text: str
    answer: str


def cases(problem: AnyProblem, boards: Iterable[Any]) -> list[Case]:
    return [Case(problem.to_text(board), str(problem.solve(board))) for board in boards]


def listed(file: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / file).read_text(encoding="utf-8"))


def edits(program: Path) -> Iterator[tuple[str, str]]:
    """Yield the family and the whole source of each edit of a right program."""
    source = program.read_text(encoding="utf-8")
    for family, rows in listed("edits.toml").items():
        for old, *replacements in rows.get(program.stem, ()):
            if source.count(old) != 1:
                raise ValueError(f"{program.name} must have {old!r} exactly once")
            for new in replacements:
                yield family, source.replace(old, new)


def build(source: str, binary: Path) -> None:
    command = ["gcc", "-O1", "-w", *TRAPS, "-x", "c", "-", "-o", str(binary)]
    subprocess.run(command, input=source, text=True, check=True)


def fails(binary: Path, case: Case) -> bool:
    try:
        done = subprocess.run(
            binary, input=case.text, capture_output=True, text=True, timeout=ENDLESS_SECONDS
        )
    except subprocess.TimeoutExpired:
        return True
    return done.returncode != 0 or done.stdout.strip() != case.answer


def outcome(source: str, trials: Sequence[Case], witnesses: Sequence[Case]) -> str:
    with TemporaryDirectory() as folder:
        binary = Path(folder) / "program"
        build(source, binary)
        if any(fails(binary, case) for case in trials):
            return "caught"
        return "missed" if any(fails(binary, case) for case in witnesses) else "unproven"


def share(outcomes: Counter[str]) -> str:
    caught, wrong = outcomes["caught"], outcomes["caught"] + outcomes["missed"]
    return f"{caught} of {wrong} caught, and {outcomes['unproven']} more not proven wrong"


def measure() -> Iterator[str]:
    for name, codes in listed("witnesses.toml").items():
        problem = PROBLEMS[name]
        trials = cases(problem, trial_boards(problem))
        witnesses = cases(problem, map(problem.from_code, codes))
        families: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for program in sorted(FOLDER.glob(f"{name}_*.c")):
            if outcome(program.read_text(encoding="utf-8"), trials, witnesses) != "unproven":
                raise ValueError(f"{program.name} fails before any edit")
            for family, source in edits(program):
                families[family][outcome(source, trials, witnesses)] += 1
        yield f"{name}: {share(sum(families.values(), Counter()))}"
        for family, outcomes in families.items():
            yield f"  {family}: {share(outcomes)}"
