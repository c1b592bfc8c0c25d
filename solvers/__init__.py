"""The rules of both problems. The names below are the public Python interface."""

from solvers.adult.board import AdultBoard
from solvers.adult.rules import solve_adult
from solvers.baby.board import BabyBoard
from solvers.baby.rules import solve_baby
from solvers.messages import BoardError

__all__ = ["AdultBoard", "BabyBoard", "BoardError", "solve_adult", "solve_baby"]
