from collections import deque
INF = int(1e9)

n = int(input())
arr = []
for _ in range(n):
    arr.append(list(map(int, input().split())))

dy = [-1, 0, 1, 0]
dx = [0, 1, 0, -1]
now_size = 2
now_y, now_x = 0, 0
fish_cnt = 0
for i in range(n):
    for j in range(n):
        if arr[i][j] == 9:
            now_y, now_x = i, j
        elif arr[i][j] > 0:
            fish_cnt += 1
arr[now_y][now_x] = 0

# 모든 칸까지의 최단 거리 테이블
def get_dist():
    dist = [[INF] * n for _ in range(n)]
    queue = deque([(now_y, now_x)])
    dist[now_y][now_x] = 0
    while queue:
        y, x = queue.popleft()
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if ny < 0 or nx < 0 or ny >= n or nx >= n:
                continue
            if dist[ny][nx] == INF and arr[ny][nx] <= now_size:
                dist[ny][nx] = dist[y][x] + 1
                queue.append((ny, nx))
    return dist

# 가장 가까운 물고기
def find(dist):
    target = None
    min_dist = INF
    for r in range(n):
        for c in range(n):
            if 1 <= arr[r][c] < now_size:
                if dist[r][c] < min_dist:
                    min_dist = dist[r][c]
                    target = (r, c)
    return target, min_dist

def eat(pos):
    global now_y, now_x, now_size, ate
    now_y, now_x = pos
    arr[now_y][now_x] = 0
    ate += 1
    if ate == now_size:
        ate = 0
        now_size += 1

time = 0
ate = 0
while fish_cnt > 0:
    pos, d = find(get_dist())
    if pos is None:
        break
    time += d
    eat(pos)
    fish_cnt -= 1
print(time)
