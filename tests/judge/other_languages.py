"""Hard programs in C, C++ and JavaScript. A right one prints the sum of its input."""

INPUT, ANSWER = "2\n9 1\n0 3\n", 15

# Its input picks what it does, so that it is compiled only once.
TROUBLES = r"""#include <algorithm>
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <vector>
#pragma warning(disable : 4996)
struct Fish { int far; bool operator<(Fish& other) { return far < other.far; } };
int calls, cells[4];
int dive(int depth) { return depth ? dive(depth - 1) * 3 % 7 + dive(0) : ++calls; }
int forgetful(int n) { if (n < 0) return 1; }
int main() {
  int n; scanf_s("%d", &n);
  std::vector<int> none;
  if (n == 1) while (true) {}
  if (n == 2) for (;;) printf("%9999d\n", n);
  if (n == 3) for (;;) none.resize(none.size() * 2 + 999);
  if (n == 4) return dive(-1);
  if (n == 5) return none[0];
  if (n == 6) return none.at(n);
  if (n == 7) return 100 / calls;
  if (n == 8) cells[n << 25] = 1;
  if (n == 9) forgetful(n);
  if (n == 10) assert(n < 0);
  if (n == 11) return 3;
  bool seen[n][n] = {{false, }, };
  std::vector<Fish> fish{{2}, {none.size()}};
  std::vector<int> sizes{3, 1, 2};
  std::sort(fish.begin(), fish.end()), std::sort(sizes.begin(), sizes.end());
  try { system("pause"); } catch (...) {}
  if (FILE* file = fopen("input.txt", "r")) return 1;
  printf("%d", ++calls + seen[1][1] + fish[0].far + sizes[0] + 0 * dive(2000));
}
"""
TROUBLE_ENDINGS = {  # by input: the fault, the line, and a part of the quote
    1: ("timeout", 0, ""),
    2: ("flood", 0, ""),
    3: ("memory", 16, "out of memory"),
    4: ("crash", 9, "stack overflow"),
    5: ("crash", 18, "null pointer"),
    6: ("crash", 19, "std::out_of_range"),
    7: ("crash", 20, "by zero"),
    8: ("crash", 21, "out of bounds"),
    9: ("crash", 10, "missing return"),
    10: ("crash", 23, "n < 0"),
    11: ("crash", 0, "exit 3"),
}
# Likewise. It prints 0 whatever it does, unless a variable is unset.
HAZARDS = r"""#include <algorithm>
#include <array>
#include <cstdio>
#include <queue>
#include <string>
#include <vector>
using namespace std;
struct Fish { int row, column; };
struct Shark { int size = 2; int eaten; };
int before[99], sea[4][4], after[99], global;
volatile int seen;
int main() {
  int n, unused, set_later; scanf("%d", &n);
  vector<int> fish(9); fish.resize(3); array<int, 3> few{}; deque<int> some(3);
  string word = "ab"; queue<int> none; none.push(1); none.push(2); none.pop(); none.pop();
  if (n == 1) seen = sea[n - 2][3];
  if (n == 2) for (int i = 0; i < 9999; i++) sea[0][n + 2] = 1;
  if (n == 3) seen = fish[n];
  if (n == 4) seen = few[n - 1];
  if (n == 5) seen = some[n];
  if (n == 6) seen = word[n];
  if (n == 7) seen = none.front();
  if (n == 8) { seen = sea[0][n]; for (;;) seen = 1; }
  if (n == 9) { seen = sea[0][n];
    seen = sea[n << 23][0]; }
  sort(&fish[0], &fish[fish.size()]), sort(sea[0], sea[0] + 4), seen = word[word.size()];
  fill(&sea[0][0], &sea[4][0], 0), fill(sea[0], sea[4], 0), fill(after, &after[99], 0);
  int first = 0, total, copy = total;
  bool visited[4][4];
  Fish target; Shark shark; static int calls; int late[n][n];
  if (n == 11) first = copy;
  if (n == 12) first = visited[3][3];
  if (n == 13) first = target.column;
  if (n == 14) for (int i; i < 1; i++) first--; else first--;
  if (n == 15) first += late[1][1];
  set_later = shark.size - 1;
  printf("%d", first + set_later + calls + global);
}
"""
INDEX_LINES = {1: [16], 2: [17], 3: [18], 4: [19], 5: [20], 6: [21], 7: [22], 8: [23], 9: [24, 25]}
UNSET = {
    11: (28, "total"),
    12: (29, "visited"),
    13: (30, "target"),
    14: (34, "i"),
    15: (30, "late"),
}


def assert_hazards_are_named(run):
    """`run` takes an input and its seconds, and gives the `Result` of HAZARDS on it."""
    assert (run("10", 60).answer, run("10", 60).hazards) == (0, ())
    for choice, lines in INDEX_LINES.items():
        result = run(str(choice), 1 if choice == 8 else 60)
        assert list(result.hazards) == [("index", at, "") for at in lines]
        assert result.fault == {8: "timeout", 9: "crash"}.get(choice)
    assert (result.line, result.quote.split("\n")[0]) == (
        25,
        "solution.cpp:25: seen = sea[n << 23][0]; }",
    )
    found = set()
    for choice, (line, name) in UNSET.items():
        result = run(str(choice), 60)
        found.add(("unset", line, name))
        assert result.answer == 0
        assert {("unset", line, name)} <= set(result.hazards) <= found


ODD_NAMES = [  # which an assembler may take for its own words, or refuse
    f"#include <cstdio>\nint {name}, n;\nint main() {{\n"
    f'while (scanf("%d", &n) == 1) {name} += n;\nprintf("%d", {name}); }}'
    for name in ("infinity", "합")
]
_SUM_IN_C = 'int n, sum = 0; while (scanf("%d", &n) == 1) sum += n; printf("%d", sum);'
RIGHT_C = [
    f"#include <stdio.h>\nint time;\nmain() {{ {_SUM_IN_C} }}",
    f"#include <stdio.h>\nstruct P {{}}; P p; bool b;\nint main() {{ {_SUM_IN_C} }}",
]
FILE_READER_IN_C = (
    f'#include <stdio.h>\nint main() {{\nfreopen("C:\\\\in.txt", "r", stdin);\n{_SUM_IN_C} }}'
)

_SUM = "const sum = (text) => String(text).trim().split(/\\s+/).reduce((a, b) => a + +b, 0);\n"
_LINES = 'const rl = require("readline").createInterface({ input: process.stdin }); let all = "";\n'
RIGHT_JS = [
    _SUM + source
    for source in (
        'console.log(sum(require("fs").readFileSync(0, "utf8")))',
        'console.log("%d", sum(require("node:fs").readFileSync("/dev/stdin").toString()))',
        'console.log(sum(require("fs").readFileSync("./dev/stdin")))',
        'const path = process.platform === "linux" ? "/dev/stdin" : __dirname + "/in.txt";\n'
        'process.stdout.write(sum(require("fs").readFileSync(path)) + "\\n"); return',
        'const fs = require("fs"), path = fs.existsSync("in.txt") ? "in.txt" : 0;\n'
        "console.log(sum(fs.readFileSync(path)))",
        _LINES + 'rl.on("line", (line) => { all += line + " " }).on("close", () => {\n'
        "  console.log(sum(all)); try { process.exit() } finally { console.log(0) } })",
        _LINES + '(async () => { for await (const line of rl) all += line + " ";\n'
        "console.log(sum(all)) })()",
        'let all = ""; process.stdin.on("data", (chunk) => { all += chunk });\n'
        'process.stdin.on("end", () => setTimeout(() => console.log(sum(all)), 9999))',
        'import { createInterface } from "node:readline"; import fs from "fs"; let all = "";\n'
        'for await (const line of createInterface({ input: process.stdin })) all += line + " ";\n'
        "console.log(sum(all))",
        # It leaves traces, which a second run would find.
        "if ([].mark || globalThis.leak) throw 1; Array.prototype.mark = leak = 1;\n"
        "JSON = postMessage = null; const dive = (n) => n && dive(n - 1); dive(1000);\n"
        'console.log(structuredClone([[sum(require("fs").readFileSync(0))]])[0][0])',
    )
]
FILE_READER_IN_JS = _SUM + '\nconsole.log(sum(require("fs").readFileSync("./input.txt")))'
JS_ENDINGS = {
    "\nlet 줄 = (;": ("compile", 2, "SyntaxError"),
    "\n[][0][0]": ("crash", 2, "TypeError"),
    "(async () => {\nawait 0; null.x })()": ("crash", 2, "TypeError"),
    "const dive = () =>\n  1 + dive();\ndive()": ("crash", 2, "stack overflow"),
    "process.exit(3)": ("crash", 0, "exit 3"),
    "for (;;) try { for (;;); } catch {}": ("timeout", 0, ""),
    "(async () => { for (;;) await 0 })()": ("timeout", 0, ""),
    'for (;;) console.log("x".repeat(99999))': ("flood", 0, ""),
    "const rows = [];\nfor (;;) rows.push(new Int32Array(1e7))": ("memory", 2, ""),
}
