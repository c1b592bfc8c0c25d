import sys
from collections import deque

input = sys.stdin.readline

n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

# 상어 위치 찾기
for i in range(n):
    for j in range(n):
        if graph[i][j] == 9:
            sx, sy = i, j
            graph[i][j] = 0


def bfs(a, b, size):
    visited = [[False] * n for _ in range(n)]
    visited[a][b] = True
    q = deque()
    q.append((a, b, 0))
    fish = []
    while q:
        x, y, d = q.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and not visited[nx][ny]:
                if graph[nx][ny] <= size:
                    visited[nx][ny] = True
                    q.append((nx, ny, d + 1))
                    # 먹을 수 있는 물고기
                    if 0 < graph[nx][ny] < size:
                        fish.append((nx, ny, d + 1))
    # 거리, 위, 왼쪽 순
    fish.sort(key=lambda f: (f[2], f[0], f[1]))
    return fish


size = 2
cnt = 0
answer = 0
while True:
    result = bfs(sx, sy, size)
    if len(result) == 0:  # 엄마 상어 호출
        break
    fx, fy, dist = result[0]
    answer += dist
    graph[fx][fy] = 0
    sx, sy = fx, fy
    cnt += 1
    if cnt == size:
        size += 1
        cnt = 0

print(answer)
