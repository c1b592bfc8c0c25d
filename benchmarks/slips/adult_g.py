class Shark:
    def __init__(self, no, y, x):
        self.no = no
        self.y = y
        self.x = x
        self.d = 0
        self.order = []
        self.alive = True

    def move(self):
        # 빈 칸 먼저, 없으면 내 냄새
        for want in (0, self.no):
            for nd in self.order[self.d]:
                ny, nx = self.y + dy[nd], self.x + dx[nd]
                if 0 <= ny < N and 0 <= nx < N and owner[ny][nx] == want:
                    self.y, self.x = ny, nx
                    self.d = nd
                    return


dy = [-1, 1, 0, 0]  # 상 하 좌 우
dx = [0, 0, -1, 1]

N, M, k = map(int, input().split())
owner = [[0] * N for _ in range(N)]
remain = [[0] * N for _ in range(N)]
sharks = []
for i in range(N):
    data = list(map(int, input().split()))
    for j in range(N):
        if data[j] > 0:
            sharks.append(Shark(data[j], i, j))
sharks.sort(key=lambda s: s.no)

heads = list(map(int, input().split()))
for s in sharks:
    s.d = heads[s.no - 1] - 1
    for _ in range(4):
        s.order.append([int(v) - 1 for v in input().split()])

left = M
t = 0
while left > 1 and t <= 1000:
    t += 1
    for s in sharks:
        if s.alive:
            owner[s.y][s.x] = s.no
            remain[s.y][s.x] = k

    used = [[False] * N for _ in range(N)]
    for s in sharks:
        if not s.alive:
            continue
        s.move()
        if used[s.y][s.x]:
            s.alive = False
            left -= 1
        used[s.y][s.x] = True

    for i in range(N):
        for j in range(N):
            if remain[i][j] > 0:
                remain[i][j] -= 1
                if remain[i][j] == 0:
                    owner[i][j] = 0

if t > 1000:
    print(-1)
else:
    print(t)
