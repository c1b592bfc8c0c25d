"""The Adult Shark course."""

from sharklab.problem.course import Course
from sharklab.problems.adult.course import ideas, stages
from sharklab.problems.adult.course.boards import BY_HAND, EXAMPLE

COURSE = Course(
    number=19237,
    example=EXAMPLE,
    by_hand=BY_HAND,
    ideas=[ideas.STORE, ideas.ONE_SECOND],
    stages=[stages.FIRST_MOVE, stages.SMELLS],
)
