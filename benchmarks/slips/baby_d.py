import sys

WALL = 1000
dy = (-1, 0, 0, 1)
dx = (0, -1, 1, 0)


class Shark:
    def __init__(self, y, x):
        self.y = y
        self.x = x
        self.size = 2
        self.exp = 0

    def eat(self, board, y, x):
        board[y][x] = 0
        self.y, self.x = y, x
        self.exp += 1
        if self.exp == self.size:
            self.size += 1
            self.exp = 0

    def search(self, board):
        cur = [(self.y, self.x)]
        seen = {(self.y, self.x)}
        step = 0
        while cur:  # 같은 거리끼리 한 번에 본다
            step += 1
            nxt = []
            food = []
            for y, x in cur:
                for d in range(4):
                    ny = y + dy[d]
                    nx = x + dx[d]
                    if (ny, nx) in seen or board[ny][nx] > self.size:
                        continue
                    seen.add((ny, nx))
                    nxt.append((ny, nx))
                    if board[ny][nx] and board[ny][nx] < self.size:
                        food.append((ny, nx))
            if food:
                return step, min(food)
            cur = nxt
        return -1, None


def solution():
    N = int(sys.stdin.readline())
    # 테두리를 벽으로 감싼다
    board = [[WALL] * (N + 2)]
    for _ in range(N):
        board.append([WALL] + list(map(int, sys.stdin.readline().split())) + [WALL])
    board.append([WALL] * (N + 2))

    for i in range(1, N + 1):
        for j in range(1, N + 1):
            if board[i][j] == 9:
                baby = Shark(i, j)
                board[i][j] = 0

    sec = 0
    while True:
        t, pos = baby.search(board)
        if t == -1:
            break
        sec += t
        baby.eat(board, pos[0], pos[1])
    return sec


print(solution())
