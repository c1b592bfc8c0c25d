"""Adult Shark's known mistakes, and the parts of the plain solution that get them right."""

from textwrap import indent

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
    "one-at-a-time": ["plan", "land"],
    "directions-misread": ["steps"],
    "old-smell-expires": ["decrease_smell", "leave_smell"],
    "smell-short": ["one_second"],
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
    plan, fade = (indent(f"{programs.excerpt(p)}\n", "    ") for p in ("plan", "decrease_smell"))
    return programs.source().replace(fade, "").replace(plan, fade + plan)
