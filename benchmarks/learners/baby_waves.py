import sys

sys.setrecursionlimit(10000)
n, *cells = map(int, open(0).read().split())
grid = [cells[r * n : r * n + n] for r in range(n)]
start = divmod(cells.index(9), n)
grid[start[0]][start[1]] = 0


def hunt(at, size, count):
    wave, seen, steps = [at], {at}, 0
    while wave:
        steps += 1
        following, food = [], []
        for r, c in wave:
            for nr, nc in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
                if not (0 <= nr < n and 0 <= nc < n) or (nr, nc) in seen:
                    continue
                if grid[nr][nc] > size:
                    continue
                seen.add((nr, nc))
                following.append((nr, nc))
                if 0 < grid[nr][nc] < size:
                    food.append((nr, nc))
        if food:
            r, c = sorted(food)[0]
            grid[r][c] = 0
            if count + 1 == size:
                return steps + hunt((r, c), size + 1, 0)
            return steps + hunt((r, c), size, count + 1)
        wave = following
    return 0


if __name__ == "__main__":
    print(hunt(start, 2, 0))
