"""An exercise, as a student sits it."""

from sharklab.shell import header
from sharklab.ui.exercises import sitting

header.add_style("web/exercises/exercises.css")
if exercise := sitting.linked_exercise():
    sitting.show(exercise)
