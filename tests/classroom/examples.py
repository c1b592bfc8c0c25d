from sharklab.classroom import rows
from sharklab.classroom.exercise import Exercise, Task
from sharklab.problems import PROBLEMS


def sample(problem, name):
    return Task(PROBLEMS[problem], PROBLEMS[problem].samples[name])


MIXED = Exercise((sample("baby", "walled-off"), sample("adult", "just-in-time")))


def row(name, *answers, student_id="00c0de", language="en", exercise=MIXED):
    return rows.to_row(rows.result_of(name, student_id, exercise, answers), language)
