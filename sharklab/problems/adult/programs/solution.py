DR = [0, -1, 1, 0, 0]  # @steps
DC = [0, 0, 0, -1, 1]  # @steps


def read_numbers() -> list[int]:
    return list(map(int, input().split()))


n, m, k = read_numbers()
sharks = range(1, m + 1)
row, col = [0] * (m + 1), [0] * (m + 1)  # @store
for r in range(n):
    for c, shark in enumerate(read_numbers()):
        if shark:
            row[shark], col[shark] = r, c
facing = [0, *read_numbers()]  # @store
priority = {}  # @store
for shark in sharks:
    priority[shark] = {d: read_numbers() for d in range(1, 5)}
alive = [shark > 0 for shark in range(m + 1)]  # @store
owner = [[0] * n for _ in range(n)]  # @store
timer = [[0] * n for _ in range(n)]  # @store


def leave_smell() -> None:
    for shark in sharks:
        if alive[shark]:
            owner[row[shark]][col[shark]] = shark
            timer[row[shark]][col[shark]] = k


def choose(shark: int) -> int:
    # @todo first-move
    for wanted in (0, shark):
        for d in priority[shark][facing[shark]]:
            nr, nc = row[shark] + DR[d], col[shark] + DC[d]
            if not (0 <= nr < n and 0 <= nc < n):
                continue
            if owner[nr][nc] == wanted:
                return d
    # @end
    return 0


# @from smells
def one_second() -> None:
    taken = [[False] * n for _ in range(n)]
    # @todo smells
    moves = {}  # @plan
    for shark in sharks:  # @plan
        if alive[shark]:
            moves[shark] = choose(shark)
    for shark, d in moves.items():  # @land
        facing[shark] = d
        row[shark] += DR[d]
        col[shark] += DC[d]
        if taken[row[shark]][col[shark]]:
            alive[shark] = False  # @drive_out
        taken[row[shark]][col[shark]] = True
    for r in range(n):  # @decrease_smell
        for c in range(n):
            if timer[r][c] > 1:
                timer[r][c] -= 1  # @fade
            else:  # @clear
                owner[r][c] = timer[r][c] = 0
    leave_smell()  # @mark
    # @end


# @end
# @divider
leave_smell()  # @store @loop
# @only first-move
# for shark in sharks:
#     d = choose(shark)
#     print(row[shark] + DR[d], col[shark] + DC[d], d)
# @end
# @only smells
# t = int(input())
# for _ in range(t):
#     one_second()
# for line in owner + timer:
#     print(*line)
# @end
# @only whole-run
answer = -1  # @loop
# @todo whole-run
for second in range(1, 1001):  # @loop
    one_second()  # @tick
    if alive.count(True) == 1:  # @stop
        answer = second
        break
# @end
print(answer)  # @finish
# @end
