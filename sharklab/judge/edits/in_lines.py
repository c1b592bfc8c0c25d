"""Edits within a line."""

import ast
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import combinations, groupby, permutations

from sharklab.judge.edits.source import Edit, Source

OTHERS = {  # what a person may have meant in place of each, the likeliest first
    "<": "<= > ==",
    "<=": "< >= ==",
    ">": ">= < == !=",
    ">=": "> <= ==",
    "==": "!= >= <= > <",
    "!=": "== > <",
    "and": "or",
    "or": "and",
    "+": "-",
    "-": "+",
    "=": "+=",
    "+=": "= -=",
    "-=": "+= =",
    "True": "False",
    "False": "True",
    "pop": "popleft",
    "popleft": "pop",
    "appendleft": "append",
    "min": "max",
    "max": "min",
    "break": "continue",
    "continue": "break",
    "elif": "if",
    "if": "elif while",
    "copy": "deepcopy",
    "list": "sorted",
    "%": "//",
}
LARGE = 999  # past any distance, and harmless as an exponent or a size
MOST_ITEMS = 5


class InLines(Source):
    def tokens(self) -> Iterator[Edit]:
        """Change one operator or word."""
        blanked = re.sub(r"#.*|'.*?'|\".*?\"", lambda found: " " * len(found[0]), self.source)
        for found in re.finditer(r"[<>=!+-]=?|%|\w+", blanked):
            for at, other in enumerate(OTHERS.get(found[0], "").split()):
                yield self.put(1 + at + (found[0] in ("=", "if")) * 3, found.span(), other)

    def expressions(self) -> Iterator[Edit]:
        for node in self.nodes:
            if isinstance(node, ast.expr):
                for oddness, new in (
                    *self.other_forms(node),
                    *self.other_lookups(node),
                    *self.other_calls(node),
                ):
                    yield self.put(oddness, self.span(node), new)

    def other_forms(self, node: ast.expr) -> Iterator[tuple[float, str]]:
        text = self.text(node)
        match node:
            case ast.Constant(int(number)) if text.isdecimal():
                # A sum that starts at 1 only makes up for a slip elsewhere.
                odd = 3 * (not number and any(value is node for _, value in self.stores))
                yield from ((2.5 + odd, str(number + 1)), (2.6 + odd, str(number - 1)))
                yield (3.5, str(LARGE)) if number > 2 else (5.5, "-1")
                yield 5.5, "0"
                yield from ((8 + at / 2, name) for at, name in enumerate(self.names_near(node)))
            case ast.BinOp(ast.List([row]), ast.Mult(), count) if "[" in self.text(row):
                yield 0, f"[{self.text(row)} for _ in range({self.text(count)})]"
            case ast.BinOp(left, ast.Add() | ast.Sub(), right):
                yield 2, self.text(left)
                yield 5, self.text(right)
            case ast.UnaryOp(ast.USub(), ast.Constant(1)):
                yield from ((2, "1"), (2, "0"))
            case ast.UnaryOp(ast.Not() | ast.USub(), operand):
                yield 2, self.text(operand)
            case ast.Compare(left, [ast.Lt()], [_]) if isinstance(left, ast.Name | ast.BinOp):
                yield 1.5, f"0 <= {text}"
            case ast.Compare(left, [ast.GtE()], [_]) if isinstance(left, ast.Name):
                yield 2.5, f"{self.text(left)} < 0 or {text}"
            case ast.BoolOp(operator, values):
                word = " and " if isinstance(operator, ast.And) else " or "
                for dropped in values:
                    kept = [each for each in values if each is not dropped]
                    yield 3.5, word.join(map(self.bracketed, kept))
                yield 3, re.sub(r"(\w+) >= ", r"\1 < 0 or \1 >= ", text)
                yield 3, re.sub(r"(\w+) < ", r"0 <= \1 < ", text)

    def other_lookups(self, node: ast.expr) -> Iterator[tuple[float, str]]:
        match node:
            case ast.Subscript(ast.Subscript(grid, ast.Name()), ast.Name()):
                yield from ((4.5, f"{self.text(grid)}[{r}][{c}]") for r, c in self.pairs_near(node))
            case ast.Subscript(ast.Name(items), ast.Constant(0)):
                yield 3, f"min({items})"
            case ast.Attribute(ast.Name(owner)):
                fields = {each.attr for each, _ in self.stores if isinstance(each, ast.Attribute)}
                yield from ((4, f"{owner}.{field}") for field in fields if node.attr in fields)
            case ast.Tuple([ast.Name(), ast.Name()]):
                form = "({}, {})" if self.text(node)[0] == "(" else "{}, {}"
                yield from ((4, form.format(*pair)) for pair in self.pairs_near(node))
            case ast.Subscript(grid, ast.Slice()) | ast.Call(ast.Attribute(grid, "copy")):
                yield 1.5, f"[row[:] for row in {self.text(grid)}]"
        match node:
            case ast.Call(ast.Name("int" | "len")) | ast.Subscript(ctx=ast.Load()):
                yield from ((7, f"{self.text(node)} {sign} 1") for sign in "+-")

    def other_calls(self, node: ast.expr) -> Iterator[tuple[float, str]]:
        text, module = self.text(node), "heapq." * ("heapq." in self.source)
        match node:
            case ast.Lambda(ast.arguments(args=[ast.arg(item)]), body):
                first = ", ".join(map(self.text, getattr(body, "elts", [body])))
                for ties in (f"{item}[0], {item}[1]", f"{item}[1], {item}[2]", f"{item}[1]"):
                    yield 2, f"lambda {item}: ({first}, {ties})"
            case ast.Name(name) if f"self.{name}" in self.source:
                yield 2, f"self.{name}"
            case ast.Call(ast.Name("deque"), [item]):
                yield 2, f"deque([{self.text(item)}])"
            case ast.Call(ast.Name("enumerate"), [_]):
                yield 1.5, f"{text[:-1]}, 1)"
            case ast.Call(ast.Name("range"), [end]):
                yield from ((4, f"range(1, {self.text(end)}{more})") for more in ("", " + 1"))
            case ast.Call(ast.Name("min" | "max"), [_, _] as both):
                yield from ((4, self.text(each)) for each in both)
            case ast.Call(ast.Attribute(heap, "append"), [item]) if "heap" in self.source:
                yield 2, f"{module}heappush({self.text(heap)}, {self.text(item)})"
            case ast.Call(ast.Attribute(heap, "pop")):
                yield 2, f"{self.text(heap)}.pop(0)"
                yield 2, f"{module}heappop({self.text(heap)})"

    def swaps(self) -> Iterator[Edit]:
        """Put items, or arguments, in another order."""
        for node in self.nodes:
            items = getattr(node, "elts", None) or getattr(node, "args", None)
            if isinstance(items, list) and 1 < len(items) <= MOST_ITEMS:
                texts = list(map(self.text, items))
                for order in permutations(texts):
                    moved = sum(map(str.__ne__, order, texts))
                    yield self.put_each(1.5 * moved, items, order)

    def exchanges(self) -> Iterator[Edit]:
        """Let two names change places throughout a line."""
        for _, line in groupby(sorted(self.variables, key=self.span), lambda each: each.lineno):
            nodes = list(line)
            for one, other in combinations(dict.fromkeys(each.id for each in nodes), 2):
                new = ({one: other, other: one}.get(each.id, each.id) for each in nodes)
                unlike = 1 - SequenceMatcher(None, one, other).ratio()
                yield self.put_each(3 + 2 * unlike, nodes, new)

    def names(self) -> Iterator[Edit]:
        """Make a variable one off, or put a nearby one in its place, above all an unread one."""
        for node in self.variables:
            if isinstance(node.ctx, ast.Load):
                yield from (self.put(6, self.span(node), f"{node.id} {sign} 1") for sign in "+-")
            others = [name for name in self.names_near(node) if name != node.id]
            others.sort(key=lambda name: -SequenceMatcher(None, name, node.id).ratio())
            # Of two alike in a line, the second is the likelier slip.
            column = node.col_offset / 1000
            for at, name in enumerate(others):
                oddness = 2 if name in self.unread else 4 + min(at, 3 + at / 3)
                yield self.put(oddness - column, self.span(node), name)
