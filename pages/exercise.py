"""An exercise, as a student sits it."""

from sharklab.classroom import student
from sharklab.shell import header

header.add_style("classroom/web/classroom.css")
if exercise := student.linked_exercise():
    student.show(exercise)
