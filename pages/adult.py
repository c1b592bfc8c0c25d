"""Adult Shark: the editor beside the player."""

from sharklab.editor import simulation, url_sync
from sharklab.lessons import practice
from sharklab.problems.adult import ADULT
from sharklab.problems.adult import editor as adult_editor

editor = url_sync.editor_of(ADULT)
simulation.heading(editor)
if practice.is_on():
    simulation.exercise(editor)
else:
    left, right = simulation.columns(editor)
    with right:  # first, since an edit on the picture waits for it
        simulation.player(editor)
    with left:
        adult_editor.show(editor)
