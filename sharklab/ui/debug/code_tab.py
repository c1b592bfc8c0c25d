"""From the program: the workbench, which does all its work in the browser."""

from sharklab.boards.board import B
from sharklab.player import workbench
from sharklab.problem import Problem
from sharklab.problems import PROBLEMS
from sharklab.shell import widgets
from sharklab.shell.language import language
from sharklab.ui.debug import navigation

KEY = "workbench"


def show(problem: Problem[B]) -> None:
    setup = workbench.setup(language())
    widgets.show("workbench", KEY, {"go": _go}, subject=problem.name, **setup)


def _go() -> None:
    match widgets.sent(KEY, "go"):
        case {"way": str(way), "problem": str(name)} if way in navigation.TABS and name in PROBLEMS:
            navigation.go(way=way, problem=name)
