"""The player's data and the files of a run that the server can make again from an address."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from urllib.parse import urlencode

from sharklab.base.words import render, say
from sharklab.boards.board import B, Board
from sharklab.boards.links import linked_view
from sharklab.player import payloads
from sharklab.player.standalone import replay_page
from sharklab.problem import Problem
from sharklab.problem.rulebook import Mistake
from solvers.grid import is_within

FOLDER = "lab-files/{problem}/{code}/{language}/"
FILES: dict[str, Callable[[Problem[Board], Board, str], str]] = {
    "board.txt": lambda problem, board, _: problem.to_text(board),
    "log.txt": lambda problem, board, language: problem.log(board, language),
    "replay.html": replay_page,
}
EMBED_PATH = "embed"


def run(problem: Problem[B], board: B, language: str, meal: object = None) -> dict[str, object]:
    """Give the `PlayerData` of a board's run, with the queue of `meal` if that is a meal."""
    code = problem.to_code(board)
    query = f"{problem.name}={code}"
    folder = FOLDER.format(problem=problem.name, code=code, language=language)
    data: dict[str, object] = {
        "problem": problem.name,
        "show": payloads.single_run(problem, board),
        "address": f"{problem.name}?{query}",
        "embed": f"{EMBED_PATH}?{query}&lang={language}",
        "files": {"folder": folder, "names": list(FILES)},
    }
    if problem.queue_record and is_within(meal, 0, board.n**2):
        data["queue"] = {"meal": meal, "show": payloads.single_queue(problem, board, meal)}
    elif problem.queue_record:
        data["queue"] = {"meal": -1, "show": None}
    return data


@lru_cache(maxsize=64)
def comparison(
    problem: Problem[B], board: B, mistake: Mistake, language: str
) -> Mapping[str, object]:
    """Give the `PlayerData` of a mistake's run beside the right one, each under its answer."""
    code = problem.to_code(board)
    named = urlencode(
        {"mistake": mistake.name} | ({"order": mistake.order} if mistake.order else {})
    )
    return {
        "problem": problem.name,
        "show": payloads.mistake_beside_rules(problem, board, mistake),
        "layout": "pair",
        "titles": [
            render(language, problem.wrong_title(board, mistake)),
            say(language, "app.right_run", answer=problem.solve(board)),
        ],
        "address": f"debug?{named}&board={code}",
        "embed": f"{EMBED_PATH}?{problem.name}={code}&{named}&lang={language}",
    }


def linked(problem: Problem[B], asked: Mapping[str, str], language: str) -> dict[str, object]:
    """Give the `PlayerData` for an address's parameters. Raises BoardError if they name no run."""
    board, view = problem.from_code(asked[problem.name]), linked_view(asked)
    if "mistake" in asked:
        mistake = Mistake(asked["mistake"], asked.get("order", ""))
        return {**comparison(problem, board, mistake, language), "view": view}
    meal = view.get("meal", 0) if view["detail"] == "queue" else None
    return {**run(problem, board, language, meal), "view": view}
