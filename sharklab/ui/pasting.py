"""A bench's board as text: typed, pasted or uploaded."""

from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from sharklab.boards.decoding import MAX_BYTES, decode
from sharklab.boards.drafts import Draft
from sharklab.boards.found import Found
from sharklab.boards.reader import OtherProblemError, read_boards
from sharklab.problems import PROBLEMS
from sharklab.ui import benches, chrome, fields
from sharklab.ui.bench import Bench
from sharklab.ui.language import language, markdown, plain, t
from solvers.messages import BoardError, Message, message

MOST_BOARDS_OFFERED = 200


@dataclass
class _Pasted:
    """Stays on show for as long as the bench holds the draft that it left there."""

    text: str
    draft: Draft
    boards: list[Found[Any]] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    error: BoardError | None = None
    picked: int = 0


def _on_show(bench: Bench[Any]) -> _Pasted | None:
    pasted: _Pasted | None = st.session_state.get(f"{bench.name}-pasted")
    return pasted if pasted and pasted.draft == bench.draft else None


def refusal(bench: Bench[Any]) -> Message | None:
    """Why the text in the box is not the bench's board."""
    pasted = _on_show(bench)
    if not pasted:
        return None
    return pasted.error.message if pasted.error else pasted.boards[pasted.picked].error


def show(bench: Bench[Any], spoils: bool = True) -> None:
    """With `spoils` off, nothing is said that gives the answer away."""
    pasted = _on_show(bench)
    text, key = pasted.text if pasted else bench.draft.text(), f"{bench.name}-text"

    def read_box() -> None:
        _read(bench, st.session_state[key])

    def read_upload() -> None:
        if file := st.session_state[f"{bench.name}-file"]:
            _read(bench, file.getvalue(), shown=text)

    st.text_area(
        t("paste.box"),
        text,
        key=fields.hold(key, text),
        on_change=read_box,
        height=200,
        label_visibility="collapsed",
    )
    st.button(t("paste.open"), key=f"{bench.name}-read", on_click=read_box, width="stretch")
    with st.container(key=f"{bench.name}-report"):
        if pasted:
            _report(bench, pasted, spoils)
    st.file_uploader(
        t("paste.file"),
        key=f"{bench.name}-file",
        on_change=read_upload,
        max_upload_size=MAX_BYTES // 10**6 + 1,  # so that a near miss gets the reader's own words
    )


def _read(bench: Bench[Any], data: str | bytes, shown: str = "") -> None:
    pasted = _Pasted(shown, bench.draft)
    st.session_state[f"{bench.name}-pasted"] = pasted
    try:
        pasted.text = data if isinstance(data, str) else decode(data)
        pasted.boards, pasted.notes = read_boards(bench.problem.name, pasted.text)
    except BoardError as error:
        pasted.error = error
    else:
        _pick(bench, pasted, next((at for at, f in enumerate(pasted.boards) if f.board), 0))


def _pick(bench: Bench[Any], pasted: _Pasted, index: int) -> None:
    if board := pasted.boards[index].board:
        benches.load(bench, board)
    pasted.picked, pasted.draft = index, bench.draft


def _report(bench: Bench[Any], pasted: _Pasted, spoils: bool) -> None:
    if isinstance(pasted.error, OtherProblemError):
        return _offer_elsewhere(pasted.error.problem, pasted.text)
    if pasted.error:
        st.error(markdown(pasted.error.message))
        return None
    if len(pasted.boards) > 1:
        _picker(bench, pasted)
    found = pasted.boards[pasted.picked]
    if found.error:
        st.error(markdown(found.error))
    elif found.stated is not None and spoils:
        answer = bench.problem.solve(found.board)
        if found.stated == answer:
            st.success(t("read.stated_same", stated=found.stated))
        else:
            st.warning(t("read.stated_differs", stated=found.stated, answer=answer))
    for note in [*found.notes, *pasted.notes]:
        st.caption(markdown(note))
    return None


def _picker(bench: Bench[Any], pasted: _Pasted) -> None:
    count, broken = len(pasted.boards), sum(not found.board for found in pasted.boards)
    label = t("paste.some_broken" if broken else "paste.several", count=count, broken=broken)
    key = f"{bench.name}-picked-{language()}"
    if count > MOST_BOARDS_OFFERED:
        return fields.number(
            label,
            f"{key}-number",
            pasted.picked + 1,
            (1, count),
            lambda n: _pick(bench, pasted, n - 1),
        )
    titles = [
        plain("paste.whole", number=number, line=found.line, n=found.board.n)
        if found.board
        else plain("paste.broken", number=number, line=found.line)
        for number, found in enumerate(pasted.boards, 1)
    ]
    st.selectbox(
        label,
        titles,
        index=pasted.picked,
        key=fields.hold(key, titles[pasted.picked]),
        on_change=lambda: _pick(bench, pasted, titles.index(st.session_state[key])),
        filter_mode=None,
    )
    return None


def _offer_elsewhere(problem: str, text: str) -> None:
    board = next(found.board for found in read_boards(problem, text).boards if found.board)
    title = message(f"app.{problem}")
    st.info(t("paste.other_problem", title=title))
    chrome.link(
        problem, t("paste.open_there", title=title), **{problem: PROBLEMS[problem].to_code(board)}
    )
