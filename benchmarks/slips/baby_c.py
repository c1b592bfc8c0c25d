from collections import deque

INF = int(1e9)
n = int(input())
array = []
for _ in range(n):
    array.append(list(map(int, input().split())))

now_size = 2
now_x, now_y = 0, 0
ate = 0
total = 0

for i in range(n):
    for j in range(n):
        if array[i][j] == 9:
            now_x, now_y = i, j
array[now_x][now_y] = 0

dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]


# 모든 칸까지의 최단 거리 (-1이면 못 감)
def get_dist():
    dist = [[-1] * n for _ in range(n)]
    queue = deque([(now_x, now_y)])
    dist[now_x][now_y] = 0
    while queue:
        x, y = queue.popleft()
        for k in range(4):
            nx, ny = x + dx[k], y + dy[k]
            if nx >= 0 and nx < n and ny >= 0 and ny < n:
                if dist[nx][ny] == -1 and array[nx][ny] <= now_size:
                    dist[nx][ny] = dist[x][y] + 1
                    queue.append((nx, ny))
    return dist


# 가장 가까운 물고기 찾기
def find(dist):
    tx, ty = -1, -1
    min_dist = INF
    for r in range(n):
        for c in range(n):
            if dist[r][c] != -1 and 1 <= array[r][c] < now_size:
                if dist[r][c] < min_dist:
                    min_dist = dist[r][c]
                    tx, ty = r, c
    if min_dist == INF:
        return None
    return tx, ty, min_dist


def eat(x, y):
    global now_x, now_y, now_size, ate
    now_x, now_y = x, y
    array[x][y] = 0
    ate += 1
    if ate >= now_size:
        ate = 0
        now_size += 1


while True:
    value = find(get_dist())
    if value is None:
        print(total)
        break
    total += value[2]
    eat(value[0], value[1])
