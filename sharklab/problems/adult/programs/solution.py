DR = [0, -1, 1, 0, 0]  # @steps
DC = [0, 0, 0, -1, 1]  # @steps


def read_numbers() -> list[int]:
    return list(map(int, input().split()))


n, m, k = read_numbers()
grid = [read_numbers() for _ in range(n)]  # @store
direction = dict(enumerate(read_numbers(), 1))  # @store
priority = {  # @store
    shark: {facing: read_numbers() for facing in (1, 2, 3, 4)}
    for shark in range(1, m + 1)
}
alive = set(range(1, m + 1))  # @store
smell = [[(0, 0)] * n for _ in range(n)]  # @store


def choose(shark: int, r: int, c: int) -> int:
    for wanted in (0, shark):
        for d in priority[shark][direction[shark]]:
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < n):
                continue
            if smell[nr][nc][0] == wanted:
                return d
    raise AssertionError("a shark can always go back")


def move() -> list[list[int]]:
    moves = []  # @plan
    for r in range(n):  # @plan
        for c in range(n):
            if shark := grid[r][c]:
                d = choose(shark, r, c)
                moves.append((shark, d, r + DR[d], c + DC[d]))

    new_grid = [[0] * n for _ in range(n)]  # @land
    for shark, d, r, c in sorted(moves):  # @land
        direction[shark] = d
        if new_grid[r][c] == 0:
            new_grid[r][c] = shark
        else:  # @drive_out
            alive.remove(shark)
    return new_grid


def decrease_smell() -> None:
    for r in range(n):
        for c in range(n):
            owner, timer = smell[r][c]
            if timer > 1:
                smell[r][c] = (owner, timer - 1)  # @fade
            else:  # @clear
                smell[r][c] = (0, 0)


def leave_smell() -> None:
    for r in range(n):
        for c in range(n):
            if grid[r][c]:
                smell[r][c] = (grid[r][c], k)


def check_shark() -> bool:
    return alive == {1}


leave_smell()  # @store @loop
for second in range(1, 1001):  # @loop
    grid = move()  # @tick
    decrease_smell()  # @tick
    leave_smell()  # @tick
    if check_shark():  # @stop
        print(second)
        break
else:
    print(-1)  # @give_up
