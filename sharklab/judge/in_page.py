"""Runs a learner's program in the browser's worker, and keeps the page's watchdog informed."""

import json
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any

from sharklab.judge import in_wasm
from sharklab.judge.in_process import Solution
from sharklab.judge.in_process.errors import quote
from sharklab.judge.in_process.recursion import SMALL_STACK
from sharklab.judge.results import Hazard, Result
from solvers.messages import Message

# Freeing a program's memory can take longer than the watchdog's grace.
_TIDYING = json.dumps({"tidying": True})


Post = Callable[[str], None]  # tells the page how it is going
Request = Mapping[str, Any]


def answer(request: str, post: Post) -> str:
    """Hand the worker's request to the `reply_to` of the module that it names. Both are JSON."""
    asked = json.loads(request)
    return json.dumps(import_module(asked["module"]).reply_to(asked, post))


def tell_progress(post: Post, doing: str, done: int = 0, total: int = 0) -> None:
    post(json.dumps({"doing": doing, "done": done, "total": total}))


class BrowserRunner:
    """A `Runner` for the request's `source`, in its `language`.

    A worker that hangs or dies is replaced, and the request is made again. It then holds `deaths`,
    the runs that ended a worker, and `finished`, all the others, so that none is waited for twice.
    """

    def __init__(self, asked: Request, post: Post) -> None:
        self.post = post
        source, language = asked["source"], asked.get("language", "py")
        self.language: str = language
        self.solution: Solution | in_wasm.WasmProgram
        self.notes: list[Message] = []  # what it took to compile the program
        if language in in_wasm.LANGUAGES:
            self.solution = in_wasm.built(
                source, language, lambda: tell_progress(post, "compiling")
            )
            self.notes = self.solution.notes
        else:
            self.solution = Solution(source)
        deaths = asked.get("deaths", ())
        # A death with no text came while the run was being read, which proves nothing of a board.
        self.deaths = {each["text"]: self.result_of(each) for each in deaths if "text" in each}
        self.finished: dict[str, list[Result]] = {}
        for each in asked.get("finished", ()):
            self.finished.setdefault(each["text"], []).append(_from_json(each["result"]))
        self.can_shrink = not self.deaths
        self.can_follow = not deaths and isinstance(self.solution, Solution)
        self.last: Solution | in_wasm.WasmProgram | None = None  # if the last run really took place

    def __call__(self, texts: Sequence[str], seconds: float) -> list[Result]:
        return [self.run(text, seconds) for text in texts]

    def run(self, text: str, seconds: float) -> Result:
        self.last = None
        if earlier := self.finished.get(text):
            return earlier.pop(0)
        if text in self.deaths:
            return self.deaths[text]
        self.last = self.solution
        self.post(json.dumps({"running": text, "seconds": seconds}))
        result = self.solution.run(text, seconds, on_end=lambda: self.post(_TIDYING))
        self.post(json.dumps({"ended": result}))
        return result

    def output(self) -> str | None:
        """Give all that the last run printed, capped. None if that run ended its worker."""
        return self.last.output() if self.last else None

    def result_of(self, death: Mapping[str, Any]) -> Result:
        if death["fault"] != "crash":
            return Result(fault=death["fault"])
        line = death.get("line", 0)
        cause = SMALL_STACK if death.get("overflowed") else death.get("cause", "")
        return Result(fault="crash", quote=quote(self.solution.source, line, cause), line=line)


def _from_json(fields: list[Any]) -> Result:
    result = Result._make(fields)
    hazards = tuple(map(Hazard._make, result.hazards))
    return result._replace(lines=tuple(result.lines), hazards=hazards)
