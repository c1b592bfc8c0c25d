"""Baby Shark: the editor beside the player."""

from sharklab.editor import simulation, url_sync
from sharklab.lessons import practice
from sharklab.problems.baby import BABY
from sharklab.problems.baby import editor as baby_editor
from sharklab.problems.baby.lesson import own_board

editor = url_sync.editor_of(BABY)
simulation.heading(editor)
if practice.is_on():
    simulation.exercise(editor)
else:
    left, right = simulation.columns(editor)
    with right:  # first, since an edit on the picture waits for it
        simulation.player(editor)
        own_board.notice(editor)
    with left:
        baby_editor.show(editor)
