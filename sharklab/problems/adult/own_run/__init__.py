"""How a learner's own Adult Shark run is read, and compared with the right one."""

from collections.abc import Sequence

from sharklab.problem.guide import Part
from sharklab.problems.adult.own_run import sharks, smells
from sharklab.problems.adult.own_run.marks import PRINT_LINES, marked_states
from sharklab.problems.adult.own_run.showing import own_step, record, right_step, turn_showing
from sharklab.problems.adult.own_run.states import (
    is_plausible,
    learning_boards,
    next_state,
    states,
    wrong_runs,
)
from solvers.adult.board import AdultBoard

PARTS: Sequence[Part[AdultBoard]] = (
    Part("cell", sharks.cell_guesses, sharks.cell_differences),
    Part("smell", smells.guesses, smells.differences, changes_in_mid_step=True),
)

FIRST_STEP = 0  # the start is second 0
