"""A stage's programs, as a learner has them before and after writing it."""

from sharklab.course import setup, starters
from sharklab.problem.programs import DIVIDER
from sharklab.problems import PROBLEMS

STAGES = [(name, stage) for name, each in PROBLEMS.items() for stage in each.course.stage_names]
PARTS = [(name, stage.name) for name, each in PROBLEMS.items() for stage in each.course.stages]


def facts_of(problem, stage, language="en"):
    (facts,) = setup.setup(PROBLEMS[problem], stage, language)["subjects"].values()
    return facts["stage"]


def starter(problem, stage, suffix="py"):
    return "".join(text for text, _ in facts_of(problem, stage, "ko")["starters"][suffix]["parts"])


def solved(problem, stage, suffix="py", edit=("", "")):
    folder, names = PROBLEMS[problem].programs.folder, PROBLEMS[problem].course.stage_names
    parts = starters.solved(folder, suffix, names, stage)
    source = "".join(text for text, role in parts if role != DIVIDER)
    assert edit[0] in source
    return source.replace(*edit)
