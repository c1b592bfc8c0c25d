"""Edits that change what a statement does, or where it stands, or that add one."""

import ast
from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from sharklab.judge.edits.source import MOST_NAMES, Edit, Source, names_in

FURTHEST_MOVE = 5
OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", "<=": ">"}


class Slot(NamedTuple):
    """A place for a statement: the one at `number` in a block, or after the last."""

    at: int  # the line before which it is, counted from 0
    indent: str
    parent: ast.AST
    block: list[ast.stmt]
    number: int


class OfStatements(Source):
    def wrappers(self) -> Iterator[Edit]:
        """Keep a value that is thrown away, or pad a list."""
        for node in self.nodes:
            match node:
                case ast.Expr(ast.Call(ast.Name(called))) if called != "print":
                    for name in self.names_near(node)[: 2 * MOST_NAMES]:
                        yield self.put(4, self.span(node), f"{name} = {self.text(node)}")
                case ast.Expr(ast.Compare(_, [ast.Eq()])):
                    yield self.put(0, self.span(node), self.text(node).replace("==", "=", 1))
                case ast.FunctionDef(body=[first, *_]):
                    inner = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
                    stored = sorted({e.id for e in inner if isinstance(e.ctx, ast.Store)})
                    at, indent = first.lineno - 1, indent_of(self.lines[first.lineno - 1])
                    for names in (*permutations(stored, 1), *combinations(stored, 2)):
                        new = f"{indent}global {', '.join(names)}"
                        yield self.put_lines(2.5 * len(names), at, at, [new])
                case ast.Assign(value=ast.Call() | ast.ListComp() as items):
                    yield self.put(4, self.span(items), f"[0] + {self.text(items)}")

    def loops(self) -> Iterator[Edit]:
        """Loop over a copy, or over what another loop does."""
        loops = [each for each in self.nodes if isinstance(each, ast.For)]
        for loop in loops:
            span, items = self.span(loop.iter), self.text(loop.iter)
            yield from (self.put(2, span, f"list({items})"), self.put(3, span, f"sorted({items})"))
            yield from (self.put(4, span, self.text(other.iter)) for other in loops)

    def conditions(self) -> Iterator[Edit]:
        """Turn a test round, or add one to it."""
        for node in self.nodes:
            if isinstance(node, ast.If | ast.While):
                span, test = self.span(node.test), self.text(node.test)
                yield self.put(4, span, f"not {self.bracketed(node.test)}")
                leaves = isinstance(node.body[-1], ast.Continue)
                for oddness, value, sign, other in self.further_tests(node):
                    sign = OPPOSITES[sign] if leaves else sign
                    more = f"{value} {sign} {other}"
                    if other == "False":
                        more = value if sign == "!=" else f"not {value}"
                    new = f"{test} or" if leaves else f"{self.bracketed(node.test)} and"
                    yield self.put(oddness, span, f"{new} {more}")

    def further_tests(self, node: ast.If | ast.While) -> Iterator[tuple[float, str, str, str]]:
        """Yield comparisons that may have to hold too: of cells, and of what the block sets."""
        tested = [each for each in ast.walk(node.test) if isinstance(each, ast.Subscript)]
        names = names_in(node.test)
        lookups = [f"{self.text(each.value)}[{name}]" for each in tested for name in names]
        cells = [*map(self.text, tested[:1]), *self.cells_near(node)[:MOST_NAMES], *lookups]
        for at, cell in enumerate(dict.fromkeys(cells)):
            for sign in ("==", "!="):
                yield from ((5 + at / 3, cell, sign, other) for other in ("False", "-1"))
            for each in self.nodes:
                match each:
                    case ast.Compare(comparators=[*_, ast.Name() | ast.Attribute() as other]) if (
                        cell.partition("[")[0] in names_in(each)
                    ):
                        yield from ((6, cell, sign, self.text(other)) for sign in ("<=", "<", "=="))
        inside = {
            self.text(target) for target, _ in self.stores if target.lineno == node.lineno + 1
        }
        for target, value in self.stores:
            if self.text(target) in inside and not names_in(value):
                yield 4, self.text(target), "==", self.text(value)

    def slots(self) -> Iterator[Slot]:
        for parent in ast.walk(self.tree):
            for block in (getattr(parent, name, None) for name in ("body", "orelse")):
                if isinstance(block, list) and block:
                    indent = indent_of(self.lines[block[0].lineno - 1])
                    places = [block[0].lineno - 1, *(each.end_lineno for each in block)]
                    yield from (Slot(at, indent, parent, block, n) for n, at in enumerate(places))

    def statements(self) -> Iterator[Edit]:
        """Delete a statement, move it or indent it otherwise, or add one after it."""
        slots = list(self.slots())
        for slot in (each for each in slots if each.number):
            node, rest = slot.block[slot.number - 1], slot.block[slot.number :]
            yield from self.rearranged(node, slot, slots)
            # Where a line stands among simple ones seldom matters.
            is_amid = bool(rest) and hasattr(node, "body") >= hasattr(rest[0], "body")
            for oddness, new in self.followers(node, slot.parent, not rest):
                yield self.put_lines(oddness + 3 * is_amid, slot.at, slot.at, [slot.indent + new])

    def rearranged(self, node: ast.stmt, after: Slot, slots: list[Slot]) -> Iterator[Edit]:
        start, end, lines = node.lineno - 1, after.at, self.lines
        yield self.put_lines(3 if end - start <= 2 else 6, start, end, [])
        for slot in slots:
            passed = lines[slot.at : start] + lines[end : slot.at]
            far = sum(bool(line.strip()) for line in passed)
            if slot.block is after.block:
                far = min(far, abs(slot.number - after.number) + (slot.at < start))
            if far <= FURTHEST_MOVE and not start < slot.at < end:
                own = [slot.indent + line.removeprefix(after.indent) for line in lines[start:end]]
                moved = own + passed if slot.at <= start else passed + own
                edit = self.put_lines(3 + far, min(start, slot.at), max(end, slot.at), moved)
                yield edit._replace(line=node.lineno)

    def followers(
        self, node: ast.stmt, parent: ast.AST, is_last: bool
    ) -> Iterator[tuple[float, str]]:
        """Yield lines that may be missing after a statement."""
        if is_last:
            yield from ((4, "break"), (4, "continue"))
        test = getattr(parent, "test", ast.Constant(0))
        names = self.names_near(node)[: 2 * MOST_NAMES]
        for at, name in enumerate(names):
            is_counter = name in names_in(test) and f"{name} +=" in self.source
            yield 3 if is_counter else 6 + at / 2, f"{name} = 0"
            yield from ((7 + at / 2, f"{name} {sign} 1") for sign in ("+=", "-="))
        for name in names_in(test):
            yield from ((6, f"{name} = {other}") for other in self.names_near(node))
        tested = [self.text(each) for each in ast.walk(test) if isinstance(each, ast.Subscript)]
        for at, cell in enumerate(self.cells_near(node)):
            grid = cell.partition("[")[0]
            stored = (value for target, value in self.stores if grid in names_in(target)[:1])
            others = [name for value in stored for name in names_in(value)[-1:]]
            for far, value in enumerate(dict.fromkeys(["0", "True", *tested[:1], *others])):
                yield 4.4 + (at + far) / 2, f"{cell} = {value}"
        yield from self.repeats(node)

    def repeats(self, node: ast.stmt) -> Iterator[tuple[float, str]]:
        """Yield lines that set anew what is set or read elsewhere."""
        unread = self.unread.intersection(self.names_near(node))
        for each in self.nodes:
            match each:
                case ast.Assign([ast.Tuple([_, _]) as cell]):
                    yield from (
                        (5, f"{self.text(cell)} = {r}, {c}") for r, c in self.pairs_near(node)
                    )
                case ast.Assign([ast.Name()]) if each.col_offset < node.col_offset:
                    yield from () if "input" in self.text(each) else [(6, self.text(each))]
                case ast.Subscript(ast.Name()):
                    yield from ((5, f"{self.text(each)} = {name}") for name in sorted(unread))
                case ast.Compare(item, [ast.In() | ast.NotIn()], [ast.Name(seen)]):
                    yield 4, f"{seen}.add({self.text(item)})"
                case ast.If(ast.Subscript() as flag) | ast.UnaryOp(ast.Not(), flag):
                    yield from ((5, f"{self.text(flag)} = {value}") for value in (False, True))
                case ast.Call(ast.Attribute(ast.Name(name), "append")) if node.lineno > each.lineno:
                    yield 6, f"{name}.sort()"


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]
