import heapq

N = int(input())
sea = []
for r in range(N):
    row = list(map(int, input().split()))
    for c in range(N):
        if row[c] == 9:
            start = (r, c)
    sea.append(row)

sea[start[0]][start[1]] = 0
level = 2
exp = 0
time = 0

heap = [(0, start[0], start[1])]
seen = {start}

while heap:
    d, r, c = heapq.heappop(heap)

    # 먹을 수 있는 물고기면 먹고 여기서 다시 탐색
    if 0 < sea[r][c] < level:
        sea[r][c] = 0
        exp += 1
        if exp == level:
            level += 1
            exp = 0
        time += d
        d = 0
        heap = []
        seen = {(r, c)}

    for dr, dc in ((-1, 0), (0, -1), (0, 1), (1, 0)):
        nr, nc = r + dr, c + dc
        if nr < 0 or nr >= N or nc < 0 or nc >= N:
            continue
        if (nr, nc) in seen:
            continue
        if sea[nr][nc] > level:
            continue
        seen.add((nr, nc))
        heapq.heappush(heap, (d + 1, nr, nc))

print(time)
