"""The Baby Shark course."""

from sharklab.problem.course import Course
from sharklab.problems.baby.course import ideas, stages
from sharklab.problems.baby.course.boards import BY_HAND, EXAMPLE

COURSE = Course(
    number=16236,
    example=EXAMPLE,
    by_hand=BY_HAND,
    ideas=[ideas.WAVES, ideas.DETOUR],
    stages=[stages.DISTANCES, stages.FIRST_MEAL],
)
