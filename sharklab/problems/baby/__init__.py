"""All that is Baby Shark's own, above its rules in `solvers`."""

from pathlib import Path

from sharklab.problem import Lesson, Problem
from sharklab.problems.baby import (
    link,
    mistakes,
    own_run,
    practice,
    queue,
    replay,
    text,
    trace,
    trials,
)
from sharklab.problems.baby.course import COURSE
from sharklab.problems.baby.draft import BabyDraft
from sharklab.problems.baby.lesson.trap import FIRST_TRY
from sharklab.problems.baby.text.scan import scan
from solvers.baby.board import BabyBoard

BABY = Problem[BabyBoard](
    folder=Path(__file__).parent,
    seconds=2,
    rulebook=mistakes.RULEBOOK,
    scan=scan,
    to_text=text.to_text,
    to_code=link.to_code,
    from_code=link.from_code,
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
    with_start=text.with_start,
    queue_record=queue.record_of_meal,
)
