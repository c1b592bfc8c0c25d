n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
directions = list(map(int, input().split()))
priority = [[] for _ in range(m)]
for i in range(m):
    for _ in range(4):
        priority[i].append(list(map(int, input().split())))

# 위, 아래, 왼쪽, 오른쪽
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
# [상어 번호, 남은 시간]
smell = [[[0, 0] for _ in range(n)] for _ in range(n)]


def update_smell():
    for i in range(n):
        for j in range(n):
            if smell[i][j][1] > 0:
                smell[i][j][1] -= 1
            if board[i][j] != 0:
                smell[i][j] = [board[i][j], k]


def choose(x, y, num):
    order = priority[num - 1][directions[num - 1] - 1]
    for d in order:
        nx, ny = x + dx[d - 1], y + dy[d - 1]
        if 0 <= nx < n and 0 <= ny < n and smell[nx][ny][1] == 0:
            return nx, ny, d
    # 빈 칸이 없으면 자기 냄새로
    for d in order:
        nx, ny = x + dx[d - 1], y + dy[d - 1]
        if 0 <= nx < n and 0 <= ny < n and smell[nx][ny][0] == num:
            return nx, ny, d


def move():
    new_board = [[0] * n for _ in range(n)]
    for x in range(n):
        for y in range(n):
            num = board[x][y]
            if num == 0:
                continue
            nx, ny, nd = choose(x, y, num)
            directions[num - 1] = nd
            if new_board[nx][ny] == 0:
                new_board[nx][ny] = num
            else:
                new_board[nx][ny] = min(new_board[nx][ny], num)
    return new_board


time = 0
while True:
    update_smell()
    board = move()
    time += 1
    only_one = True
    for row in board:
        if max(row) > 1:
            only_one = False
    if only_one:
        print(time)
        break
    if time >= 1000:
        print(-1)
        break
