"""All that is Baby Shark's own, above its rules in `solvers`."""

from pathlib import Path

from sharklab.problem import Lesson, Problem
from sharklab.problems.baby import (
    formats,
    mistakes,
    own_run,
    practice,
    queue,
    replay,
    trace,
    trials,
)
from sharklab.problems.baby.course import COURSE
from sharklab.problems.baby.draft import BabyDraft
from sharklab.problems.baby.lesson import FIRST_TRY
from sharklab.problems.baby.scan import scan
from solvers.baby.board import BabyBoard

BABY = Problem[BabyBoard](
    folder=Path(__file__).parent,
    seconds=2,
    rulebook=mistakes.RULEBOOK,
    scan=scan,
    to_text=formats.to_text,
    to_code=formats.to_code,
    from_code=formats.from_code,
    draft_of=BabyDraft.of,
    replay=replay,
    trace=trace,
    trials=trials,
    own_run=own_run,
    practice=practice,
    course=COURSE,
    cures=mistakes.CURES,
    wrong_program=mistakes.wrong_program,
    lessons=[Lesson("trap", ["first-found"], FIRST_TRY)],
    with_start=formats.with_start,
    queue_record=queue.record_of_meal,
)
