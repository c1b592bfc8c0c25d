"""Each kind of step in a course, and the way between them. The address holds the step."""

from collections.abc import Sequence

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from sharklab.base.words import render
from sharklab.boards.board import B
from sharklab.course import setup
from sharklab.course.setup import title
from sharklab.judge.diagnose import suspects
from sharklab.judge.trials import showcase
from sharklab.lessons import practice
from sharklab.player import payloads
from sharklab.problem import AnyProblem, Problem
from sharklab.problem.course import BY_HAND, ONWARD, STATEMENT, Idea
from sharklab.problems import PROBLEMS
from sharklab.shell import address, header, inputs, state, widgets
from sharklab.shell.language import language, plain, t
from solvers.messages import message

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
        t("checker.problem"),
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
    widgets.show("course/web/steps.js", KEY, {"go": on_go}, **data)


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


def show(problem: Problem[B], step: str) -> bool:
    """Show a step, and tell whether it is done. Only the browser knows that of a stage."""
    if step in problem.course.stage_names:
        _stage(problem, step)
        return False
    is_done = True
    if step == STATEMENT:
        _statement(problem)
    elif step == BY_HAND:
        is_done = _by_hand(problem)
    elif step == ONWARD:
        _onward(problem)
    else:
        _idea(problem, next(idea for idea in problem.course.ideas if idea.name == step))
    if step != ONWARD:
        with st.container(key="course-next"):
            next_button(problem, step, is_done)
    return is_done


def _words_and_figure(heading: str) -> Sequence[DeltaGenerator]:
    words, figure = st.container(key="course-step").columns([5, 7], gap="large")
    words.title(heading, anchor=False)
    return words, figure


def _statement(problem: Problem[B]) -> None:
    name, example = problem.name, problem.course.example
    words, figure = _words_and_figure(t(f"app.{name}"))
    with words:
        st.caption(t("course.source", number=problem.course.number))
        st.markdown(t(f"course.{name}-statement"))
    with figure:
        widgets.figure(f"example-{name}", problem, payloads.single_run(problem, example))
        given, printed, why = st.columns([2, 1, 4])
        given.caption(t("stage.example_input"))
        given.code(problem.to_text(example), language=None)
        printed.caption(t("stage.example_output"))
        printed.code(problem.solve(example), language=None)
        why.caption(t("course.example"))
        why.markdown(t(f"course.{name}-example"))


def _by_hand(problem: Problem[B]) -> bool:
    board = problem.course.by_hand
    words, figure = _words_and_figure(t("course.by-hand-title"))
    words.markdown(t(f"course.{problem.name}-by-hand"))
    with figure:
        moments = list(problem.practice.moments(board))
        return practice.play(f"by-hand-{problem.name}", problem, board, moments, figure=True)


def _idea(problem: Problem[B], idea: Idea[B]) -> None:
    words, figure = _words_and_figure(t(f"course.{problem.name}-{idea.name}-heading"))
    words.markdown(t(f"course.{problem.name}-{idea.name}"))
    with figure:
        titles = [plain(title.key, **title.args) for title in idea.titles]
        packed = payloads.idea(problem, idea.name)
        widgets.figure(f"idea-{problem.name}-{idea.name}", problem, packed, titles, idea.detail)


def _stage(problem: AnyProblem, stage: str) -> None:
    key = setup.subject_of(problem, stage)

    def go_on() -> None:
        go(problem, problem.course.step_after(stage))

    widgets.show(
        "course/web/stage.js", key, {"next": go_on}, **setup.setup(problem, stage, language())
    )


def _onward(problem: Problem[B]) -> None:
    words, figure = _words_and_figure(t(f"course.{problem.name}-onward-heading"))
    with words, st.container(key="ways-on"):
        st.markdown(t(f"course.{problem.name}-onward"))
        for lesson in problem.lessons:
            header.link(lesson.page, t("checker.lesson", title=message(f"app.{lesson.page}")))
        header.link(problem.name, t("course.to_practice"), practice="1")
        for other in PROBLEMS.keys() - {problem.name}:
            label = t("course.to_course", title=message(f"app.{other}"))
            header.link("learn", label, problem=other)
    with figure:
        name = next(iter(problem.lessons[0].mistakes))
        mistake = next(each for each in suspects(problem) if each.name == name)
        board = showcase(problem, name)
        widgets.side_by_side(f"onward-{problem.name}", problem, board, mistake, figure=True)
