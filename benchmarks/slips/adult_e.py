n, m, k = map(int, input().split())
array = [list(map(int, input().split())) for _ in range(n)]
directions = list(map(int, input().split()))
priority = [[] for _ in range(m)]
for i in range(m):
    for _ in range(4):
        priority[i].append(list(map(int, input().split())))

smell = [[[0, 0] for _ in range(n)] for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def update_smell():
    for i in range(n):
        for j in range(n):
            if smell[i][j][1] > 0:
                smell[i][j][1] -= 1
            if array[i][j] != 0:
                smell[i][j] = [array[i][j], k]


def move():
    new_array = [[0] * n for _ in range(n)]
    for x in range(n):
        for y in range(n):
            if array[x][y] == 0:
                continue
            num = array[x][y]
            now = directions[num - 1]
            found = False
            # 냄새 없는 칸
            for d in priority[num - 1][now - 1]:
                nx, ny = x + dx[d - 1], y + dy[d - 1]
                if 0 <= nx < n and 0 <= ny < n and smell[nx][ny][1] == 0:
                    directions[num - 1] = d
                    if new_array[nx][ny] == 0:
                        new_array[nx][ny] = num
                    else:
                        new_array[nx][ny] = min(new_array[nx][ny], num)
                    found = True
                    break
            if found:
                continue
            # 자기 냄새 칸
            for p in priority[num - 1][now - 1]:
                nx, ny = x + dx[p - 1], y + dy[p - 1]
                if 0 <= nx < n and 0 <= ny < n and smell[nx][ny][0] == num:
                    directions[num - 1] = p
                    new_array[nx][ny] = num
                    break
    return new_array


time = 0
while True:
    update_smell()
    array = move()
    time += 1

    check = True
    for i in range(n):
        for j in range(n):
            if array[i][j] > 1:
                check = False
    if check:
        print(time)
        break
    if time >= 1000:
        print(-1)
        break
