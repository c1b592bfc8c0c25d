"""An Adult Shark run from its marks: `@move SECOND SHARK ROW COLUMN`, once a move."""

from collections import Counter
from collections.abc import Mapping
from itertools import groupby, pairwise

from sharklab.problem.guide import WAYS_TO_COUNT, Ending, Steps, marked_numbers
from sharklab.problems.adult.own_run.sharks import Cells
from sharklab.problems.adult.own_run.states import states
from solvers.adult.board import AdultBoard
from solvers.adult.rules import AdultRules
from solvers.grid import Cell, exits, straight_distance
from solvers.messages import BoardError

PRINT_LINES: Mapping[str, str] = {
    "py": 'print("@move", second, shark, row, col, flush=True)',
    **dict.fromkeys(
        ["c", "cpp"], 'printf("@move %d %d %d %d\\n", second, shark, row, col); fflush(stdout);'
    ),
    "java": 'System.out.println("@move " + second + " " + shark + " " + row + " " + col);',
    "js": 'console.log("@move", second, shark, row, col);',
}
SECONDS_TO_TELL_BY = 20
LEAST_FIT = 0.7
OFF_BOARD_FIT = 0.8  # a shark may leave the board, but a way of counting that keeps it on is better


def marked_states(board: AdultBoard, output: str, ending: Ending) -> Steps:
    marks = marked_numbers(output, "@move", least=4)
    seconds = [[mark[1:4] for mark in same] for _, same in groupby(marks, lambda mark: mark[0])]
    if any(len({mark[0] for mark in second}) < len(second) for second in seconds):
        raise BoardError("own_run.repeated_shark")
    numbers = {shark for second in seconds for shark, _, _ in second}
    # Shark 1 moves in the first second, so counting from 0 shows at once.
    first_shark = 0 if 0 in numbers else 1
    if not numbers <= set(range(first_shark, first_shark + board.m)):
        raise BoardError("own_run.other_board")
    runs = [
        _run(board, seconds, first_shark, first_cell, is_swapped)
        for first_cell, is_swapped in WAYS_TO_COUNT
    ]
    best = max(runs, key=lambda run: (_fit(board, run), _right_moves(board, run)))
    if _fit(board, best) < LEAST_FIT:
        raise BoardError("own_run.other_board")
    counts_from, _ = WAYS_TO_COUNT[runs.index(best)]
    if ending != "finished" and len(best) > 1:
        best.pop()  # the last second may lack some of its moves
    kept = _without_the_driven_out(board, best)
    return Steps([{"cell": cells} for cells in kept], ending, counts_from)


def _run(
    board: AdultBoard,
    seconds: list[list[list[int]]],
    first_shark: int,
    first_cell: int,
    is_swapped: bool,
) -> list[Cells]:
    run = [dict(enumerate(board.starts, 1))]
    for marks in seconds:
        cells = {}
        for shark, one, other in marks:
            row, column = (other, one) if is_swapped else (one, other)
            cells[shark + 1 - first_shark] = row - first_cell, column - first_cell
        run.append(cells)
    return run[1:] if run[1] == run[0] else run  # the start may have been marked too


def _fit(board: AdultBoard, run: list[Cells]) -> float:
    """Measure a way of counting by the share of the first seconds' moves that are one step."""
    if len(run) == 1:
        return 1
    moves = [
        (straight_distance(before.get(shark, cell), cell) == 1)
        * (1 if cell in exits(board.n) else OFF_BOARD_FIT)
        for before, after in pairwise(run[: SECONDS_TO_TELL_BY + 1])
        for shark, cell in after.items()
    ]
    firsts = moves[: len(run[1])]
    # The first moves tell most, since they alone begin on cells that are known.
    return 0.9 * sum(firsts) / len(firsts) + 0.1 * sum(moves) / len(moves)


def _right_moves(board: AdultBoard, run: list[Cells]) -> int:
    pairs = zip(run[:SECONDS_TO_TELL_BY], states(board), strict=False)
    return sum(len(own.items() & right["cell"].items()) for own, right in pairs)


def _without_the_driven_out(board: AdultBoard, run: list[Cells]) -> list[Cells]:
    """Leave out the marked moves of losers: sharks that share a cell, and do not move again."""
    rules, stayers = AdultRules(board), dict[Cell, int]()
    for shark, cell in run[-1].items():
        stayers[cell] = rules.collide(stayers.get(cell, shark), shark)
    kept = []
    for cells, later in zip(run, [*run[1:], set(stayers.values())], strict=True):
        crowd = Counter(cells.values())
        kept.append({s: cell for s, cell in cells.items() if s in later or crowd[cell] == 1})
    return kept
