"""Small edits of a Python program, the likeliest first. They keep its comments and its layout."""

import ast
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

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
}
LARGE = 999  # past any distance, and harmless as an exponent or a size
NEARBY = 12  # lines
MOST_NAMES, MOST_ITEMS, FURTHEST_MOVE = 4, 4, 3


class Edit(NamedTuple):
    oddness: float  # how unlike a person's change it is
    line: int
    source: str


class Editor:
    """Yields edits of one source. Each method is a kind of edit."""

    def __init__(self, source: str) -> None:
        self.source, self.tree = source, ast.parse(source)
        self.lines = source.split("\n")
        self.nodes = [each for each in ast.walk(self.tree) if isinstance(each, ast.expr | ast.stmt)]
        names = [each for each in self.nodes if isinstance(each, ast.Name)]
        variables = {each.id for each in names if isinstance(each.ctx, ast.Store)}
        variables |= {each.arg for each in ast.walk(self.tree) if isinstance(each, ast.arg)}
        self.variables = [each for each in names if each.id in variables]
        self.unread = variables - {e.id for e in names if isinstance(e.ctx, ast.Load)} - {"_"}

    def span(self, node: ast.expr | ast.stmt) -> tuple[int, int]:
        def offset(line: int, column: int) -> int:  # the parser counts a line's bytes
            before = sum(len(each) + 1 for each in self.lines[: line - 1])
            return before + len(self.lines[line - 1].encode()[:column].decode())

        end = offset(node.end_lineno or 0, node.end_col_offset or 0)
        return offset(node.lineno, node.col_offset), end

    def text(self, node: ast.expr | ast.stmt) -> str:
        return self.source[slice(*self.span(node))]

    def put(self, oddness: float, span: tuple[int, int], new: str) -> Edit:
        before = self.source[: span[0]]
        return Edit(oddness, before.count("\n") + 1, before + new + self.source[span[1] :])

    def put_lines(self, oddness: float, start: int, end: int, new: list[str]) -> Edit:
        """Replace the lines from `start` up to `end`, counted from 0."""
        lines = [*self.lines[:start], *new, *self.lines[end:]]
        return Edit(oddness, min(start + 1, len(self.lines)), "\n".join(lines))

    def near(self, node: ast.expr | ast.stmt) -> list[ast.expr | ast.stmt]:
        found = [each for each in self.nodes if abs(each.lineno - node.lineno) <= NEARBY]
        return sorted(found, key=lambda each: abs(each.lineno - node.lineno))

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

    def tokens(self) -> Iterator[Edit]:
        """Change one operator or word."""
        blanked = re.sub(r"#.*|'.*?'|\".*?\"", lambda found: " " * len(found[0]), self.source)
        for found in re.finditer(r"[<>=!+-]=?|\w+", blanked):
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
            case ast.Constant(int(number)) if not isinstance(number, bool):
                yield from ((2.5, str(number + 1)), (2.6, str(number - 1)))
                yield (3.5, str(LARGE)) if number > 2 else (5.5, "-1")
                yield 5.5, "0"
            case ast.BinOp(ast.List([row]), ast.Mult(), count) if "[" in self.text(row):
                yield 0, f"[{self.text(row)} for _ in range({self.text(count)})]"
            case ast.BinOp(left, ast.Add() | ast.Sub(), right):
                yield 2, self.text(left)
                yield 5, self.text(right)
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
                yield 2.5, re.sub(r"(\w+) >= ", r"\1 < 0 or \1 >= ", text)
                yield 2.5, re.sub(r"(\w+) < ", r"0 <= \1 < ", text)
            case ast.Name(name, ast.Load()) if node in self.variables:
                yield from ((6, f"{name} {sign} 1") for sign in "+-")

    def other_lookups(self, node: ast.expr) -> Iterator[tuple[float, str]]:
        match node:
            case ast.Subscript(ast.Subscript(grid, row), column):
                yield 3, f"{self.text(grid)}[{self.text(column)}][{self.text(row)}]"
                yield from ((4, f"{self.text(grid)}[{r}][{c}]") for r, c in self.pairs_near(node))
            case ast.Tuple([ast.Name(), ast.Name()]):
                form = "({}, {})" if self.text(node)[0] == "(" else "{}, {}"
                yield from ((4, form.format(*pair)) for pair in self.pairs_near(node))
            case ast.Subscript(grid, ast.Slice()) | ast.Call(ast.Attribute(grid, "copy")):
                yield 1.5, f"[row[:] for row in {self.text(grid)}]"
            case ast.Call(ast.Name("int"), [_]) | ast.Subscript(ctx=ast.Load()):
                yield from ((7, f"{self.text(node)} {sign} 1") for sign in "+-")

    def other_calls(self, node: ast.expr) -> Iterator[tuple[float, str]]:
        text = self.text(node)
        match node:
            case ast.Lambda(ast.arguments(args=[ast.arg(item)]), body):
                first = self.text(body).strip("()")
                for ties in (f"{item}[0], {item}[1]", f"{item}[1], {item}[2]", f"{item}[1]"):
                    yield 2, f"lambda {item}: ({first}, {ties})"
            case ast.Name(name) if f"self.{name}" in self.source:
                yield 2, f"self.{name}"
            case ast.Call(ast.Name("deque"), [item]):
                yield 2, f"deque([{self.text(item)}])"
            case ast.Call(ast.Name("enumerate"), [_]):
                yield 1.5, f"{text[:-1]}, 1)"
            case ast.Call(ast.Attribute(heap, "append"), [item]) if "heappop" in self.source:
                module = "heapq." * ("heapq.heappop" in self.source)
                yield 2, f"{module}heappush({self.text(heap)}, {self.text(item)})"

    def bracketed(self, node: ast.expr) -> str:
        return f"({self.text(node)})" if isinstance(node, ast.BoolOp) else self.text(node)

    def swaps(self) -> Iterator[Edit]:
        """Put items, or arguments, in another order."""
        for node in self.nodes:
            items = getattr(node, "elts", None) or getattr(node, "args", None)
            if isinstance(items, list) and 1 < len(items) <= MOST_ITEMS:
                texts, span = list(map(self.text, items)), self.span(items[0])
                for order in permutations(texts):
                    moved = sum(map(str.__ne__, order, texts))
                    whole = span[0], self.span(items[-1])[1]
                    yield self.put(1.5 * moved, whole, ", ".join(order))

    def names(self) -> Iterator[Edit]:
        """Put a nearby name in place of another. One that is never read is likeliest."""
        for node in self.variables:
            others = [name for name in self.names_near(node) if name != node.id]
            others.sort(key=lambda name: -SequenceMatcher(None, name, node.id).ratio())
            # Of two alike in a line, the second is the likelier slip.
            column = node.col_offset / 1000
            for at, name in enumerate(others[: 2 * MOST_NAMES]):
                yield self.put(
                    (2 if name in self.unread else 4 + at) - column, self.span(node), name
                )

    def wrappers(self) -> Iterator[Edit]:
        """Keep a value that is thrown away, or loop over a copy."""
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
                    at, indent = first.lineno - 1, _indent(self.lines[first.lineno - 1])
                    for names in (*permutations(stored, 1), *combinations(stored, 2)):
                        new = f"{indent}global {', '.join(names)}"
                        yield self.put_lines(2.5 * len(names), at, at, [new])
                case ast.For(iter=items) if not self.text(items).startswith("range"):
                    for oddness, copier in ((2, "list"), (3, "sorted")):
                        yield self.put(oddness, self.span(items), f"{copier}({self.text(items)})")

    def conditions(self) -> Iterator[Edit]:
        """Add a test of a cell."""
        for node in self.nodes:
            if isinstance(node, ast.If):
                leaves = isinstance(node.body[-1], ast.Continue)
                forms = ("or {}", "or {} != -1") if leaves else ("and not {}", "and {} == -1")
                test = self.text(node.test) if leaves else self.bracketed(node.test)
                for at, cell in enumerate(self.cells_near(node)[:4]):
                    for form in (*forms, "" if leaves else "and {} != 0"):
                        new = f"{test} {form.format(cell)}"
                        yield self.put(5 + at / 2, self.span(node.test), new)

    def statements(self) -> Iterator[Edit]:
        """Delete a statement, move it or indent it otherwise, or add one after it."""
        for parent in ast.walk(self.tree):
            for block in (getattr(parent, name, None) for name in ("body", "orelse")):
                for at, node in enumerate(block if isinstance(block, list) else ()):
                    assert block
                    yield from self.rearranged(node, block[:at], block[at + 1 :])
                    end, indent = node.end_lineno, _indent(self.lines[node.lineno - 1])
                    for oddness, new in self.followers(node, parent, node is block[-1]):
                        yield self.put_lines(oddness, end, end, [indent + new])

    def rearranged(
        self, node: ast.stmt, before: list[ast.stmt], after: list[ast.stmt]
    ) -> Iterator[Edit]:
        start, end = node.lineno - 1, node.end_lineno or 0
        own, indent = self.lines[start:end], _indent(self.lines[start])

        def indented(new: str) -> list[str]:
            return [new + line.removeprefix(indent) if line.strip() else line for line in own]

        yield self.put_lines(3 if len(own) <= 2 else 6, start, end, [])
        # Into the block that ends above it or begins below it, or out of its own.
        above = (_indent(line) for line in reversed(self.lines[:start]) if line.strip())
        for other in list(dict.fromkeys(each for each in above if each != indent))[:3]:
            yield self.put_lines(3, start, end, indented(other))
        for far, other_node in enumerate(after[:FURTHEST_MOVE]):
            last = other_node.end_lineno or 0
            yield self.put_lines(4 + far, start, last, self.lines[end:last] + own)
            if isinstance(other_node, ast.For | ast.While):
                first = other_node.body[0].lineno - 1
                moved = self.lines[end:first] + indented(_indent(self.lines[first]))
                yield self.put_lines(4 + far, start, first, moved)
        for far, other_node in enumerate(before[-2 : -FURTHEST_MOVE - 1 : -1]):
            first = other_node.lineno - 1
            moved_up = self.put_lines(5 + far, first, end, own + self.lines[first:start])
            yield moved_up._replace(line=node.lineno)

    def followers(
        self, node: ast.stmt, parent: ast.AST, is_last: bool
    ) -> Iterator[tuple[float, str]]:
        """Yield lines that may be missing after a statement."""
        if is_last:
            yield from ((4, "break"), (4, "continue"))
        if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr):
            tested = (
                re.findall(r"\w+", self.text(parent.test)) if isinstance(parent, ast.If) else []
            )
            for at, name in enumerate(self.names_near(node)[: 2 * MOST_NAMES]):
                yield 3 if name in tested else 6 + at / 2, f"{name} = 0"
                yield 8 + at / 2, f"{name} += 1"
            for at, cell in enumerate(self.cells_near(node)):
                yield from ((5 + at / 2, f"{cell} = 0"), (5.5 + at / 2, f"{cell} = True"))
            yield from self.stores(node) if node.col_offset else ()
        for each in self.near(node):
            match each:
                case ast.Call(ast.Attribute(ast.Name(name), "append")) if node.lineno > each.lineno:
                    yield 6, f"{name}.sort()"

    def stores(self, node: ast.stmt) -> Iterator[tuple[float, str]]:
        """Yield lines that set anew what is set or read elsewhere."""
        unread = self.unread.intersection(self.names_near(node))
        for each in self.nodes:
            match each:
                case ast.Assign([ast.Tuple([_, _]) as cell]):
                    yield from (
                        (6, f"{self.text(cell)} = {r}, {c}") for r, c in self.pairs_near(node)
                    )
                case ast.Assign([ast.Name()]) if each.col_offset < node.col_offset:
                    yield from () if "input" in self.text(each) else [(6, self.text(each))]
                case ast.Subscript(ast.Name()):
                    yield from ((5, f"{self.text(each)} = {name}") for name in sorted(unread))


def edits_of(source: str) -> list[Edit]:
    """List the edits, each once. Many of them do not compile."""
    editor = Editor(source)
    kinds = (editor.tokens, editor.expressions, editor.swaps, editor.names, editor.conditions)
    unique: dict[str, Edit] = {}
    for edit in sorted(
        each for kind in (*kinds, editor.wrappers, editor.statements) for each in kind()
    ):
        unique.setdefault(edit.source, edit)
    return [edit for edit in unique.values() if edit.source != source]


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _cell(node: ast.AST) -> tuple[str, str, str] | None:
    """Take `grid[row][column]` apart, into the grid and its indexes."""
    match node:
        case ast.Subscript(ast.Subscript(ast.Name(grid), ast.Name(row)), ast.Name(column)):
            return grid, row, column
    return None
