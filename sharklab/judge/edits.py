"""Small edits of a Python program, the likeliest first. They keep its comments and its layout."""

import ast
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache, lru_cache
from itertools import accumulate, combinations, pairwise, permutations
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
    "%": "//",
}
LARGE = 999  # past any distance, and harmless as an exponent or a size
NEARBY = 12  # lines
MOST_NAMES, MOST_ITEMS, FURTHEST_MOVE = 4, 5, 5
OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", "<=": ">"}


class Edit(NamedTuple):
    oddness: float  # how unlike a person's change it is
    line: int
    source: str


class Slot(NamedTuple):
    """A place for a statement: the one at `number` in a block, or after the last."""

    at: int  # the line before which it is, counted from 0
    indent: str
    parent: ast.AST
    block: list[ast.stmt]
    number: int


class Editor:
    """Yields edits of one source. Each method is a kind of edit."""

    def __init__(self, source: str) -> None:
        self.source, self.tree = source, ast.parse(source)
        self.lines = source.split("\n")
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
        before = self.source[: span[0]]
        return Edit(oddness, before.count("\n") + 1, before + new + self.source[span[1] :])

    def put_lines(self, oddness: float, start: int, end: int, new: list[str]) -> Edit:
        """Replace the lines from `start` up to `end`, counted from 0."""
        lines = [*self.lines[:start], *new, *self.lines[end:]]
        return Edit(oddness, min(start + 1, len(self.lines)), "\n".join(lines))

    def nodes_round(self, function: ast.AST | None, line: int) -> list[ast.expr | ast.stmt]:
        """List a function's nodes round a line, but none with a name that is not set by then."""
        own = [each for each in self.nodes if self.functions.get(each) is function]
        names = [each for each in own if isinstance(each, ast.Name)]
        unset = {each.id for each in names if isinstance(each.ctx, ast.Store)}
        unset -= {each.id for each in names if each.lineno <= line}
        found = [each for each in own if abs(each.lineno - line) <= NEARBY]
        found.sort(key=lambda each: abs(each.lineno - line))
        return [each for each in found if unset.isdisjoint(_names(each))]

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
            case ast.Constant(int(number)) if not isinstance(number, bool):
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
            case ast.Name(name, ast.Load()) if node in self.variables:
                yield from ((6, f"{name} {sign} 1") for sign in "+-")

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
                first = self.text(body).strip("()")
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

    def exchanges(self) -> Iterator[Edit]:
        """Let two names change places throughout a line."""
        for at, line in enumerate(self.lines):
            names = dict.fromkeys(each.id for each in self.variables if each.lineno == at + 1)
            for one, other in combinations(names, 2):
                parts = re.split(rf"\b({one}|{other})\b", line)
                parts[1::2] = [one if each == other else other for each in parts[1::2]]
                unlike = 1 - SequenceMatcher(None, one, other).ratio()
                yield self.put_lines(3 + 2 * unlike, at, at + 1, ["".join(parts)])

    def names(self) -> Iterator[Edit]:
        """Put a nearby name in place of another. One that is never read is likeliest."""
        for node in self.variables:
            others = [name for name in self.names_near(node) if name != node.id]
            others.sort(key=lambda name: -SequenceMatcher(None, name, node.id).ratio())
            # Of two alike in a line, the second is the likelier slip.
            column = node.col_offset / 1000
            for at, name in enumerate(others):
                oddness = 2 if name in self.unread else 4 + min(at, 3 + at / 3)
                yield self.put(oddness - column, self.span(node), name)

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
                    at, indent = first.lineno - 1, _indent(self.lines[first.lineno - 1])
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
        names = _names(node.test)
        lookups = [f"{self.text(each.value)}[{name}]" for each in tested for name in names]
        cells = [*map(self.text, tested[:1]), *self.cells_near(node)[:MOST_NAMES], *lookups]
        for at, cell in enumerate(dict.fromkeys(cells)):
            for sign in ("==", "!="):
                yield from ((5 + at / 3, cell, sign, other) for other in ("False", "-1"))
            for each in self.nodes:
                match each:
                    case ast.Compare(comparators=[*_, ast.Name() | ast.Attribute() as other]) if (
                        cell.partition("[")[0] in _names(each)
                    ):
                        yield from ((6, cell, sign, self.text(other)) for sign in ("<=", "<", "=="))
        inside = {
            self.text(target) for target, _ in self.stores if target.lineno == node.lineno + 1
        }
        for target, value in self.stores:
            if self.text(target) in inside and not _names(value):
                yield 4, self.text(target), "==", self.text(value)

    def slots(self) -> Iterator[Slot]:
        for parent in ast.walk(self.tree):
            for block in (getattr(parent, name, None) for name in ("body", "orelse")):
                if isinstance(block, list) and block:
                    indent = _indent(self.lines[block[0].lineno - 1])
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
            own = [slot.indent + line.removeprefix(after.indent) for line in lines[start:end]]
            passed = lines[slot.at : start] + lines[end : slot.at]
            far = sum(bool(line.strip()) for line in passed)
            if slot.block is after.block:
                far = min(far, abs(slot.number - after.number) + (slot.at < start))
            if far <= FURTHEST_MOVE and not start < slot.at < end:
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
            is_counter = name in _names(test) and f"{name} +=" in self.source
            yield 3 if is_counter else 6 + at / 2, f"{name} = 0"
            yield from ((7 + at / 2, f"{name} {sign} 1") for sign in ("+=", "-="))
        for name in _names(test):
            yield from ((6, f"{name} = {other}") for other in self.names_near(node))
        tested = [self.text(each) for each in ast.walk(test) if isinstance(each, ast.Subscript)]
        for at, cell in enumerate(self.cells_near(node)):
            grid = cell.partition("[")[0]
            stored = (value for target, value in self.stores if grid in _names(target)[:1])
            others = [name for value in stored for name in _names(value)[-1:]]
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


def edits_of(source: str) -> list[Edit]:
    """List the edits, each once. Many of them do not compile."""
    editor = Editor(source)
    within_lines = (editor.tokens, editor.expressions, editor.swaps, editor.exchanges, editor.names)
    kinds = (*within_lines, editor.conditions, editor.wrappers, editor.loops, editor.statements)
    unique: dict[str, Edit] = {}
    for edit in sorted(each for kind in kinds for each in kind()):
        unique.setdefault(edit.source, edit)
    return [edit for edit in unique.values() if edit.source != source]


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


@lru_cache(maxsize=4096)
def _names(node: ast.AST) -> list[str]:
    """List the names in an expression, from left to right."""
    names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
    return [each.id for each in sorted(names, key=lambda each: each.col_offset)]


def _cell(node: ast.AST) -> tuple[str, str, str] | None:
    """Take `grid[row][column]` apart, into the grid and its indexes."""
    match node:
        case ast.Subscript(ast.Subscript(ast.Name(grid), ast.Name(row)), ast.Name(column)):
            return grid, row, column
    return None
