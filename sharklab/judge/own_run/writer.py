"""Finds the line that wrote a wrong value, or wrote outside the board."""

import ast
from types import FrameType

from sharklab.boards.board import B
from sharklab.judge.in_process import Solution, insert_before
from sharklab.judge.own_run.guesses import Guess
from sharklab.judge.own_run.probes import Camera, ProbedProgram
from sharklab.judge.own_run.samples import Sample
from sharklab.problem.guide import Difference, State
from solvers.messages import Message, message

SECONDS, OUTSIDE_SECONDS = 0.8, 0.3
_LOOK = "try: _sharklab_write({line}, {name!r}, {name}, {row}, {column})\nexcept Exception: pass"


def writing_line(
    source: str, sample: Sample[B], reading: Guess[B], found: Difference, own: State
) -> int | None:
    """Watch one entry all through its step. None if nothing wrote it, or the step takes long."""
    program = ProbedProgram(source)
    camera = Camera({place.variable for place in reading.reader.places})
    wrong_entry = reading.part.entries(own[found.part]).get(found.key)
    step = reading.first_step - 1  # the last one that is complete
    running: dict[FrameType, int] = {}  # each frame's current line
    last_line, writer = 0, 0
    was_wrong = None if found.step > 0 else False  # None until the step's first look

    def look(point: int, frame: FrameType) -> bool:
        nonlocal step, last_line, writer, was_wrong
        step += point == reading.point
        if step >= found.step - 1:
            value = reading.reader.read(
                sample.board, found.step, camera.scope_with_callers(frame), own
            )
            if value is not None:
                is_wrong = reading.part.entries(value).get(found.key) == wrong_entry
                if is_wrong and was_wrong is False:
                    # In a new frame it is an argument, which the caller's line wrote.
                    writer = running.get(frame, last_line)
                was_wrong = is_wrong
            if line := program.lines[point]:
                running[frame] = last_line = line
        return step == found.step

    is_reached = program.run(sample.text, SECONDS, look) is None
    return writer if is_reached and writer else None


def first_write_outside(source: str, text: str, side: int) -> list[Message]:
    """Run the program, and tell of its first write at a negative index of a board-sized grid.

    Python takes that for the far side, and gives no error.
    """
    seen: list[Message] = []

    def look(line: int, name: str, grid: list[list[object]], row: int, column: int) -> None:
        if not seen and min(row, column) < 0 and len(grid) == len(grid[0]) == side:
            seen.append(message("own_run.writes_outside", line=line, name=name, cell=(row, column)))

    program = Solution(source, lambda tree: insert_before(tree, _looks_before))
    program.run(text, OUTSIDE_SECONDS, {"_sharklab_write": look})
    return seen


def _looks_before(statement: ast.stmt) -> list[ast.stmt]:
    looks = []
    if isinstance(statement, ast.Assign | ast.AugAssign):
        targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
        for part in (part for target in targets for part in ast.walk(target)):
            match part:
                case ast.Subscript(ast.Subscript(ast.Name(name), ast.Name(row)), ast.Name(column)):
                    cell = {"name": name, "row": row, "column": column}
                    looks += ast.parse(_LOOK.format(line=statement.lineno, **cell)).body
    return looks
