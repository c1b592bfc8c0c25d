"""An Adult Shark run as what changed in each second, and its colours."""

from collections.abc import Mapping
from contextlib import suppress

from sharklab.problem.replay import Comparison, HeatScale, Record, first_difference
from sharklab.problem.rulebook import Mistake
from sharklab.problem.slides import Picture, place
from sharklab.problems.adult.mistakes import RULEBOOK
from solvers.adult.board import AdultBoard
from solvers.adult.fast_forward import FastForward
from solvers.adult.rules import AdultRules
from solvers.grid import Cell, Direction
from solvers.messages import Message, message
from solvers.runs import StuckError

# (fading, fresh). The first six follow Okabe and Ito's palette for colour blindness.
SMELL_SHADES = (
    ("#d6e9f7", "#56a8e0"),
    ("#fae6c8", "#e69f00"),
    ("#cfeee3", "#2fb58f"),
    ("#f5e0ec", "#d68fb6"),
    ("#fbf8d0", "#f0e442"),
    ("#f9dccd", "#e87f45"),
    ("#e5e0f8", "#a193e8"),
    ("#e6f0cf", "#a0c45a"),
    ("#d5f2f5", "#62d6e0"),
    ("#e9e2da", "#b59f88"),
)

MOST_NAMED = 12
DIGITS = {direction: str(direction.value) for direction in Direction}


def heat_scale(board: AdultBoard) -> HeatScale:
    """Shade by hue * (k + 1) + timer, so that one scale shows the owner and the time left."""
    span = board.k + 1
    top = len(SMELL_SHADES) * span - 1
    scale = []
    for hue, (fading, fresh) in enumerate(SMELL_SHADES):
        scale += [(hue * span / top, fading), ((hue * span + board.k) / top, fresh)]
    return {"colorscale": scale, "zmax": top}


def picture(
    board: AdultBoard,
    sharks: Mapping[int, Cell],
    facings: Mapping[int, int],
    smells: Mapping[Cell, tuple[int, int | None]] | None,
) -> Picture:
    """List what is on a board. A smell is its owner and its timer; None is what is not known."""
    n = board.n
    return {
        "kind": "adult",
        "n": n,
        "k": board.k,
        "bands": len(SMELL_SHADES),
        "sharks": [(shark, place(cell, n), facings[shark]) for shark, cell in sharks.items()],
        "smells": None if smells is None else [(place(c, n), *each) for c, each in smells.items()],
    }


def comparison(board: AdultBoard, mistake: Mistake) -> Comparison:
    """Record a wrong run and the right one. They diverge in anything, then in the sharks."""

    def moves(run: Record) -> list[object]:
        seconds: list[object] = [None]  # nobody moves in second 0
        for second, digits in enumerate(run["moves"], 1):
            seconds.append((digits, run["drivenOut"].get(second)))
        return seconds

    def smells(run: Record) -> list[object]:
        return [sorted(set(cells)) for cells in run["cleared"]]

    wrong, right = record(board, mistake), record(board)
    in_moves = first_difference(moves(wrong), moves(right))
    in_smells = first_difference(smells(wrong), smells(right))
    in_facings = first_difference([wrong["facings"]], [right["facings"]])
    divergences = set(in_moves)
    if in_anything := in_moves + in_smells + in_facings:
        divergences.add(min(in_anything))
    return Comparison(wrong, right, sorted(divergences))


def record(board: AdultBoard, mistake: Mistake | None = None) -> Record:
    # A mistake may depend on more than the smells' owners, so its repeats cannot be skipped.
    run = RULEBOOK.start(board, mistake) if mistake else FastForward(board)
    board, n = run.board, board.n  # as the mistake reads it
    facings = list(run.facing.values())
    living = list(range(1, board.m + 1))
    moves, driven_out = [], {}
    cleared = [[r * n + c for r, c in board.starts if (r, c) not in run.owner]]
    with suppress(StuckError):
        for second in run.seconds():
            moves.append("".join([DIGITS[second.moves[shark]] for shark in living]))
            cleared.append([r * n + c for r, c in second.cleared if (r, c) not in run.owner])
            if second.driven_out:
                driven_out[run.second] = sorted(second.driven_out.items())
                living = [shark for shark in living if shark not in second.driven_out]
    return {
        "kind": "adult",
        "n": n,
        "k": board.k,
        "hues": [fresh for _, fresh in SMELL_SHADES],
        "starts": [row * n + column for row, column in board.starts],
        "facings": facings,
        "preferences": board.preferences,
        "moves": moves,
        "drivenOut": driven_out,
        "cleared": cleared,
        "answer": None if _is_stuck(run) else run.answer(),
        "ending": ending(run),
    }


def _is_stuck(run: AdultRules) -> bool:
    return len(run.sharks) > 1 and run.second < run.time_limit


def ending(run: AdultRules) -> Message:
    left = sorted(run.sharks.values())
    if len(left) == 1:
        return message("player.end_alone", shark=left[0], second=run.second)
    if _is_stuck(run):
        return message("player.end_stuck", second=run.second)
    named = ", ".join(f"#{shark}" for shark in left[:MOST_NAMED])
    more = "…" if len(left) > MOST_NAMED else ""
    return message("player.end_never", second=run.second, count=len(left), sharks=named + more)
