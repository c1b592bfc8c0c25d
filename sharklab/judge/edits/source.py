"""A Python program's text, with what stands near each part of it, and how to replace one."""

import ast
import re
from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from operator import add
from typing import NamedTuple

NEARBY = 12  # lines
MOST_NAMES = 4


class Edit(NamedTuple):
    oddness: float  # how unlike a person's change it is
    line: int
    span: tuple[int, int]
    new: str


class Source:
    def __init__(self, source: str) -> None:
        self.line_end = next(each for each in ("\r\n", "\r", "") if each in source) or "\n"
        self.source = re.sub(r"\r\n?", "\n", source) + "\n"  # so that the last line has an end too
        self.tree, self.lines = ast.parse(self.source), self.source.split("\n")[:-1]
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.text, self.round = cache(self.text_of), cache(self.nodes_round)
        self.nodes = [each for each in ast.walk(self.tree) if isinstance(each, ast.expr | ast.stmt)]
        names = [each for each in self.nodes if isinstance(each, ast.Name)]
        variables = {each.id for each in names if isinstance(each.ctx, ast.Store)}
        variables |= {each.arg for each in ast.walk(self.tree) if isinstance(each, ast.arg)}
        self.variables = dict.fromkeys(each for each in names if each.id in variables)
        self.functions = {
            part: each
            for each in self.nodes
            if isinstance(each, ast.FunctionDef)
            for part in ast.walk(each)
        }
        self.stores = [
            (target, each.value)
            for each in self.nodes
            if isinstance(each, ast.Assign)
            for target in each.targets
        ]
        self.unread = variables - {e.id for e in names if isinstance(e.ctx, ast.Load)} - {"_"}

    def span(self, node: ast.expr | ast.stmt) -> tuple[int, int]:
        def offset(line: int, column: int) -> int:  # the parser counts a line's bytes
            return self.starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

        end = offset(node.end_lineno or 0, node.end_col_offset or 0)
        return offset(node.lineno, node.col_offset), end

    def text_of(self, node: ast.expr | ast.stmt) -> str:
        return self.source[slice(*self.span(node))]

    def put(self, oddness: float, span: tuple[int, int], new: str) -> Edit:
        return Edit(oddness, min(bisect(self.starts, span[0]), len(self.lines)), span, new)

    def put_each(self, oddness: float, nodes: Sequence[ast.expr], new: Iterable[str]) -> Edit:
        """Replace nodes, which are in the source's order, and keep what is between them."""
        spans = list(map(self.span, nodes))
        gaps = ["", *(self.source[one[1] : other[0]] for one, other in pairwise(spans))]
        return self.put(oddness, (spans[0][0], spans[-1][1]), "".join(map(add, gaps, new)))

    def put_lines(self, oddness: float, start: int, end: int, new: list[str]) -> Edit:
        """Replace the lines from `start` up to `end`, counted from 0."""
        span = self.starts[start], self.starts[end]
        return self.put(oddness, span, "".join(f"{line}\n" for line in new))

    def edited(self, edit: Edit) -> str:
        whole = self.source[: edit.span[0]] + edit.new + self.source[edit.span[1] :]
        return whole[:-1].replace("\n", self.line_end)

    def nodes_round(self, function: ast.AST | None, line: int) -> list[ast.expr | ast.stmt]:
        """List a function's nodes round a line, but none with a name that is not set by then."""
        own = [each for each in self.nodes if self.functions.get(each) is function]
        names = [each for each in own if isinstance(each, ast.Name)]
        unset = {each.id for each in names if isinstance(each.ctx, ast.Store)}
        unset -= {each.id for each in names if each.lineno <= line}
        found = [each for each in own if abs(each.lineno - line) <= NEARBY]
        found.sort(key=lambda each: abs(each.lineno - line))
        return [each for each in found if unset.isdisjoint(names_in(each))]

    def near(self, node: ast.expr | ast.stmt) -> list[ast.expr | ast.stmt]:
        return self.round(self.functions.get(node), node.lineno)

    def names_near(self, node: ast.expr | ast.stmt) -> list[str]:
        return list(dict.fromkeys(each.id for each in self.near(node) if each in self.variables))

    def pairs_near(self, node: ast.expr | ast.stmt) -> list[tuple[str, str]]:
        """List names that stand side by side, as a row and a column do."""
        pairs: list[tuple[str, str]] = []
        for each in self.near(node):
            if isinstance(each, ast.Tuple) and all(isinstance(e, ast.Name) for e in each.elts):
                pairs += pairwise(map(self.text, each.elts))
            elif cell := _cell(each):
                pairs.append(cell[1:])
        return list(dict.fromkeys(pairs))[:MOST_NAMES]

    def cells_near(self, node: ast.stmt) -> list[str]:
        """List such as `visited[nr][nc]`, for the grids and the indexes that are named nearby."""
        grids = dict.fromkeys(each[0] for each in map(_cell, self.near(node) + self.nodes) if each)
        pairs = self.pairs_near(node)[:3]
        return [f"{grid}[{row}][{column}]" for row, column in pairs for grid in [*grids][:4]]

    def bracketed(self, node: ast.expr) -> str:
        return f"({self.text(node)})" if isinstance(node, ast.BoolOp) else self.text(node)


@lru_cache(maxsize=4096)
def names_in(node: ast.AST) -> list[str]:
    """List the names in an expression, from left to right."""
    names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
    return [each.id for each in sorted(names, key=lambda each: each.col_offset)]


def _cell(node: ast.AST) -> tuple[str, str, str] | None:
    """Take `grid[row][column]` apart, into the grid and its indexes."""
    match node:
        case ast.Subscript(ast.Subscript(ast.Name(grid), ast.Name(row)), ast.Name(column)):
            return grid, row, column
    return None
