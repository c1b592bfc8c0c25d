"""The tabs of Find my bug that show code, or the known mistakes."""

import streamlit as st

from sharklab.boards.board import B
from sharklab.boards.links import linked_view
from sharklab.judge.diagnose import suspects
from sharklab.judge.report import explanation
from sharklab.judge.trials import showcase
from sharklab.player import payloads
from sharklab.problem import Problem
from sharklab.problem.rulebook import Mistake
from sharklab.problems import PROBLEMS
from sharklab.shell import address, header, inputs, widgets
from sharklab.shell.language import language, markdown, t
from sharklab.workbench import navigation, setup
from solvers.messages import BoardError, message

KEY = "workbench"


def code(problem: Problem[B]) -> None:
    """Show the workbench, which does all its work in the browser."""
    data = {"subject": problem.name, **setup.setup(language())}
    widgets.show("workbench/web/workbench.js", KEY, {"go": _go}, **data)


def _go() -> None:
    match widgets.sent(KEY, "go"):
        case {"way": str(way), "problem": str(name)} if way in navigation.TABS and name in PROBLEMS:
            navigation.go(way=way, problem=name)


def mistakes(problem: Problem[B]) -> None:
    """Show every known mistake, on its own small board or on the board of a link."""
    navigation.problem_switch(t("debug.mistakes_lead"))
    linked = navigation.mistake_in(address.parameters(), problem)
    if "mistake" in address.parameters() and not linked:
        st.error(t("debug.no_such_mistake"))
    mistake = linked or suspects(problem)[0]
    inputs.choice(
        t("debug.mistakes"),
        f"{problem.name}-mistake-{language()}",
        {name: t(f"mistakes.{name}") for name in problem.rulebook.mistakes},
        mistake.name,
        lambda name: navigation.go(mistake=name),
        pills=True,
    )
    explain(mistake)
    board = _linked_board(problem) or showcase(problem, mistake.name)
    runs("browsed", problem, board, mistake, linked_view(address.parameters()))
    cure, handout = st.columns([3, 1], gap="medium")
    cure.markdown(t("debug.cure_code"))
    cure.code(problem.cure(mistake.name))
    handout.markdown(t("debug.try_board"))
    handout.container(key="handout").code(problem.to_text(board), language=None)


def _linked_board(problem: Problem[B]) -> B | None:
    code = address.parameters().get("board")
    try:
        return None if code is None else problem.from_code(code)
    except BoardError as error:
        st.error(t("app.link_error", cause=error.message))
        return None


def runs(
    key: str, problem: Problem[B], board: B, mistake: Mistake | None, view: object = None
) -> None:
    """Show the board's run, beside the mistake's if there is one, and links to learn more."""
    with st.container(key="runs"):
        if mistake:
            pair_key = f"{key}-{problem.name}-pair"
            look = {"compact": True, "view": view, "keptAs": pair_key}
            widgets.side_by_side(pair_key, problem, board, mistake, **look)
        else:
            run_key, payload = f"{key}-{problem.name}-run", payloads.single_run(problem, board)
            widgets.show(widgets.PLAYER, run_key, problem=problem.name, show=payload, compact=True)
    with st.container(horizontal=True):
        header.link(problem.name, t("debug.open_board"), **{problem.name: problem.to_code(board)})
        for lesson in problem.lessons:
            if mistake and mistake.name in lesson.mistakes:
                label = t("debug.open_lesson", title=message(f"app.{lesson.page}"))
                header.link(lesson.page, label)


def explain(mistake: Mistake) -> None:
    st.markdown("  \n".join(map(markdown, explanation(mistake))))
