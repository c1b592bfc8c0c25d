import sys

dr = [0, -1, 1, 0, 0]
dc = [0, 0, 0, -1, 1]


def read():
    return list(map(int, sys.stdin.readline().split()))


def in_range(r, c):
    return 0 <= r < n and 0 <= c < n


def next_dir(i, now):
    r, c = pos[i]
    back = 0
    for d in table[i][face[i]]:
        nr, nc = r + dr[d], c + dc[d]
        if not in_range(nr, nc):
            continue
        if now - stamp[nr][nc] > k:  # 냄새가 이미 사라진 칸
            return d
        if who[nr][nc] == i and back == 0:
            back = d
    return back


def simulate():
    left = m
    now = 0
    while now < 1000:
        now += 1
        # 1. 방향부터 전부 정한다
        for i in range(1, m + 1):
            if alive[i]:
                face[i] = next_dir(i, now)
        # 2. 이동하면서 시각을 찍는다
        for num in range(1, m + 1):
            if not alive[num]:
                continue
            r = pos[num][0] + dr[face[num]]
            c = pos[num][1] + dc[face[num]]
            if stamp[r][c] == now:  # 더 센 상어가 먼저 왔다
                alive[num] = False
                left -= 1
            else:
                pos[num] = (r, c)
                stamp[r][c] = now
                who[r][c] = num
        if left == 1:
            return now
    return -1


n, m, k = read()
pos = [None] * (m + 1)
alive = [True] * (m + 1)
who = [[0] * n for _ in range(n)]
stamp = [[-10000] * n for _ in range(n)]  # 냄새를 뿌린 시각
for a in range(n):
    data = read()
    for b in range(n):
        if data[b] > 0:
            pos[data[b]] = (a, b)
            who[a][b] = data[b]
            stamp[a][b] = 0

face = [0] + read()
table = [[[] for _ in range(5)] for _ in range(m + 1)]
for a in range(1, m + 1):
    for b in range(1, 5):
        table[a][b] = read()

print(simulate())
