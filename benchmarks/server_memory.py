"""The server's memory over many boards, and learners who come and go. It reads Linux's /proc."""

import asyncio
import re
from collections.abc import Iterator
from pathlib import Path

from benchmarks.classroom import turn
from benchmarks.client import Learner, socket_to
from tests.server import running_app

ROUNDS, LEARNERS, EDITS = 10, 25, 20


async def come_and_go(url: str, seeds: range) -> None:
    for seed in seeds:
        async with socket_to(url) as socket:
            learner = Learner(socket, seed)
            for number in range(1, EDITS + 1):
                await turn(learner, number)


def measure() -> Iterator[str]:
    with running_app() as (url, server):
        for done in range(LEARNERS, ROUNDS * LEARNERS + 1, LEARNERS):
            asyncio.run(come_and_go(url, range(done - LEARNERS, done)))
            status = Path(f"/proc/{server.pid}/status").read_text()
            resident = int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1000
            yield f"{done} learners, {done * EDITS} boards: {resident:.0f} MB"
