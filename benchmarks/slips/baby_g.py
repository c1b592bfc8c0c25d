from collections import deque

INF = int(1e9)
dy = [-1, 0, 1, 0]
dx = [0, 1, 0, -1]


class Shark:
    def __init__(self, y, x):
        self.y = y
        self.x = x
        self.size = 2
        self.ate = 0

    def eat(self, y, x):
        self.y, self.x = y, x
        board[y][x] = 0
        self.ate += 1
        if self.ate >= self.size:
            self.ate = 0
            self.size += 1


def get_dist():
    dist = [[-1] * n for _ in range(n)]
    dist[baby.y][baby.x] = 0
    queue = deque([(baby.y, baby.x)])
    while queue:
        y, x = queue.popleft()
        for d in range(4):
            ny, nx = y + dy[d], x + dx[d]
            if not (0 <= ny < n and 0 <= nx < n):
                continue
            if dist[ny][nx] == -1 and board[ny][nx] <= baby.size:
                dist[ny][nx] = dist[y][x] + 1
                queue.append((ny, nx))
    return dist


def find_fish(dist):
    best = INF
    target = None
    for i in range(n):
        for j in range(n):
            if dist[i][j] != -1 and 1 <= board[i][j] < baby.size:
                if dist[i][j] < best:
                    best = dist[i][j]
                    target = (i, j)
    return target, best


n = int(input())
board = []
for i in range(n):
    board.append(list(map(int, input().split())))
    if 9 in board[i]:
        baby = Shark(i, board[i].index(9))
board[baby.y][baby.x] = 0

answer = 0
while True:
    target, cost = find_fish(get_dist())
    if target is None:  # 엄마 상어 호출
        break
    answer += cost
    baby.eat(target[0], target[1])
print(answer)
