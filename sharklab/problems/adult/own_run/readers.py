"""The parts of an Adult Shark state that are looked for in a program's variables."""

from collections.abc import Sequence

from sharklab.problem.guide import Part
from sharklab.problems.adult.own_run import facings, sharks, smells
from solvers.adult.board import AdultBoard

PARTS: Sequence[Part[AdultBoard]] = (
    Part("cell", sharks.guesses, sharks.differences, entries=dict),
    Part("facing", facings.guesses, facings.differences, entries=dict),
    Part("smell", smells.guesses, smells.differences, entries=dict, changes_in_stages=True),
)
