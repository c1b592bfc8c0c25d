import sys

numbers = iter(map(int, sys.stdin.buffer.read().split()))
n, m, k = next(numbers), next(numbers), next(numbers)
where = {s: (r, c) for r in range(n) for c in range(n) if (s := next(numbers))}
way = {s: next(numbers) - 1 for s in range(1, m + 1)}
order = {s: [[next(numbers) - 1 for _ in range(4)] for _ in range(4)] for s in range(1, m + 1)}
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
marks = {cell: (s, k) for s, cell in where.items()}


def owner(cell, now):
    s, until = marks.get(cell, (0, 0))
    return s if until >= now else 0


for now in range(1, 1001):
    landed = {}
    for s in sorted(where):
        r, c = where[s]
        ways = [(d, (r + STEPS[d][0], c + STEPS[d][1])) for d in order[s][way[s]]]
        ways = [(d, cell) for d, cell in ways if 0 <= min(cell) and max(cell) < n]
        free = [w for w in ways if owner(w[1], now) == 0]
        mine = [w for w in ways if owner(w[1], now) == s]
        way[s], cell = (free or mine)[0]
        if cell not in landed:
            landed[cell] = s
    where = {s: cell for cell, s in landed.items()}
    for s, cell in where.items():
        marks[cell] = (s, now + k)
    if len(where) == 1:
        print(now)
        sys.exit()
print(-1)
