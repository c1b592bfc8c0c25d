"""One problem's right rules, and the known ways of getting them wrong."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Generic, NamedTuple, TypeVar

from sharklab.boards.board import B
from solvers.grid import Direction, Order
from solvers.messages import BoardError
from solvers.runs import Run, StuckError

R = TypeVar("R", bound=Run, covariant=True)


def letters(order: Order) -> str:
    return "".join(direction.name[0] for direction in order)


ORDERS: dict[str, Order] = {letters(order): order for order in permutations(Direction)}


def order_of_letters(text: str) -> Order:
    if text.upper() not in ORDERS:
        raise BoardError("cli.bad_letters")
    return ORDERS[text.upper()]


class Mistake(NamedTuple):
    name: str
    order: str = ""  # such as ULRD, for the mistake that comes in one form for each order


@dataclass(frozen=True)
class Rulebook(Generic[B, R]):
    right: Callable[[B], R]
    mistakes: Mapping[str, Callable[..., R]]
    ordered_mistake: str  # the one that takes an order
    wrong_orders: Sequence[str]  # the usual one first

    def start(self, board: B, mistake: Mistake | None = None) -> R:
        """Begin a run, right or with a mistake. Raises BoardError for an unknown mistake."""
        if mistake is None:
            return self.right(board)
        if mistake.name not in self.mistakes:
            known = ", ".join(self.mistakes)
            raise BoardError("cli.unknown_mistake", name=mistake.name[:40], known=known)
        if not mistake.order:
            return self.mistakes[mistake.name](board)
        if mistake.name != self.ordered_mistake:
            raise BoardError("cli.order_needs", name=self.ordered_mistake)
        return self.mistakes[mistake.name](board, order_of_letters(mistake.order))

    def wrong_answer(self, board: B, mistake: Mistake) -> int | None:
        """Give a mistake's answer, or None if it strands a shark, when programs differ."""
        try:
            return self.start(board, mistake).answer()
        except StuckError:
            return None
