"""An editor's board as text: typed, pasted or uploaded."""

import streamlit as st

from sharklab.boards.board import B
from sharklab.boards.decoding import decode
from sharklab.boards.reading import MAX_BYTES, MOST_LINES, OtherProblemError
from sharklab.editor import changes, url_sync
from sharklab.editor.editor_state import MOST_BOARDS, EditorState, Pasted
from sharklab.shell import header, state
from sharklab.shell.language import language, markdown, plain, t
from solvers.messages import BoardError, message


def show(editor: EditorState[B]) -> None:
    """Show the box and the upload."""
    pasted = editor.pasted
    text = pasted.text if pasted else editor.draft.text()
    key = f"{editor.name}-text"
    read_box = state.on_change(key, lambda typed: _open(editor, editor.read(typed)))

    st.text_area(
        t("paste.box"),
        text,
        key=state.hold(key, text),
        on_change=read_box,
        height=200,
        label_visibility="collapsed",
    )
    st.button(t("paste.open"), key=f"{editor.name}-read", on_click=read_box, width="stretch")
    with st.container(key=f"{editor.name}-report"):
        if pasted:
            _report(editor, pasted)
    _upload(editor)


def _upload(editor: EditorState[B]) -> None:
    """Show the upload. A file with no whole board is refused by name, and leaves the box alone."""
    key, refused_key = f"{editor.name}-file", f"{editor.name}-file-refused"

    def read_file() -> None:
        state.put(refused_key, None)
        if not (file := state.get(key)):
            return
        try:
            pasted = editor.read(decode(file.getvalue()))
        except BoardError as error:
            pasted = Pasted("", editor.draft, error=error)
        if pasted.refusal:
            state.put(refused_key, pasted)
        else:
            _open(editor, pasted)

    label = t("paste.file", lines=MOST_LINES, boards=MOST_BOARDS)
    megabytes = MAX_BYTES // 10**6
    file = st.file_uploader(label, key=key, on_change=read_file, max_upload_size=megabytes)
    if file and (refused := state.get(refused_key)):
        if isinstance(refused.error, OtherProblemError):
            _offer_elsewhere(refused.error)
        else:
            st.error(t("paste.file_refused", name=file.name, cause=refused.refusal))


def _open(editor: EditorState[B], pasted: Pasted[B]) -> None:
    if pasted.refusal:
        editor.show(pasted)
    else:
        changes.apply(editor, lambda: editor.show(pasted))


def _report(editor: EditorState[B], pasted: Pasted[B]) -> None:
    if isinstance(pasted.error, OtherProblemError):
        _offer_elsewhere(pasted.error)
        return
    if pasted.error:
        st.error(markdown(pasted.error.message))
        return
    if len(pasted.boards) > 1:
        _picker(editor, pasted)
        editor.offer(editor.problem, [each.board for each in pasted.boards if each.board])
    found = pasted.boards[pasted.picked]
    if found.error:
        st.error(markdown(found.error))
    elif found.stated is not None:
        answer = editor.problem.solve(found.whole())
        if found.stated == answer:
            st.success(t("read.stated_same", stated=found.stated))
        else:
            st.warning(t("read.stated_differs", stated=found.stated, answer=answer))
    for note in [*found.notes, *pasted.notes]:
        st.caption(markdown(note))


def _picker(editor: EditorState[B], pasted: Pasted[B]) -> None:
    count, broken = len(pasted.boards), sum(not found.board for found in pasted.boards)
    label = t("paste.some_broken" if broken else "paste.several", count=count, broken=broken)
    key = f"{editor.name}-picked-{language()}"
    titles = [
        plain("paste.whole", number=number, line=found.line, n=found.board.n)
        if found.board
        else plain("paste.broken", number=number, line=found.line)
        for number, found in enumerate(pasted.boards, 1)
    ]

    def pick(title: str) -> None:
        pasted.picked = titles.index(title)
        _open(editor, pasted)

    st.selectbox(
        label,
        titles,
        index=pasted.picked,
        key=state.hold(key, titles[pasted.picked]),
        on_change=state.on_change(key, pick),
        filter_mode=None,
    )


def _offer_elsewhere(error: OtherProblemError) -> None:
    title = message(f"app.{error.problem}")
    st.info(markdown(error.message))
    label = t("paste.open_there", title=title)
    other = url_sync.all_editors()[error.problem].problem
    header.link(other.name, label, **{other.name: other.to_code(error.board)})
