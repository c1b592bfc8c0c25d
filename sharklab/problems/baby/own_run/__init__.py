"""How a learner's own Baby Shark run is read, and compared with the right one."""

from sharklab.problems.baby.own_run.readers import PARTS
from sharklab.problems.baby.own_run.showing import own_step, record, right_step, turn_showing
from sharklab.problems.baby.own_run.states import (
    PRINT_LINES,
    is_plausible,
    learning_boards,
    marked_states,
    next_state,
    states,
    wrong_runs,
)

FIRST_STEP = 1  # meals are counted from 1
