"""Gets a program going that takes no step on any board, so that its variables can be learnt.

A wrong starting value can do that. The copy has the same statements, and so the same points.
"""

import ast
from collections.abc import Iterator, Sequence
from itertools import islice

from sharklab.boards.board import B
from sharklab.judge.in_process import Solution
from sharklab.judge.own_run.samples import Sample

MOST_COPIES = 12
SECONDS = 0.2


def with_start_mended(source: str, samples: Sequence[Sample[B]]) -> str | None:
    """Find a copy that is right with one assigned 1 made a 2, if the program always prints 0."""
    if not samples or any(sample.printed != 0 for sample in samples):
        return None
    for copy in islice(_copies(source), MOST_COPIES):
        solution = Solution(copy)
        if all(solution.run(each.text, SECONDS).answer == each.answer for each in samples):
            return copy
    return None


def _copies(source: str) -> Iterator[str]:
    tree = ast.parse(source)
    for statement in ast.walk(tree):
        if isinstance(statement, ast.Assign | ast.AnnAssign | ast.Expr) and statement.value:
            for number in _listed(statement.value):
                if isinstance(number, ast.Constant) and number.value == 1:
                    number.value = 2
                    yield ast.unparse(tree)
                    number.value = 1


def _listed(value: ast.expr) -> list[ast.expr]:
    """List a value's items or arguments, and theirs, or else the value itself."""
    if isinstance(value, ast.Tuple | ast.List | ast.Call):
        items = value.args if isinstance(value, ast.Call) else value.elts
        return [each for item in items for each in _listed(item)]
    return [value]
