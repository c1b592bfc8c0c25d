import sys
input = sys.stdin.readline

delta = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


def solution():
    N, M, K = map(int, input().split())
    sharks = {}  # 번호: [r, c, 방향]
    for r in range(N):
        for c, v in enumerate(map(int, input().split())):
            if v:
                sharks[v] = [r, c, 0]
    for num, d in enumerate(map(int, input().split()), 1):
        sharks[num][2] = d
    prefer = {}
    for num in range(1, M + 1):
        for d in range(1, 5):
            prefer[num, d] = list(map(int, input().split()))

    scent = {}  # 좌표: [주인, 남은 시간]
    for num, (r, c, d) in sharks.items():
        scent[r, c] = [num, K]

    for sec in range(1, 1001):
        taken = {}
        for num in sorted(sharks):
            r, c, d = sharks[num]
            empty, mine = [], []
            for nd in prefer[num, d]:
                nr, nc = r + delta[nd][0], c + delta[nd][1]
                if not (0 <= nr < N and 0 <= nc < N):
                    continue
                if (nr, nc) not in scent:
                    empty.append([nr, nc, nd])
                elif scent[nr, nc][0] == num:
                    mine.append([nr, nc, nd])
            nxt = empty[0] if empty else mine[0]
            pos = (nxt[0], nxt[1])
            if pos in taken:  # 더 강한 상어가 먼저 와 있음
                del sharks[num]
                continue
            taken[pos] = num
            sharks[num] = nxt

        for pos in list(scent):
            scent[pos][1] -= 1
            if scent[pos][1] == 0:
                del scent[pos]
        for pos, num in taken.items():
            scent[pos] = [num, K]

        if len(sharks) == 1:
            return sec
    return -1


print(solution())
