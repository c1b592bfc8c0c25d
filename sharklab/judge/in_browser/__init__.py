"""What the browser's worker calls. Requests and replies are JSON: see `web/workbench/types.js`."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from sharklab.judge.in_browser import course_stage, java_kit, linked_board, replies
from sharklab.judge.in_browser.tasks import Tasks
from sharklab.problem import AnyProblem
from solvers.messages import BoardError


def check(request: str, post: Callable[[str], None], problems: Mapping[str, AnyProblem]) -> str:
    """Do the request's `task`, and give the reply. `post` tells the page how it is going."""
    asked = json.loads(request)
    if asked["task"] == "start":
        return "{}"
    problem = problems[asked["problem"]]
    try:
        return json.dumps(_reply_to(asked, post, problem, problems))
    except BoardError as error:
        refuse = replies.of_refusal if asked["task"] in ("run", "marks") else replies.of_note
        return json.dumps(refuse(problem, error.message))


def _reply_to(
    asked: Mapping[str, Any],
    post: Callable[[str], None],
    problem: AnyProblem,
    problems: Mapping[str, AnyProblem],
) -> replies.Reply:
    if asked["task"] == "play":
        return linked_board.reply_to(asked, problem)
    if stage := problem.course.stage(asked.get("stage", "")):
        return course_stage.reply_to(asked, post, problem, stage)
    if asked["task"] in ("kit", "kit_result"):
        return java_kit.reply_to(asked, post, problem)
    # A course has one problem, so its last stage never turns to another.
    tasks = Tasks(asked, post, {problem.name: problem} if asked.get("stage") else problems)
    task = {"check": tasks.check, "run": tasks.run_on_board, "marks": tasks.read_marks}
    return task[asked["task"]]()
