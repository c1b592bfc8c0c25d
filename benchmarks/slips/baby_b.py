# 16236 아기 상어 (우선순위 큐)
import heapq

N = int(input())
sea = []
pq = []
for r in range(N):
    row = list(map(int, input().split()))
    if 9 in row:
        c = row.index(9)
        heapq.heappush(pq, (0, r, c))
        row[c] = 0
    sea.append(row)

move = [(-1, 0), (0, -1), (0, 1), (1, 0)]
shark = 2
eat = 0
time = 0
check = [[0] * N for _ in range(N)]

while pq:
    d, r, c = heapq.heappop(pq)
    if check[r][c]:
        continue
    check[r][c] = 1

    if sea[r][c] != 0 and sea[r][c] < shark:
        sea[r][c] = 0
        eat += 1
        if eat == shark:
            shark += 1
            eat = 0
        time += d
        # 먹은 자리에서 다시 시작
        d = 0
        pq = []
        check = [[0 for _ in range(N)] for _ in range(N)]

    for dr, dc in move:
        nr, nc = r + dr, c + dc
        if nr < 0 or nr >= N or nc < 0 or nc >= N:
            continue
        if sea[nr][nc] > shark:  # 못 지나감
            continue
        heapq.heappush(pq, (d + 1, nr, nc))

print(time)
