"""The workbench's worker, with no browser."""

import json
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context

from sharklab.judge.in_page import answer
from sharklab.player.payloads import bare_heatmap


def reply_to(request):
    return answer(request, lambda _: None)


@contextmanager
def started(folder):
    """Yields a function that asks another process, as a run takes over its streams and folder."""
    with ProcessPoolExecutor(1, get_context("spawn"), os.chdir, (folder,)) as pool:

        def ask_for(task, problem, source, **more):
            request = {"task": task, "problem": problem, "source": source, "figure": bare_heatmap()}
            room = "course" if more.get("stage") else "workbench"
            request |= {
                "module": f"sharklab.{room}.worker",
                "last": {},
                "fingerprint": None,
                **more,
            }
            return json.loads(pool.submit(reply_to, json.dumps(request)).result())

        yield ask_for
