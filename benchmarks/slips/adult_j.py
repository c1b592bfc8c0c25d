dr = [0, -1, 1, 0, 0]
dc = [0, 0, 0, -1, 1]

N, M, K = map(int, input().split())
owner = [[0] * N for _ in range(N)]
expire = [[0] * N for _ in range(N)]  # 냄새가 사라지는 시각
loc = [None] * (M + 1)
for i in range(N):
    line = list(map(int, input().split()))
    for j in range(N):
        if line[j] > 0:
            loc[line[j]] = (i, j)
            owner[i][j] = line[j]
            expire[i][j] = K
look = [0] + list(map(int, input().split()))
table = [[]]
for _ in range(M):
    tmp = [[]]
    for _ in range(4):
        tmp.append(list(map(int, input().split())))
    table.append(tmp)

alive = [True] * (M + 1)
remain = M
t = 0
while remain > 1 and t < 1000:
    # 1. 이동
    for s in range(1, M + 1):
        if not alive[s]:
            continue
        r, c = loc[s]
        go = 0
        back = 0
        for d in table[s][look[s]]:
            nr = r + dr[d]
            nc = c + dc[d]
            if nr < 0 or nr >= N or nc < 0 or nc >= N:
                continue
            if expire[nr][nc] <= t:
                go = d
                break
            if owner[nr][nc] == s and back == 0:
                back = d
        if go == 0:
            go = back
        loc[s] = (r + dr[go], c + dc[go])
        look[s] = go
    t += 1
    # 2. 겹친 상어 쫓아내기
    for a in range(1, M):
        for b in range(a + 1, M + 1):
            if alive[a] and alive[b] and loc[a] == loc[b]:
                alive[b] = False
                remain -= 1
    # 3. 냄새 뿌리기
    for s in range(1, M + 1):
        if alive[s]:
            r, c = loc[s]
            owner[r][c] = s
            expire[r][c] = t + K

if remain == 1:
    print(t)
else:
    print(-1)
