import sys

input = sys.stdin.readline

N, M, K = map(int, input().split())
delta = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}

sharks = {}  # 번호: [r, c, 방향]
for r in range(N):
    line = list(map(int, input().split()))
    for c in range(N):
        if line[c]:
            sharks[line[c]] = [r, c, 0]

for idx, d in enumerate(map(int, input().split()), 1):
    sharks[idx][2] = d

prefer = {}
for s in range(1, M + 1):
    for d in range(1, 5):
        prefer[(s, d)] = list(map(int, input().split()))

scent = {}  # (r, c): [번호, 남은 시간]
for s, (r, c, d) in sharks.items():
    scent[(r, c)] = [s, K]

ans = -1
for t in range(1, 1001):
    taken = set()
    # 번호 작은 상어부터 이동
    for s in sorted(sharks):
        r, c, d = sharks[s]
        empty = []
        mine = []
        for nd in prefer[(s, d)]:
            nr = r + delta[nd][0]
            nc = c + delta[nd][1]
            if not (0 <= nr < N and 0 <= nc < N):
                continue
            if (nr, nc) not in scent:
                empty.append([nr, nc, nd])
            elif scent[(nr, nc)][0] == s:
                mine.append([nr, nc, nd])
        go = empty[0] if empty else mine[0]
        if (go[0], go[1]) in taken:  # 쫓겨남
            del sharks[s]
            continue
        taken.add((go[0], go[1]))
        sharks[s] = go

    # 냄새 감소
    for pos in list(scent):
        scent[pos][1] -= 1
        if scent[pos][1] == 0:
            del scent[pos]

    # 냄새 뿌리기
    for s in sharks:
        x, y, _ = sharks[s]
        scent[(x, y)] = [s, K]

    if len(sharks) == 1:
        ans = t
        break

print(ans)
