"""The sections of the smell-timing lesson."""

from html import escape

import streamlit as st

from sharklab.lessons import prediction
from sharklab.problem.rulebook import Mistake
from sharklab.problems.adult import ADULT
from sharklab.problems.adult.lesson import CLOCKS, Fork, fork, timers_seen
from sharklab.shell import widgets
from sharklab.shell.language import plain, t
from solvers.adult.mistakes import MISJUDGED_SECOND
from solvers.adult.rules import NEVER
from solvers.messages import message


def together() -> None:
    if found := _predict_move("one-at-a-time", "same-cell"):
        st.markdown(t("smells.together_why", **found._asdict()))
        _both_runs("one-at-a-time", "same-cell")
        st.markdown(t("smells.together_cure"))
        st.code(ADULT.programs.excerpt("one_second"), wrap_lines=True)


def fading() -> None:
    if found := _predict_move("smell-short", "last-second"):
        st.markdown(t("smells.fading_why", **found._asdict()))
        _both_runs("smell-short", "last-second")
        _clocks(ADULT.samples["last-second"].k)


def limit() -> None:
    boards = {name: ADULT.samples[f"second-{last}"] for name, last in MISJUDGED_SECOND.items()}
    questions = [
        prediction.Prediction(
            boards[name],
            message("quiz.smells_limit", number=number, before=last - 1, second=last),
            str(ADULT.solve(boards[name])),
            on_misclick=message("quiz.pick_button"),
            buttons=(str(last), str(NEVER)),
            turn=last - 1,
        )
        for number, (name, last) in enumerate(MISJUDGED_SECOND.items(), 1)
    ]
    if not prediction.ask("smells-limit", ADULT, questions):
        return
    st.markdown(t("smells.limit_why"))
    for name, last in MISJUDGED_SECOND.items():
        right = ADULT.solve(boards[name])
        wrong = ADULT.rulebook.wrong_answer(boards[name], Mistake(name))
        st.subheader(t("smells.meet_at", second=last), anchor=False)
        runs, handout = st.columns([5, 1], gap="medium")
        with runs:
            _both_runs(name, f"second-{last}")
        handout.markdown(t("smells.handout", right=right, wrong=wrong))
        handout.container(key=f"handout-{last}").code(ADULT.to_text(boards[name]), language=None)


def _predict_move(mistake: str, sample: str) -> Fork | None:
    """Ask for the move that the mistake gets wrong. Give that fork once a guess is made."""
    board = ADULT.samples[sample]
    found = fork(board, mistake)
    question = prediction.Prediction(
        board,
        message("quiz.where_to", shark=found.shark, second=found.second + 1),
        found.right,
        found.choices,
        message("quiz.pick_neighbour", shark=found.shark),
        turn=found.second,
        shark=found.shark,
    )
    return found if prediction.ask(f"smells-{mistake}", ADULT, [question]) else None


def _both_runs(mistake: str, sample: str) -> None:
    widgets.side_by_side(f"runs-{mistake}", ADULT, ADULT.samples[sample], Mistake(mistake))


def _clocks(k: int) -> None:
    st.markdown(t("smells.clocks", k=k))
    for column, clock in zip(st.columns(len(CLOCKS)), CLOCKS, strict=True):
        timers = timers_seen(clock, k)
        blocked = sum(timer is not None for timer in timers)
        column.markdown(t(f"smells.{clock}", seconds=blocked))
        column.html(_timer_table(clock, timers))
        column.code(ADULT.programs.excerpt(f"{clock}_body", "timekeeping"))


def _timer_table(clock: str, timers: list[int | None]) -> str:
    second, timer, clear = (escape(plain(f"smells.{w}")) for w in ("second", "timer", "clear"))
    seconds = "".join(f"<td>{at}</td>" for at in range(1, len(timers) + 1))
    cells = "".join(
        f"<td>{clear}</td>" if left is None else f'<td class="smelly">{left}</td>'
        for left in timers
    )
    rows = f"<tr><th>{second}</th>{seconds}</tr><tr><th>{timer}</th>{cells}</tr>"
    return f'<table class="timers" data-clock="{clock}">{rows}</table>'
