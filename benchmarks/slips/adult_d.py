from copy import deepcopy

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

N, M, K = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
head = [int(v) - 1 for v in input().split()]
rank = [[] for _ in range(M)]
for i in range(M * 4):
    rank[i // 4].append([int(v) - 1 for v in input().split()])

owner = deepcopy(arr)  # 누구 냄새인지
timer = [[0] * N for _ in range(N)]  # 남은 시간
shark = []
for i in range(N):
    for j in range(N):
        if arr[i][j]:
            timer[i][j] = K
            shark.append((arr[i][j], i, j))

sec = 0
while len(shark) > 1:
    sec += 1
    if sec > 1000:
        sec = -1
        break

    # 이동 (한 칸에 여러 마리 가능)
    cell = [[[] for _ in range(N)] for _ in range(N)]
    for no, x, y in shark:
        look = head[no - 1]
        moved = False
        for d in rank[no - 1][look]:
            nx, ny = x + dx[d], y + dy[d]
            if nx < 0 or ny < 0 or nx >= N or ny >= N:
                continue
            if owner[nx][ny] == 0:
                moved = True
                break
        if not moved:  # 빈 칸이 없으면 내 냄새로
            for d in rank[no - 1][look]:
                nx = x + dx[d]
                ny = y + dy[d]
                if 0 <= nx < N and 0 <= ny < N:
                    if owner[nx][ny] == no:
                        break
        head[no - 1] = d
        cell[nx][ny].append(no)

    # 냄새 1 감소
    for r in range(N):
        for c in range(N):
            if timer[r][c] > 0:
                timer[r][c] -= 1
                if timer[r][c] == 0:
                    owner[r][c] = 0

    # 제일 작은 번호만 남기고 냄새 뿌리기
    shark = []
    for x in range(N):
        for y in range(N):
            if cell[x][y]:
                cell[x][y].sort()
                win = cell[x][y][0]
                shark.append((win, x, y))
                owner[x][y] = win
                timer[x][y] = K

print(sec)
