"""A learner's own Adult Shark run: its first wrong step in words, and a record for the player."""

from itertools import islice

from sharklab.base.words import ARROWS
from sharklab.problem import slides
from sharklab.problem.guide import Difference, State, Steps, as_held
from sharklab.problem.replay import Record
from sharklab.problems.adult.own_run.states import Smell, resumed, states
from sharklab.problems.adult.replay import picture
from solvers.adult.board import AdultBoard
from solvers.adult.rules import TIME_LIMIT, AdultRules
from solvers.grid import Cell, Direction, exits
from solvers.messages import Message, message


def own_step(
    board: AdultBoard, found: Difference, own: Steps, who: Message, where: Message | str
) -> Message:
    value = own.states[found.step][found.part].get(found.key)
    when = message("own_run.after_second" if found.step else "own_run.at_start", step=found.step)
    facts = {"when": when, "who": who, "where": where}
    if found.part == "smell":
        if own.counts_from:
            facts["who"] = message("own_run.from_one", own=who, cell=found.key)
        right = next(islice(states(board), found.step, None))["smell"].get(found.key)
        if value and not (right and right.owner == value.owner):
            value = value._replace(left=None)  # what its number means there is not known
        key = "own_run.holds_smell" if value else "own_run.holds_no_smell"
        return message(key, **facts, **({"smell": _smell(value)} if value else {}))
    if value is None:
        return message("own_run.holds_no_shark", shark=found.key, **facts)
    key = "own_run.holds_shark" if value in exits(board.n) else "own_run.holds_outside"
    return message(key, shark=found.key, cell=as_held(value, own.counts_from), **facts)


def _smell(smell: Smell) -> Message:
    key = "own_run.smell_of" if smell.left is None else "own_run.smell_left"
    return message(key, shark=smell.owner, left=smell.left)


def right_step(board: AdultBoard, found: Difference, own: State) -> Message:
    right = list(islice(states(board), found.step + 1))
    if not found.part:
        return _ending(right, found.step)
    value = right[-1][found.part].get(found.key)
    if found.part == "smell":
        if value:
            return message("own_run.rule_smell", cell=found.key, smell=_smell(value))
        return message("own_run.rule_no_smell", cell=found.key)
    if not found.step:
        return message("own_run.rule_starts", value=value)
    return _move(board, right[-2], found.key, own["cell"].get(found.key))


def _ending(right: list[State], step: int) -> Message:
    left = len(right[step - 1]["cell"])
    if step < len(right):
        return message("own_run.rule_moves_on", count=left)
    if left == 1:
        return message("own_run.rule_ends_alone", answer=step - 1)
    return message("own_run.rule_ends_late", limit=TIME_LIMIT, count=left)


def choice_in_arrows(run: AdultRules, shark: int, direction: Direction) -> dict[str, str]:
    """Give a shark's facing, its line of preference and its choice, as arrows."""
    line = " ".join(ARROWS[each] for each in run.preference(shark))
    return {"facing": ARROWS[run.facing[shark]], "line": line, "direction": ARROWS[direction]}


def _move(board: AdultBoard, before: State, shark: int, own_cell: Cell | None) -> Message:
    """Say where the rules move a shark from this state, why, and whether it stays."""
    if shark not in before["cell"]:
        return message("own_run.rule_long_gone", shark=shark)
    run, start = resumed(board, before), before["cell"][shark]
    direction = run.choose(shark, start)
    cell = run.exits[start][direction]
    key = "own_run.why_retreats" if cell in run.owner else "own_run.why_free"
    why = message(key, **choice_in_arrows(run, shark, direction))
    winner = run.tick().driven_out.get(shark)
    if winner and cell == own_cell:
        return message("own_run.rule_does_not_stay", shark=shark, winner=winner)
    key = "own_run.rule_drives_out" if winner else "own_run.rule_moves"
    return message(key, cell=cell, why=why, winner=winner)


def record(board: AdultBoard, own: Steps, found: Difference | None, printed: int | None) -> Record:
    on_board, total = exits(board.n), len(own.states) - 1
    cells: dict[int, Cell] = {}
    facings: dict[int, int] = dict(enumerate(board.facings, 1))
    shown: list[Record] = []
    for second, state in enumerate(own.states):
        facings |= _headings(board.n, cells, state["cell"])  # a shark is drawn as it swam
        before, cells = cells, {s: cell for s, cell in state["cell"].items() if cell in on_board}
        smells = {cell: each for cell, each in state.get("smell", {}).items() if cell in on_board}
        drawn = picture(board, cells, facings, smells if "smell" in state else None)
        if found and found.step == second:
            marked = found.key if found.part == "smell" else (before | cells).get(found.key)
            drawn["rings"] = slides.rings([marked] if marked else [], board.n, "wrong")
        key = "player.own_second" if "smell" in state else "player.own_no_smells"
        stats = {"second": second, "left": f"{len(cells)} / {board.m}"}
        shown.append(
            {
                "picture": drawn,
                "position": message("player.at_second", second=second, total=total),
                "sentence": [message(key, second=second)],
                "stats": slides.stats(stats, printed),
                "event": "major" if len(cells) < len(before) else None,
            }
        )
    shown[-1]["sentence"].append(message(f"player.own_{own.ending}"))
    return slides.record(shown)


def _headings(n: int, before: dict[int, Cell], after: dict[int, Cell]) -> dict[int, Direction]:
    return {
        shark: direction
        for shark, cell in before.items()
        for direction, target in exits(n)[cell].items()
        if after.get(shark) == target
    }


def turn_showing(found: Difference) -> int:
    return found.step
