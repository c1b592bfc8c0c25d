"""A whole class on one server, as real websocket clients on loopback."""

import asyncio
import time
from collections.abc import Iterator
from statistics import median

from benchmarks.client import Learner, socket_to
from benchmarks.common import p95, spread, varied, worst
from sharklab.problems.baby import BABY
from sharklab.shell.server import allow_more_open_files
from tests.server import running_app

JOINING_SECONDS, LESSON_SECONDS, LONGEST_SECONDS = 10, 90, 300
WORST_EVERY = 20
DOWNLOAD_EVERY = 50
SOLO_EDITS = 400
WORST = worst()


async def turn(learner: Learner, number: int) -> float:
    """A worst board arrives by its link, and the next turn goes back to the learner's own."""
    if number % WORST_EVERY == 0:
        _, problem, board = learner.rng.choice(WORST)
        return await learner.open(problem, varied(board, learner.rng))
    if number % WORST_EVERY == 1:
        return await learner.open(BABY, learner.board)
    return await learner.edit()


async def alone(url: str) -> list[float]:
    async with socket_to(url) as socket:
        learner, waits = Learner(socket, seed=0), []
        for number in range(1, SOLO_EDITS + 1):
            waits.append(await turn(learner, number))
            await asyncio.sleep(0.1)
        return waits


async def attend(url: str, seat: int, size: int, waits: list[float], saved: list[bool]) -> None:
    ending = time.monotonic() + LESSON_SECONDS
    await asyncio.sleep(JOINING_SECONDS * seat / size)
    async with asyncio.timeout(LONGEST_SECONDS), socket_to(url) as socket:
        learner, number = Learner(socket, seed=1000 * size + seat), seat
        await learner.open(BABY, learner.board)
        while await asyncio.sleep(learner.rng.uniform(5, 10), time.monotonic() < ending):
            number += 1
            waits.append(await turn(learner, number))
            if number % DOWNLOAD_EVERY == 0:
                saved.append(await learner.download(url))


async def lesson(url: str, size: int) -> tuple[list[float], list[bool], list[BaseException]]:
    waits: list[float] = []
    saved: list[bool] = []
    seats = (attend(url, seat, size, waits, saved) for seat in range(size))
    return waits, saved, list(filter(None, await asyncio.gather(*seats, return_exceptions=True)))


def measure() -> Iterator[str]:
    allow_more_open_files()
    with running_app() as (url, _):
        base = asyncio.run(alone(url))
        yield f"one learner, {len(base)} edits: {spread(base)}"
        for size in (100, 300):
            waits, saved, errors = asyncio.run(lesson(url, size))
            ratios = f"{median(waits) / median(base):.1f}× and {p95(waits) / p95(base):.1f}×"
            yield f"{size} learners, {len(waits)} edits: {spread(waits)}, {ratios}"
            yield f"  replays downloaded whole: {sum(saved)} of {len(saved)}"
            yield f"  errors: {errors}"
