"""An exercise, as a student sits it."""

from sharklab.classroom import student

if exercise := student.linked_exercise():
    student.show(exercise)
