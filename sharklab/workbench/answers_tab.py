"""From answers alone: on the boards that are handed out, or on a failing board of one's own."""

import re
from collections.abc import Sequence

import streamlit as st

from sharklab.boards.board import B
from sharklab.editor import text_tab, url_sync
from sharklab.judge import from_answers
from sharklab.judge.diagnose import right_answer
from sharklab.judge.from_answers import Diagnosis
from sharklab.judge.report import title
from sharklab.judge.trials import handouts
from sharklab.problem import Problem
from sharklab.shell import address, state
from sharklab.shell.language import markdown, t
from sharklab.workbench import navigation, tabs

BIGGEST_ANSWER = 10**12
# In the address, 14 is `n14`, an empty field is `e`, and a crash or a hang is `x`.
_ANSWER = re.compile(r"n(-?\d{1,13})|e|x")


class TypedAnswers:
    """`count` fields, whose answers are kept in the address under the name `parameter`."""

    def __init__(self, parameter: str, count: int) -> None:
        self.parameter, self.count = parameter, count
        found = _ANSWER.finditer(address.parameters().get(parameter, ""))
        self.in_address: Sequence[str] = [each[0] for each in found] + ["e"] * count

    def number(self, at: int, label: str) -> int | None:
        kept = self.in_address[at]
        key = self._key("got", at)
        state.kept(key, lambda: int(kept[1:]) if kept[0] == "n" else None)
        return st.number_input(
            label,
            -BIGGEST_ANSWER,
            BIGGEST_ANSWER,
            None,
            step=1,
            key=key,
            on_change=self._write,
            persist_state="session",
        )

    def failed(self, at: int, label: str) -> bool:
        """Show the box to tick for a program that gave no answer."""
        key = self._key("failed", at)
        state.kept(key, lambda: self.in_address[at] == "x")
        return st.checkbox(label, key=key, on_change=self._write, persist_state="session")

    def _key(self, field: str, at: int) -> str:
        return f"{self.parameter}-{field}-{at}"

    def _write(self) -> None:
        address.update({self.parameter: "".join(map(self._written, range(self.count)))})

    def _written(self, at: int) -> str:
        got = state.get(self._key("got", at))
        if state.get(self._key("failed", at)):
            return "x"
        return "e" if got is None else f"n{got}"


def show(problem: Problem[B]) -> None:
    navigation.problem_switch(t("debug.answers_lead"))
    # Side by side, so that the runs and their controls share a laptop's screen with the answers.
    entry, result = st.columns([1, 2], gap="medium")
    with entry:
        own = _own_board(problem)
        handed_out = _handouts(problem)
    with result:
        if own or handed_out:
            left = len(handouts(problem)) - len(handed_out)
            _diagnosis(problem, from_answers.of_boards(problem, own | handed_out, left))
        else:
            st.info(t("debug.answers_first"))


def _own_board(problem: Problem[B]) -> dict[B, int | None]:
    """Ask for a failing board of the learner's own. Give it once it has an answer."""
    editor, asked = url_sync.editor_of(problem), address.parameters()
    url_sync.follow_address(editor, asked.get(editor.name, asked.get("board")))
    typed = TypedAnswers(f"answer-{problem.name}", 1)
    with st.expander(t("debug.board"), asked.get("way") == "board" or typed.in_address[0] != "e"):
        got = typed.number(0, t("debug.printed"))
        is_sample = editor.code is None or editor.link_error
        with st.container():
            if editor.link_error:
                st.error(t("app.link_error", cause=editor.link_error))
            if got is not None and is_sample:
                st.info(t("debug.board_first"))
        text_tab.show(editor)
    return {} if got is None or is_sample or editor.refusal or editor.error else {editor.board: got}


def _handouts(problem: Problem[B]) -> dict[B, int | None]:
    """Hand out the boards, and give the answers so far. None is a crash or a hang."""
    boards, answers = handouts(problem), dict[B, int | None]()
    typed = TypedAnswers(f"answers-{problem.name}", len(boards))
    for number, board in enumerate(boards, 1):
        row = st.container(key=f"handout-{problem.name}-{number}", horizontal=True, wrap=False)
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
    return answers


def _tick_or_cross(got: int | None, right: int) -> str:
    kind, colour = ("right", "green") if got == right else ("wrong", "red")
    return f":{colour}-background[:{colour}[{t(f'debug.{kind}', right=right)}]]"


def _diagnosis(problem: Problem[B], found: Diagnosis[B]) -> None:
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
        tabs.explain(mistake)
    if found.board:
        tabs.runs("answers", problem, found.board, mistake)
