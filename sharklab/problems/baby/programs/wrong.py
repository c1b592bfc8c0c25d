from collections import deque

dx = [-1, 0, 0, 1]
dy = [0, -1, 1, 0]


def next_meal(
    board: list[list[int]], x: int, y: int, size: int
) -> tuple[int, int, int] | None:
    n = len(board)
    seen = {(x, y)}
    queue = deque([(0, x, y)])
    while queue:  # @shown
        dist, x, y = queue.popleft()  # @pop
        if 0 < board[x][y] < size:
            return dist, x, y  # @take
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if not (0 <= nx < n and 0 <= ny < n):  # @edge
                continue
            if board[nx][ny] > size:  # @wall
                continue
            if (nx, ny) in seen:  # @seen
                continue
            seen.add((nx, ny))  # @push
            queue.append((dist + 1, nx, ny))  # @push
    return None  # @shown @none


n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
row = next(r for r in range(n) if 9 in board[r])
col = board[row].index(9)
board[row][col] = 0
size, eaten, seconds = 2, 0, 0
while meal := next_meal(board, row, col, size):
    dist, row, col = meal
    seconds += dist
    board[row][col] = 0
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
