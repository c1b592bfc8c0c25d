# 어른 상어: 칸마다 [주인, 남은 시간]
n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
facing = [0, *map(int, input().split())]
prefer = [None] + [[None] + [list(map(int, input().split())) for _ in range(4)] for _ in range(m)]
dx = [0, -1, 1, 0, 0]
dy = [0, 0, 0, -1, 1]
smell = [[[0, 0] for _ in range(n)] for _ in range(n)]
sharks = sorted([board[i][j], i, j] for i in range(n) for j in range(n) if board[i][j])


def spray():
    for s, x, y in sharks:
        smell[x][y] = [s, k]


def fade():
    for row in smell:
        for cell in row:
            if cell[0]:
                cell[1] -= 1
                if cell[1] <= 0:
                    cell[0] = 0


def step(s, x, y):
    line = prefer[s][facing[s]]
    for d in line:
        nx, ny = x + dx[d], y + dy[d]
        if 0 <= nx < n and 0 <= ny < n and smell[nx][ny][0] == 0:
            facing[s] = d
            return [s, nx, ny]
    for d in line:  # 자기 냄새
        nx, ny = x + dx[d], y + dy[d]
        if 0 <= nx < n and 0 <= ny < n and smell[nx][ny][0] == s:
            facing[s] = d  # 돌아갈 때
            return [s, nx, ny]
    return [s, x, y]


spray()
time = 0
while len(sharks) > 1:
    if time >= 1000:
        time = -1
        break
    moved = [step(*shark) for shark in sharks]
    taken = {}
    for s, x, y in moved:
        taken.setdefault((x, y), [s, x, y])
    sharks = sorted(taken.values())
    fade()
    spray()
    time += 1
print(time)
