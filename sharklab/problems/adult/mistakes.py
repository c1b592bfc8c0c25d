"""Adult Shark's known mistakes, and the parts of the plain solution that get them right."""

from sharklab.problem.programs import Programs
from sharklab.problem.rulebook import ORDERS, Rulebook
from solvers.adult.mistakes import MISTAKES
from solvers.adult.rules import AdultRules

RULEBOOK = Rulebook(
    right=AdultRules,
    mistakes=MISTAKES,
    ordered_mistake="directions-misread",
    wrong_orders=["URDL", *(order for order in ORDERS if order not in ("URDL", "UDLR"))],
)
CURES = {
    "limit-late": ["loop"],
    "limit-early": ["loop"],
    "one-at-a-time": ["move"],
    "directions-misread": ["steps"],
    "old-smell-expires": ["decrease_smell", "leave_smell"],
    "smell-short": ["decrease_smell", "loop"],
    "smell-long": ["decrease_smell"],
    "own-smell-is-free": ["choose"],
    "retreat-ignores-preference": ["choose"],
    "facing-not-updated": ["land"],
    "higher-number-wins": ["land"],
    "evicted-smell-erased": ["land"],
    "no-start-smell": ["loop"],
}


def wrong_program(programs: Programs) -> str:
    """Make the plain solution fade its smells before it moves."""
    move, fade = "    grid = move()\n", "    decrease_smell()\n"
    return programs.source().replace(move + fade, fade + move)
