"""Where the learner is on the page: the problem and the tab, which the address calls `way`."""

from collections.abc import Mapping

import streamlit as st

from sharklab.boards.board import B
from sharklab.editor.url_sync import VIEW_PARAMETERS
from sharklab.judge.diagnose import suspects
from sharklab.problem import AnyProblem, Problem
from sharklab.problem.rulebook import Mistake
from sharklab.problems import PROBLEMS
from sharklab.shell import address, inputs, state
from sharklab.shell.language import language, t

TABS = ("code", "answers", "mistakes")
COMPARISON_PARAMETERS = ("mistake", "order", "board", *VIEW_PARAMETERS)


def problem() -> AnyProblem:
    """Give the problem in the address, or the last one seen. A mistake's name implies one."""
    asked = address.parameters()
    owners = [each for each in PROBLEMS.values() if asked.get("mistake") in each.rulebook.mistakes]
    first = next(iter(PROBLEMS.values()))
    name = asked.get("problem", state.get("problem"))
    if "problem" not in asked and asked.get("way") == "board":
        name = next((each for each in PROBLEMS if each in asked), name)
    found = owners[0] if owners else PROBLEMS.get(name, first)
    state.put("problem", found.name)
    return found


def tab() -> str:
    asked = address.parameters()
    if asked.get("way") == "board":  # the answers, with the learner's own board in view
        return "answers"
    if asked.get("way") in TABS:
        return asked["way"]
    return "mistakes" if "mistake" in asked else TABS[0]


def mistake_in(query: Mapping[str, object], problem: Problem[B]) -> Mistake | None:
    """Find the mistake that a query names, in its usual order if it lacks the one asked for."""
    named = [each for each in suspects(problem) if each.name == query.get("mistake")]
    usual = named[0] if named else None
    return next((each for each in named if each.order == query.get("order")), usual)


def go(**changes: str) -> None:
    """Change the address. A new problem or mistake drops the linked comparison."""
    stale = COMPARISON_PARAMETERS if changes.keys() & {"problem", "mistake"} else ()
    address.update({"problem": problem().name, "way": tab(), **changes}, drop=stale)


def problem_switch(lead: str) -> None:
    """Show the switch between the problems, with a sentence beside it."""
    key = f"debug-switch-{language()}"
    titles = {name: t(f"app.{name}") for name in PROBLEMS}
    with st.container(horizontal=True, vertical_alignment="center"):
        inputs.choice(
            t("checker.problem"), key, titles, problem().name, lambda name: go(problem=name)
        )
        st.markdown(lead, width="content")
