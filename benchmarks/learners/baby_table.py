# 아기 상어: 거리표를 만들고 전부 훑는다
import sys
from collections import deque

input = sys.stdin.readline
INF = 10**9
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 0, 0, 1]
dy = [0, -1, 1, 0]
size, eaten, total = 2, 0, 0
for i in range(n):
    for j in range(n):
        if sea[i][j] == 9:
            sx, sy = i, j
            sea[i][j] = 0


def bfs():
    dist = [[INF] * n for _ in range(n)]
    dist[sx][sy] = 0
    q = deque([(sx, sy)])
    while q:
        x, y = q.popleft()
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < n and 0 <= ny < n and dist[nx][ny] == INF and sea[nx][ny] <= size:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    return dist


while True:
    dist = bfs()
    fish = [(dist[i][j], i, j) for i in range(n) for j in range(n) if 0 < sea[i][j] < size]
    near = [f for f in fish if f[0] < INF]
    if not near:
        print(total)
        exit(0)
    d, x, y = min(near)
    total += d
    sea[x][y] = 0
    sx, sy = x, y
    eaten += 1
    if eaten == size:
        size += 1
        eaten = 0
