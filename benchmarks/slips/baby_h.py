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


# 먹을 수 있는 물고기를 전부 찾기
def bfs(a, b, size):
    visited = [[-1] * n for _ in range(n)]
    visited[a][b] = 0
    q = deque()
    q.append((a, b))
    fish = []
    while q:
        x, y = q.popleft()
        for d in range(4):
            nx = x + dx[d]
            ny = y + dy[d]
            if 0 <= nx < n and 0 <= ny < n and visited[nx][ny] == -1:
                if graph[nx][ny] <= size:
                    visited[nx][ny] = visited[x][y] + 1
                    q.append((nx, ny))
                    if 0 < graph[nx][ny] < size:
                        fish.append((nx, ny, visited[nx][ny]))
    # 거리, 위, 왼쪽 순
    fish.sort(key=lambda f: (f[2], f[0], f[1]))
    return fish


shark = 2
cnt = 0
result = 0
while True:
    cand = bfs(sx, sy, shark)
    if len(cand) == 0:  # 엄마 상어 호출
        break
    fx, fy, dist = cand.pop(0)
    result += dist
    graph[fx][fy] = 0
    sx, sy = fx, fy
    cnt += 1
    if cnt == shark:
        shark += 1
        cnt = 0

print(result)
