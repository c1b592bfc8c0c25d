"""Other forms of some mistakes. Real programs with one mistake differ in corners such as these."""

from solvers.adult.mistakes import HigherNumberWins, SmellLong, SmellShort
from solvers.adult.rules import AdultRules
from solvers.grid import Direction


class OldSmellExpiresBeforeMarking(AdultRules):
    def expire(self, second: int) -> None:
        for cell in filter(self.owner.__contains__, self.trail.pop(second, ())):
            self.clear(cell)


class SmellShortAfterTheStart(SmellShort):
    def expire(self, second: int) -> None:
        if second > 0 or self.second == self.board.k:
            super().expire(second)


class SmellLongAfterTheStart(SmellLong):
    def fade(self) -> None:
        if self.second == self.board.k:
            self.expire(0)
        super().fade()


class LowerNumberLeavesTheSmell(HigherNumberWins):
    def move(self, moves: dict[int, Direction]) -> dict[int, int]:
        self.driven_out = super().move(moves)
        return self.driven_out

    def mark(self) -> None:
        super().mark()
        for cell, shark in self.sharks.items() if self.second else ():
            self.owner[cell] = min(
                [shark, *(s for s, by in self.driven_out.items() if by == shark)]
            )


VARIANTS: dict[str, type[AdultRules]] = {
    "old-smell-expires": OldSmellExpiresBeforeMarking,
    "smell-short": SmellShortAfterTheStart,
    "smell-long": SmellLongAfterTheStart,
    "higher-number-wins": LowerNumberLeavesTheSmell,
}
