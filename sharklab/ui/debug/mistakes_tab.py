"""Every known mistake, on its own small board or on the board of a link."""

import streamlit as st

from sharklab.boards.board import B
from sharklab.boards.links import linked_view
from sharklab.judge.diagnose import suspects
from sharklab.judge.trials import showcase
from sharklab.problem import Problem
from sharklab.shell import address, inputs
from sharklab.shell.language import language, t
from sharklab.ui.debug import findings, navigation
from solvers.messages import BoardError


def show(problem: Problem[B]) -> None:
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
    findings.explain(mistake)
    board = _linked_board(problem) or showcase(problem, mistake.name)
    findings.runs("browsed", problem, board, mistake, linked_view(address.parameters()))
    code, handout = st.columns([3, 1], gap="medium")
    code.markdown(t("debug.cure_code"))
    code.code(problem.cure(mistake.name))
    handout.markdown(t("debug.try_board"))
    handout.container(key="handout").code(problem.to_text(board), language=None)


def _linked_board(problem: Problem[B]) -> B | None:
    code = address.parameters().get("board")
    try:
        return None if code is None else problem.from_code(code)
    except BoardError as error:
        st.error(t("app.link_error", cause=error.message))
        return None
