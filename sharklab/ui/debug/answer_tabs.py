"""From answers alone: the boards that are handed out, or a failing board of one's own."""

import streamlit as st

from sharklab.boards.board import B
from sharklab.editor import text_tab, url_sync
from sharklab.judge import from_answers
from sharklab.judge.diagnose import right_answer
from sharklab.judge.trials import handouts
from sharklab.problem import Problem
from sharklab.shell import address
from sharklab.shell.language import t
from sharklab.ui.debug import findings, navigation
from sharklab.ui.debug.typed_answers import TypedAnswers


def handed_out(problem: Problem[B]) -> None:
    navigation.problem_switch(t("debug.answers_lead"))
    boards, answers = handouts(problem), dict[B, int | None]()
    typed = TypedAnswers(f"answers-{problem.name}", len(boards))
    # Side by side, so that the runs and their controls share a laptop's screen with the answers.
    entry, result = st.columns([1, 2], gap="medium")
    for number, board in enumerate(boards, 1):
        row = entry.container(key=f"handout-{problem.name}-{number}", horizontal=True, wrap=False)
        row.code(problem.to_text(board), language=None, height=90, width=140)
        with row.container(gap="xxsmall"):
            got = typed.number(number - 1, t("debug.printed_on", number=number))
            with st.container(horizontal=True, gap="xsmall", horizontal_alignment="distribute"):
                if typed.failed(number - 1, t("debug.no_answer")):
                    answers[board] = None
                elif got is not None:
                    answers[board] = got
                if board in answers:
                    right = right_answer(problem, board)
                    st.markdown(_tick_or_cross(answers[board], right), width="content")
    with result:
        if answers:
            diagnosis = from_answers.of_handouts(problem, answers, len(boards))
            findings.diagnosis("answers", problem, diagnosis)
        else:
            st.info(t("debug.answers_first"))


def _tick_or_cross(got: int | None, right: int) -> str:
    kind, colour = ("right", "green") if got == right else ("wrong", "red")
    return f":{colour}-background[:{colour}[{t(f'debug.{kind}', right=right)}]]"


def own_board(problem: Problem[B]) -> None:
    navigation.problem_switch(t("debug.board_lead"))
    editor, asked = url_sync.editor_of(problem), address.parameters()
    url_sync.follow_address(editor, asked.get(editor.name, asked.get("board")))
    with st.container():
        if editor.link_error:
            st.error(t("app.link_error", cause=editor.link_error))
    entry, result = st.columns([1, 3], gap="medium")
    with entry:
        got = TypedAnswers(f"answer-{problem.name}", 1).number(0, t("debug.printed"))
        text_tab.show(editor)
    if got is None or editor.refusal or editor.error:
        return
    with result:
        if editor.code is None or editor.link_error:
            st.info(t("debug.board_first"))
        else:
            diagnosis = from_answers.of_one_board(problem, editor.board, got)
            findings.diagnosis("own", problem, diagnosis)
