from collections import deque

STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
row, col, size = 0, 0, 2  # @start
for r in range(n):  # @read_input
    for c in range(n):
        if board[r][c] == 9:
            row, col = r, c
            board[r][c] = 0


def bfs() -> list[list[int]]:
    dist = [[-1] * n for _ in range(n)]  # @fresh
    dist[row][col] = 0  # @fresh
    queue = deque([(row, col)])  # @fresh
    # @todo distances
    while queue:  # @spread
        r, c = queue.popleft()  # @pop
        for dr, dc in STEPS:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < n):  # @edge
                continue
            if dist[nr][nc] != -1:  # @seen
                continue
            if board[nr][nc] > size:  # @wall
                continue
            dist[nr][nc] = dist[r][c] + 1  # @push
            queue.append((nr, nc))  # @push
    # @end
    return dist  # @done


# @from first-meal
def next_meal() -> tuple[int, int, int]:
    dist = bfs()
    best_row, best_col, best_dist = -1, -1, -1
    # @todo first-meal
    candidates = []  # @choose
    for r in range(n):  # @choose
        for c in range(n):
            if dist[r][c] > 0 and 0 < board[r][c] < size:
                candidates.append((dist[r][c], r, c))  # @candidate
    candidates.sort()  # @choose
    if candidates:  # @best
        best_dist, best_row, best_col = candidates[0]
    # @end
    return best_row, best_col, best_dist


# @end
# @divider
# @only distances
# for line in bfs():
#     print(*line)
# @end
# @only first-meal
# print(*next_meal())
# @end
# @only whole-run
seconds = 0
eaten = 0
# @todo whole-run
while True:  # @solve
    r, c, distance = next_meal()
    if distance == -1:  # @stop
        break
    seconds += distance  # @swim
    row, col = r, c  # @swim
    board[r][c] = 0  # @eat
    eaten += 1  # @eat
    if eaten == size:  # @eat
        size += 1  # @grow
        eaten = 0  # @grow
# @end
print(seconds)
# @end
