"""A run as data for scripts, and as a log to diff against a program's own prints."""

from collections.abc import Iterator

from sharklab.base.words import render, say
from sharklab.problems.baby.replay import ending
from solvers.baby.board import BabyBoard
from solvers.baby.rules import BabyRules


def data(board: BabyBoard) -> dict[str, object]:
    run = BabyRules(board)
    meals = [
        {"cell": m.cell, "distance": m.distance, "second": m.second, "size": m.shark.size}
        for m in run.meals()
    ]
    return {"answer": run.second, "meals": meals}


def log_lines(board: BabyBoard, language: str) -> Iterator[str]:
    run = BabyRules(board)
    yield say(language, "log.baby_start", **run.shark._asdict())
    for number, meal in enumerate(run.meals(), 1):
        facts = {"number": number, "distance": meal.distance, "second": meal.second}
        yield say(language, "log.meal", **facts, **meal.shark._asdict())
    yield render(language, ending(run)).replace("**", "")
