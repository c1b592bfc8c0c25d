"""The two tasks of a Java check: making the kit, and judging what it printed."""

from collections.abc import Callable, Mapping
from typing import Any

from sharklab.boards.board import B
from sharklab.judge.in_browser import course_stage, replies
from sharklab.judge.in_browser.replies import Reply
from sharklab.judge.in_page import progress_to
from sharklab.judge.languages.java import kit, result
from sharklab.problem import Problem

NEWS_EVERY = 50  # boards


def reply_to(asked: Mapping[str, Any], post: Callable[[str], None], problem: Problem[B]) -> Reply:
    def progress(stage: str, done: int, total: int) -> None:
        if done % NEWS_EVERY == 0:
            progress_to(post)("preparing", done, kit.KIT_BOARDS)

    kit.boards(problem, progress)
    if asked["task"] == "kit":
        return replies.of_kit(kit.suite_of(problem), asked["source"])
    verdict = result.verdict_of(problem, asked["source"], asked["output"], progress)
    if asked.get("stage"):
        return course_stage.of_whole_run(verdict, asked["figure"])
    return replies.of_verdict(verdict, asked["figure"], switched=False)
