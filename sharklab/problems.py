"""The one interface behind which the two problems differ."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from sharklab.boards import links, writer
from sharklab.replay import adult, baby, trace
from solvers.adult.rules import AdultRules
from solvers.baby.rules import BabyRules


class Run(Protocol):
    def answer(self) -> int: ...


B = TypeVar("B")
R = TypeVar("R", bound=Run)


@dataclass(frozen=True, eq=False)
class Problem(Generic[B, R]):
    name: str
    rules: Callable[[B], R]
    to_text: Callable[[B], str]
    to_code: Callable[[B], str]
    from_code: Callable[[str], B]
    record: Callable[[R], dict[str, Any]]
    trace_data: Callable[[R], dict[str, Any]]
    trace_log: Callable[[R, str], Iterator[str]]

    def solve(self, board: B) -> int:
        return self.rules(board).answer()

    def address(self, board: B) -> str:
        """The board's page, relative to the app's root."""
        return f"{self.name}?{self.name}={self.to_code(board)}"

    def log(self, board: B, language: str) -> str:
        return "\n".join(self.trace_log(self.rules(board), language)) + "\n"


BABY = Problem(
    name="baby",
    rules=BabyRules,
    to_text=writer.baby_text,
    to_code=links.baby_code,
    from_code=links.baby_from_code,
    record=baby.record,
    trace_data=trace.baby_data,
    trace_log=trace.baby_log,
)
ADULT = Problem(
    name="adult",
    rules=AdultRules,
    to_text=writer.adult_text,
    to_code=links.adult_code,
    from_code=links.adult_from_code,
    record=adult.record,
    trace_data=trace.adult_data,
    trace_log=trace.adult_log,
)
AnyProblem = Problem[Any, Any]
PROBLEMS: dict[str, AnyProblem] = {"baby": BABY, "adult": ADULT}
