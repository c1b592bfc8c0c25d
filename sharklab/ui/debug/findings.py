"""What every tab of Find my bug ends in: the failing board's runs."""

import streamlit as st

from sharklab.boards.board import B
from sharklab.judge.from_answers import Diagnosis
from sharklab.judge.report import explanation, title
from sharklab.player import payloads
from sharklab.problem import Problem
from sharklab.problem.rulebook import Mistake
from sharklab.shell import header, widgets
from sharklab.shell.language import markdown, t
from solvers.messages import message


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
            widgets.show("player", run_key, problem=problem.name, show=payload, compact=True)
    with st.container(horizontal=True):
        header.link(problem.name, t("debug.open_board"), **{problem.name: problem.to_code(board)})
        for lesson in problem.lessons:
            if mistake and mistake.name in lesson.mistakes:
                label = t("debug.open_lesson", title=message(f"app.{lesson.page}"))
                header.link(lesson.page, label)


def explain(mistake: Mistake) -> None:
    st.markdown("  \n".join(map(markdown, explanation(mistake))))


def diagnosis(key: str, problem: Problem[B], found: Diagnosis[B]) -> None:
    titles = {markdown(title(mistake)): mistake for mistake in found.mistakes}
    said = [markdown(finding) for finding in found.findings]
    # One paragraph, since a line for each of many suspects would push the player out of sight.
    sentences = " ".join(each for each in said if each not in titles)
    names = ", ".join(each for each in said if each in titles)
    st.container(key="diagnosis", border=True).markdown(f"{sentences} {names}")
    mistake = next(iter(found.mistakes), None)
    if len(titles) > 1:
        mistake = titles[st.radio(t("debug.compare"), titles, horizontal=True)]
    if mistake:
        explain(mistake)
    if found.board:
        runs(key, problem, found.board, mistake)
