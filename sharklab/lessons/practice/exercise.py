"""A learner's way through one board's questions."""

from typing import Any

from sharklab.lessons.practice import TUTORS, questions
from sharklab.lessons.practice.moment import Moment
from solvers.grid import Cell
from solvers.messages import Message, message


class Exercise:
    def __init__(self, problem: str, board: Any) -> None:
        self.problem, self.board = problem, board
        self.questions = questions(problem, board)
        self.restart()

    def restart(self) -> None:
        self.marks: list[bool] = []  # for each question that is over: right at the first try?
        self.index = 0
        self.wrong: list[Cell] = []
        self.skipped = False

    @property
    def moment(self) -> Moment | None:
        return self.questions[self.index] if self.index < len(self.questions) else None

    @property
    def is_open(self) -> bool:
        return self.moment is not None and len(self.marks) == self.index

    def guess(self, cell: Cell) -> None:
        if not (self.moment and self.is_open):
            return
        if cell == self.moment.answer:
            self.marks.append(not self.wrong)
        else:
            self.wrong = [*(earlier for earlier in self.wrong if earlier != cell), cell]

    def skip(self) -> None:
        if self.is_open:
            self.marks.append(False)
            self.skipped = True

    def advance(self) -> None:
        if self.moment and not self.is_open:
            self.index, self.wrong, self.skipped = self.index + 1, [], False

    def sentences(self) -> list[Message]:
        moment, total = self.moment, len(self.questions)
        if not moment:
            return [
                message(
                    "quiz.done" if total else "quiz.nothing", right=sum(self.marks), total=total
                )
            ]
        if not self.is_open:
            mark = message("quiz.shown" if self.skipped else "quiz.right", cell=moment.answer)
            return [
                mark,
                *(
                    [message(f"quiz.kind_{moment.kind}", rival=moment.rival)]
                    if moment.shark
                    else []
                ),
            ]
        if self.wrong:
            return [TUTORS[self.problem].ruled_out(self.board, moment, self.wrong[-1])]
        asked = "quiz.where_to" if moment.shark else "quiz.which_fish"
        number = message("quiz.number", number=self.index + 1, total=total)
        return [number, message(asked, shark=moment.shark, second=moment.turn + 1)]
