"""All that is Adult Shark's own, above its rules in `solvers`."""

from pathlib import Path

from sharklab.problem import Lesson, Problem
from sharklab.problems.adult import formats, mistakes, own_run, practice, replay, trace, trials
from sharklab.problems.adult.course import COURSE
from sharklab.problems.adult.draft import AdultDraft
from sharklab.problems.adult.scan import scan
from solvers.adult.board import AdultBoard

ADULT = Problem[AdultBoard](
    folder=Path(__file__).parent,
    seconds=1,
    rulebook=mistakes.RULEBOOK,
    scan=scan,
    to_text=formats.to_text,
    to_code=formats.to_code,
    from_code=formats.from_code,
    draft_of=AdultDraft.of,
    replay=replay,
    trace=trace,
    trials=trials,
    own_run=own_run,
    practice=practice,
    course=COURSE,
    cures=mistakes.CURES,
    wrong_program=mistakes.wrong_program,
    lessons=[Lesson("smells", ["one-at-a-time", "smell-short", "limit-late", "limit-early"])],
)
