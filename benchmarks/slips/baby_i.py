import heapq

DIRS = ((-1, 0), (0, -1), (0, 1), (1, 0))


class Shark:
    def __init__(self, r, c):
        self.r = r
        self.c = c
        self.size = 2
        self.exp = 0

    def eat(self):
        self.exp += 1
        if self.exp >= self.size:
            self.exp -= self.size
            self.size += 1


def out_of_range(r, c):
    return r < 0 or r >= N or c < 0 or c >= N


def hunt(baby):
    pq = [(0, baby.r, baby.c)]
    seen = {(baby.r, baby.c)}
    while pq:
        t, r, c = heapq.heappop(pq)
        if sea[r][c] != 0 and sea[r][c] < baby.size:
            sea[r][c] = 0
            baby.r, baby.c = r, c
            return t
        for dr, dc in DIRS:
            nr, nc = r + dr, c + dc
            if out_of_range(nr, nc) or (nr, nc) in seen:
                continue
            if sea[nr][nc] > baby.size:  # 큰 물고기는 못 지나감
                continue
            seen.add((nr, nc))
            heapq.heappush(pq, (t + 1, nr, nc))
    return -1


N = int(input())
sea = []
for i in range(N):
    row = list(map(int, input().split()))
    if 9 in row:
        j = row.index(9)
        baby = Shark(i, j)
        row[j] = 0
    sea.append(row)

answer = 0
while True:
    spent = hunt(baby)
    if spent == -1:
        break
    answer += spent
    baby.eat()
print(answer)
