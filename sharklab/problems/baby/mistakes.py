"""Baby Shark's known mistakes, and the parts of the plain solution that get them right."""

from sharklab.problem.programs import Programs
from sharklab.problem.rulebook import ORDERS, Rulebook
from solvers.baby.mistakes import MISTAKES
from solvers.baby.rules import BabyRules

RULEBOOK = Rulebook(
    right=BabyRules,
    mistakes=MISTAKES,
    ordered_mistake="first-found",
    wrong_orders=["ULRD", *(order for order in ORDERS if order != "ULRD")],
)
CURES = {
    "first-found": ["next_meal"],
    "nine-left": ["read_input"],
    "gives-up-early": ["next_meal", "stop"],
    "manhattan": ["bfs"],
    "equal-is-wall": ["spread"],
    "count-not-reset": ["eat"],
    "starts-at-one": ["start"],
    "eats-equal": ["choose"],
    "column-first": ["next_meal"],
}


def wrong_program(programs: Programs) -> str:
    return programs.source("wrong")
