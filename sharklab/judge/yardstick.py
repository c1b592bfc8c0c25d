"""Measures this computer's speed. It imports nothing of ours, so it also runs as a script."""

from time import perf_counter

SIDE, ROUNDS = 20, 1500
REFERENCE_SECONDS = 0.038  # in CPython on the reference computer, which docs/speed.md describes


def measure_slowness() -> float:
    """Time a fixed piece of work like a solution's, and compare that with the reference."""
    started = perf_counter()
    grid = [[0] * SIDE for _ in range(SIDE)]
    for _ in range(ROUNDS):
        for row in range(SIDE):
            for column in range(SIDE):
                grid[row][column] = (grid[row - 1][column] + row + column) % 7
    return (perf_counter() - started) / REFERENCE_SECONDS


if __name__ == "__main__":
    print(measure_slowness())
