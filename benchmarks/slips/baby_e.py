import sys
from collections import deque
input = sys.stdin.readline

n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

for i in range(n):
    for j in range(n):
        if graph[i][j] == 9:
            sx, sy = i, j
            graph[i][j] = 0


def bfs(a, b, size):
    distance = [[0] * n for _ in range(n)]
    visited = [[False] * n for _ in range(n)]
    q = deque()
    q.append((a, b))
    visited[a][b] = True
    temp = []
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and not visited[nx][ny]:
                if graph[nx][ny] <= size:
                    q.append((nx, ny))
                    visited[nx][ny] = True
                    distance[nx][ny] = distance[x][y] + 1
                    if graph[nx][ny] < size and graph[nx][ny] != 0:
                        temp.append((nx, ny, distance[nx][ny]))
    # 거리, 위, 왼쪽 순서
    return sorted(temp, key=lambda t: (t[2], t[0], t[1]))


shark = 2
cnt = 0
result = 0
while True:
    fishes = bfs(sx, sy, shark)
    if len(fishes) == 0:
        break
    fx, fy, dist = fishes[0]
    result += dist
    graph[fx][fy] = 0
    sx, sy = fx, fy
    cnt += 1
    if cnt == shark:
        shark += 1
        cnt = 0

print(result)
