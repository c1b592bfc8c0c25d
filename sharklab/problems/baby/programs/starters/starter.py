from collections import deque

STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
row, col, size = 0, 0, 2
for r in range(n):
    for c in range(n):
        if board[r][c] == 9:
            row, col = r, c
            board[r][c] = 0


def bfs() -> list[list[int]]:
    dist = [[-1] * n for _ in range(n)]
    dist[row][col] = 0
    queue = deque([(row, col)])
    # @todo distances
    while queue:
        r, c = queue.popleft()
        for dr, dc in STEPS:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < n):
                continue
            if dist[nr][nc] != -1 or board[nr][nc] > size:
                continue
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
    # @end
    return dist


# @from first-meal
def next_meal() -> tuple[int, int, int]:
    dist = bfs()
    best_row, best_col, best_dist = -1, -1, -1
    # @todo first-meal
    for r in range(n):
        for c in range(n):
            if dist[r][c] == -1 or not 0 < board[r][c] < size:
                continue
            if best_dist == -1 or dist[r][c] < best_dist:
                best_row, best_col, best_dist = r, c, dist[r][c]
    # @end
    return best_row, best_col, best_dist


# @end
# @divider
# @only distances
for line in bfs():
    print(*line)
# @end
# @only first-meal
print(*next_meal())
# @end
# @only whole-run
seconds = 0
eaten = 0
# @todo whole-run
while True:
    r, c, distance = next_meal()
    if distance == -1:
        break
    seconds += distance
    row, col = r, c
    board[r][c] = 0
    eaten += 1
    if eaten == size:
        size += 1
        eaten = 0
# @end
print(seconds)
# @end
