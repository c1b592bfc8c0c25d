"""Where the learner is in a course: the problem and the step, both in the address."""

import streamlit as st

from sharklab.base.words import render
from sharklab.player.course import title
from sharklab.problem import AnyProblem
from sharklab.problem.course import STATEMENT
from sharklab.problems import PROBLEMS
from sharklab.shell import address, inputs, state, widgets
from sharklab.shell.language import language, t

KEY = "course-steps"


def problem() -> AnyProblem:
    """Give the problem in the address, or the last one seen."""
    name = address.parameters().get("problem", state.get("problem"))
    return PROBLEMS.get(name, next(iter(PROBLEMS.values())))


def step(problem: AnyProblem) -> str:
    asked = address.parameters().get("step")
    return asked if asked in problem.course.steps else STATEMENT


def go(problem: AnyProblem, step: str) -> None:
    address.update({"problem": problem.name, "step": step})


def problem_switch(current: AnyProblem) -> None:
    titles = {name: t(f"app.{name}") for name in PROBLEMS}
    inputs.choice(
        t("debug.problem"),
        f"course-switch-{language()}",
        titles,
        current.name,
        lambda name: go(PROBLEMS[name], STATEMENT),
    )


def steps(problem: AnyProblem, current: str, is_done: bool) -> None:
    """Show every step, ticked where the browser knows that it is done."""

    def on_go() -> None:
        wanted = (widgets.sent(KEY, "go") or {}).get("step")
        if wanted in problem.course.steps:
            go(problem, wanted)

    titles = [
        {"name": name, "title": render(language(), title(problem, name))}
        for name in problem.course.steps
    ]
    data = {"problem": problem.name, "steps": titles, "current": current, "isDone": is_done}
    widgets.show("steps", KEY, {"go": on_go}, **data)


def next_button(problem: AnyProblem, current: str, is_ready: bool) -> None:
    """Offer the next step. It stands out once there is nothing left to do in this one."""
    following = problem.course.step_after(current)
    st.button(
        t("course.next", title=title(problem, following)),
        key=f"after-{problem.name}-{current}",
        type="primary" if is_ready else "secondary",
        on_click=go,
        args=(problem, following),
    )
