"""A verdict in the three forms that `check` gives: JSON, text and an offline page."""

from difflib import unified_diff
from textwrap import indent

from sharklab.boards.board import B
from sharklab.cli.console import language, note, printable, text, words
from sharklab.cli.files import save
from sharklab.judge.checking import Verdict
from sharklab.judge.edits import Change
from sharklab.judge.report import Report
from solvers.messages import message


def data(verdict: Verdict[B], said: Report, link: str | None) -> dict[str, object]:
    step = verdict.own_run.first_wrong if verdict.own_run else None
    facts: dict[str, object] = {
        "verdict": verdict.kind,
        "runs": verdict.runs,
        "extra_output": any(result.noisy or result.marks for result in verdict.results.values()),
        "first_wrong": step and {k: v for k, v in step._asdict().items() if v is not None},
        "varies": verdict.variation is not None,
        "pace": verdict.pace and verdict.pace.kind,
        "hazards": [{"kind": each.kind, "line": each.line} for each in verdict.hazards],
    }
    if verdict.kind != "passed":
        facts |= {"board": said.board, "expected": said.expected, "got": said.got, "link": link}
        facts["mistakes"] = [fit.mistake.name for fit in verdict.named]
    return facts


def prose(said: Report, link: str | None, after_own_run: str = "") -> str:
    parts = [words(said.headline), indent(printable(said.quote), "    ")]
    parts.append("\n".join(map(words, said.own_run)))
    parts.append(after_own_run)
    if said.board:
        parts.append(f"{text('check.board')}\n{said.board.rstrip()}")
    parts.append("\n".join(map(words, said.findings)))
    if link:
        parts.append(f"{text('check.link' if said.board else 'check.slowest_link')}\n{link}")
    if said.second:
        parts.append(prose(said.second, None))
    return "\n\n".join(part for part in parts if part)


def print_lines(verdict: Verdict[B]) -> str:
    """Give the statements that mark a step, if the program's own run could not be read."""
    if not (verdict.own_run and verdict.own_run.needs_marks):
        return ""
    problem, lines = verdict.problem, verdict.problem.own_run.PRINT_LINES
    own = [lines[verdict.language]] if verdict.language else dict.fromkeys(lines.values())
    return "\n    ".join([text(f"own_run.print_where_{problem.name}"), *own])


def change(source: str, edit: Change | None) -> str:
    """Show the one change as a diff, or say that there is none."""
    if not edit:
        return text("cli.no_fix")
    diff = unified_diff(source.splitlines(), edit.source.splitlines(), n=1, lineterm="")
    return "\n".join([text("fix.line", line=edit.line), *map(printable, [*diff][2:])])


def save_page(name: str, verdict: Verdict[B], said: Report) -> None:
    if verdict.board is None or not said.board:
        note(message("check.nothing_to_save", name=name))
        return
    save(name, _page(verdict, verdict.board, said))
    note(message("check.saved", name=name))


def _page(verdict: Verdict[B], board: B, said: Report) -> str:
    """Show the right run beside the program's own, or else its mistake's, or else alone."""
    from sharklab.player import standalone  # slow: it imports Plotly

    problem, sentences = verdict.problem, [said.headline, *said.own_run]
    if verdict.own_run and verdict.own_run.comparison:
        compared = verdict.own_run.comparison
        key = "check.own_title_none" if said.got is None else "check.own_title"
        left = message(key, answer=said.got)
    elif said.mistake:
        compared = problem.replay.comparison(board, said.mistake)
        left = problem.wrong_title(board, said.mistake)
    else:
        return standalone.replay_page(problem, board, language(), sentences)
    titles = [left, message("app.right_run", answer=said.expected)]
    return standalone.comparison_page(problem, board, language(), sentences, compared, titles)
