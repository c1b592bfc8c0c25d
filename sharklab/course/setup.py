"""What the browser is given of a course: its steps’ titles, and a workbench for each stage."""

from functools import cache

from sharklab.base.words import say
from sharklab.course import starters
from sharklab.problem import AnyProblem
from sharklab.problem.course import BY_HAND, ONWARD, STATEMENT, WHOLE_RUN
from sharklab.problem.programs import DIVIDER, SOLUTION_LANGUAGES
from sharklab.workbench import setup as workbench
from solvers.messages import Message, message

HINTS = 3


def setup(problem: AnyProblem, stage: str, language: str) -> dict[str, object]:
    """Give the `Setup` of `workbench/web/types.js`, with the stage as its only subject."""
    subject = subject_of(problem, stage)
    facts = {**workbench.facts(problem.name, language), "stage": _stage(problem, stage, language)}
    own = {"worker": "sharklab.course.worker", "subject": subject, "subjects": {subject: facts}}
    return workbench.setup(language) | own


def title(problem: AnyProblem, step: str) -> Message:
    """Give a step's short name."""
    if step in (STATEMENT, BY_HAND, WHOLE_RUN, ONWARD):
        return message(f"course.{step}-title")
    return message(f"course.{problem.name}-{step}-title")


def subject_of(problem: AnyProblem, stage: str) -> str:
    """Name the stage in the browser. Learners' code is stored under this name, so it must stay."""
    return f"course-{problem.name}-{stage}"


@cache
def _stage(problem: AnyProblem, name: str, language: str) -> dict[str, object]:
    """Give the `StageFacts` of `course/web/types.js`."""
    course = problem.course
    names, part = course.stage_names, course.stage(name)
    folder, words = problem.programs.folder, f"course.{problem.name}-{name}"
    at = names.index(name)
    comments = {
        name: f"TODO: {say(language, f'{words}-todo')}",
        DIVIDER: "" if name == WHOLE_RUN else say(language, "stage.divider"),
    }

    def starter(suffix: str) -> dict[str, object]:
        *earlier, parts = (starters.solved(folder, suffix, names, each) for each in names[: at + 1])
        return {
            "parts": starters.with_comments(parts, suffix, comments),
            "answer": next(text for text, role in parts if role == name),
            "earlier": [*zip(names, map(starters.length_above_divider, earlier), strict=False)],
        }

    return {
        "name": name,
        "title": say(language, f"{words}-heading" if part else "course.whole-run-heading"),
        "isWhole": name == WHOLE_RUN,
        "task": say(language, words),
        "input": part.example.text if part else problem.to_text(course.example),
        "answer": part.example.answer if part else [[problem.solve(course.example)]],
        "hints": [say(language, f"{words}-hint-{number}") for number in range(1, HINTS + 1)],
        "starters": {suffix: starter(suffix) for suffix in SOLUTION_LANGUAGES},
        "next": say(language, "course.next", title=title(problem, course.step_after(name))),
    }
