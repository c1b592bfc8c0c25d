"""The teacher's cards, rankings, table and links. All text in them is escaped."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import NamedTuple

from sharklab.base.words import render
from sharklab.classroom.exercise import Task
from sharklab.classroom.misses import Misses
from sharklab.shell import widgets
from sharklab.shell.language import language, plain
from solvers.messages import Message, message

BIGGEST_LABELLED = 8  # a bigger board's numbers would not fit in its thumbnail


class Ranked(NamedTuple):
    misses: Misses
    title: Message
    detail: Message


def _words(sentence: Message) -> str:
    return escape(render(language(), sentence).replace("**", ""))


def new_tab_link(relative: str, title: Message) -> str:
    """Link to a page in a new tab, which leaves the plan or the pasted rows in this one."""
    joint = "&" if "?" in relative else "?"
    chosen = f"{joint}lang={language()}"
    return f'<a href="{escape(relative + chosen)}" target="_blank">{_words(title)}</a>'


def task_card(task: Task, number: int, title: Message, questions: Message) -> str:
    link, n = new_tab_link(task.problem.address(task.board), title), task.board.n
    tone = "" if task.moments else ' class="sl-warning"'
    return (
        f'<div class="sl-listed"><b>{number}</b>{_thumbnail(task)}'
        f"<p>{link}<br><small{tone}>{n}×{n} · {_words(questions)}</small></p></div>"
    )


def _thumbnail(task: Task) -> str:
    draft = task.problem.draft_of(task.board)
    looks = {cell: draft.look_of(entry) for cell, entry in draft.entries().items() if entry}
    pieces = "".join(
        f'<i class="sl-{look["shape"]}" style="grid-area:{r + 1}/{c + 1}">'
        f"{escape(look['label']) if draft.n <= BIGGEST_LABELLED else ''}</i>"
        for (r, c), look in looks.items()
    )
    side = f"--sl-side:{draft.n}"
    return f'<span class="sl-thumbnail" style="{side}" aria-hidden="true">{pieces}</span>'


def ranking(name: str, entries: Iterable[Ranked]) -> str:
    """List what was missed, each with a bar and a link to its frame."""
    items = "".join(
        f"<li>{new_tab_link(misses.question.address, title)}"
        f"<b>{_words(message('teach.out_of', count=misses.missed, total=misses.out_of))}</b>"
        f'<span class="sl-bar"><i style="width:{misses.share:.0%}"></i></span>'
        f"<small>{_words(detail)}</small></li>"
        for misses, title, detail in entries
    )
    return f'<ol class="sl-ranking" data-testid="{name}">{items}</ol>'


def students(rows: Iterable[Sequence[str]]) -> str:
    heads = (plain(f"teach.head_{name}") for name in ("name", "score", "missed"))
    head = "".join(f'<th scope="col">{escape(text)}</th>' for text in heads)
    cells = ("".join(f"<td>{escape(text)}</td>" for text in row) for row in rows)
    body = "".join(f"<tr>{row}</tr>" for row in cells)
    return f'<table class="sl-students" data-testid="students"><tr>{head}</tr>{body}</table>'


def handout(key: str, label: str, copy: str, links: Mapping[str, str]) -> None:
    """Show links in a box to copy. `links` gives each relative address the words before it."""
    lines = [{"address": address, "words": words} for address, words in links.items()]
    widgets.show("classroom/web/handout.js", key, None, label=label, copy=copy, lines=lines)
