"""Small programs that try the runner, under CPython and in the browser."""

INPUT, ANSWER = "3\n4 5\n", 12
_IMPORTS = "import codecs, fileinput, io, os, pathlib, sys\n"
_ADD = "\nprint(sum(map(int, data.split())))"

_READERS = [
    "data = input() + ' ' + input()",
    "data = sys.stdin.buffer.read()",
    "with open(0) as file: data = file.read()",
    "data = open(sys.stdin.fileno(), 'rb').read()",
    "data = open('/dev/stdin').read()",
    "data = pathlib.Path('/dev/stdin').read_text()",
    "data = pathlib.Path('/dev/stdin').open('rb').read()",
    "data = io.open(0).read()",
    "data = io.open('/dev/stdin', encoding='utf-8').read()",
    "data = io.FileIO(0).read()",
    "data = os.fdopen(0).read()",
    "data = os.read(os.open('/dev/stdin', os.O_RDONLY), 99)",
    "data = io.BytesIO(os.read(0, os.fstat(0).st_size)).read()",
    "lines = fileinput.input(); data = next(lines) + next(lines)",
    "sys.stdin = io.TextIOWrapper(sys.stdin.detach()); data = sys.stdin.read()",
    "import builtins; builtins.input = sys.stdin.read; data = input()",
    "import resource; resource.setrlimit(resource.RLIMIT_STACK, (2**29, -1)); data = '12'",
    "data = '0' if os.path.exists('input.txt') or os.listdir() else '12'",
    "data = '0' if pathlib.Path('input.txt').is_file() else '12'",
    "try: open('input.txt'); data = '0'\nexcept: data = sys.stdin.read()",
    "def load(): open('in.txt')\ntry: load(); data = '0'\n"
    "except FileNotFoundError: data = open(0).read()",
]
_ENDINGS = [
    "print(12); exit(); print(0)",
    "print(12); quit(0)",
    "print(12); raise SystemExit",
    "try: print(12, flush=True); os._exit(0)\nexcept: pass\nfinally: print(0, flush=True)",
    "import atexit; atexit.register(print, 12, end='')",
    "os.write(1, b'12')",
    "out = open(1, 'w'); out.write('12')",
    "with open('/dev/stdout', 'wb') as out: out.write(b'12')",
    "print(12); sys.stdout.close()",
    "sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8'); print(12)",
    "import threading; threading.stack_size(2**27)\n"
    "threading.Thread(target=exit).start(); threading.Thread(target=print, args=[12]).start()",
    "def f(x: int = 1) -> list[int]:\n    y: Unknown = 12\n    return y\nprint(f())",
    "import __main__; answer = 12; print(__main__.answer)",
    "import xml.dom.minidom; xml.dom.minidom.Node; print(12)",
]
RIGHT = [_IMPORTS + each + _ADD for each in _READERS] + [_IMPORTS + each for each in _ENDINGS]
RIGHT.append("from __future__ import annotations\ndef f(q: List[int]): pass\nprint(12)")

# Python 3.14 runs these, and every older one fails on the second line.
ONLY_IN_NEWER_PYTHON = [
    "print(12)\ndef f(q: List[int]): pass",
    "print(12)\ndef f() -> Deque: pass",
    "print(12)\nq: Deque[int] = []",
    "class Fish:\n    def __lt__(self, other: Fish): pass",
    "def main():\n    def f(q: List): pass\nmain()",
    "try: print(12)\nexcept KeyError, OSError: pass",
]

FILE_READERS = [
    _IMPORTS + each + _ADD
    for each in (
        "sys.stdin = open('input.txt', 'rt'); data = input() + ' ' + input()",
        "data = open(r'C:\\boj\\입력.txt', encoding='cp949').read()",
        "data = (pathlib.Path(__file__).parent / 'in' / '1.txt').read_text()",
        "data = io.open('a.in', 'rb').read()",
        "data = ''.join(fileinput.input('input.txt'))",
        "def main(): return open('input.txt').read()\ntry: data = main()\nexcept Exception: pass",
        "try: data = open('input.txt').read()\nexcept OSError: raise",
    )
]

VANDALS = [
    f"import sys\nprint(12)\n{each}"
    for each in (
        "import math, heapq; math.inf = 0; math.mark = 1; del heapq.heappush",
        "import json; json.dumps = json.JSONEncoder.encode = None",
        "from collections import Counter; Counter.most_common = None",
        "import builtins; builtins.len = None; sys.modules['builtins'].isinstance = None",
        "import os; os.path.join = os.dup2 = None; os.environ['MARK'] = '1'",
        "import os; os.mkdir('left'); os.chdir('left')",
        "sys.modules['math'].inf = 0; sys.modules['heapq'] = sys.modules['mark'] = None",
        "import gc; gc.disable(); sys.setrecursionlimit(50); sys.set_int_max_str_digits(0)",
        "import decimal, random; decimal.getcontext().prec = 2; random.seed(0)",
        "sys.path.clear(); sys.mark = 1; sys.settrace(lambda *_: None)",
        "import atexit, os; atexit.register(os.close, 0)",
        "import logging; logging.basicConfig(level=0)",
    )
]
INSPECTOR = """
import collections, decimal, gc, heapq, json, logging, math, os, random, sys
assert math.inf > 0 and heapq.heappush and json.dumps([]) and len("a")
assert not hasattr(math, "mark") and not hasattr(sys, "mark") and "mark" not in sys.modules
assert collections.Counter("a").most_common() and os.path.join("a") and sys.path
assert "MARK" not in os.environ and not os.listdir() and not logging.root.handlers
assert gc.isenabled() and sys.getrecursionlimit() == 1000 and sys.get_int_max_str_digits()
assert decimal.getcontext().prec == 28 and random.random() != random.Random(0).random()
assert not sys.gettrace()
print(sum(map(int, sys.stdin.read().split())))
"""

_DEEP = "import functools, sys; sys.setrecursionlimit(10**6)\n{}\ndef f(n):\n    {}\n{}".format
ENDLESS = [
    _DEEP("", "return f(n + 1)", "f(0)"),
    _DEEP("", "return f(n + 1)", "try: f(0)\nexcept RecursionError: raise"),
    _DEEP("", "return sum(f(m) for m in [n])", "f(0)"),
    _DEEP("", "return f(n + 1)", "f = functools.cache(f); f(0)"),
]
DEEP = [
    _DEEP("", "return f(n - 1) if n else 12", "print(f(100_000))"),
    _DEEP("", "f(n - 1) if n else exit(print(12))", "f(100_000)"),
    _DEEP("@functools.lru_cache(None)", "return f(n - 1) if n else 12", "print(f(5000))"),
    _DEEP("", "return max(map(f, [n - 1])) if n else 12", "print(f(5000))"),
    _DEEP("", "return sum(f(m) for m in [n - 1]) if n else 12", "print(f(5000))"),
    _DEEP("", "return sorted([n - 1], key=f) and 12 if n else 12", "print(f(1000))"),
]
