import sys
input = sys.stdin.readline

DIR = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


def next_pos(num, r, c, d):
    mine = []
    for nd in prefer[num][d]:
        nr = r + DIR[nd][0]
        nc = c + DIR[nd][1]
        if nr < 0 or nc < 0 or nr >= N or nc >= N:
            continue
        if (nr, nc) not in scent:
            return nr, nc, nd
        if scent[(nr, nc)][0] == num:
            mine.append((nr, nc, nd))
    return mine[0]


def solution():
    for sec in range(1, 1001):
        taken = {}
        for num in sorted(sharks):
            r, c, d = sharks[num]
            nr, nc, nd = next_pos(num, r, c, d)
            if (nr, nc) in taken:  # 작은 번호가 먼저 와 있음
                del sharks[num]
            else:
                taken[(nr, nc)] = num
                sharks[num] = [nr, nc, nd]

        for pos in list(scent):
            scent[pos][1] -= 1
            if scent[pos][1] == 0:
                del scent[pos]

        for pos, num in taken.items():
            scent[pos] = [num, K]

        if len(sharks) == 1:
            return sec
    return -1


N, M, K = map(int, input().split())
sharks = {}
scent = {}
for i in range(N):
    line = list(map(int, input().split()))
    for j in range(N):
        if line[j]:
            sharks[line[j]] = [i, j, 0]
            scent[(i, j)] = [line[j], K]

first = list(map(int, input().split()))
for i in range(M):
    sharks[i + 1][2] = first[i]

prefer = {}
for i in range(1, M + 1):
    prefer[i] = {}
    for j in range(1, 5):
        prefer[i][j] = list(map(int, input().split()))

print(solution())
