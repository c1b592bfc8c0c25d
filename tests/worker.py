"""The workbench's worker, with no browser."""

import json
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context

from sharklab.player.payloads import bare_heatmap
from sharklab.problems import PROBLEMS
from sharklab.workbench import worker


def reply_to(request):
    return worker.check(request, lambda _: None, PROBLEMS)


@contextmanager
def started(folder):
    """Yields a function that asks another process, as a run takes over its streams and folder."""
    with ProcessPoolExecutor(1, get_context("spawn"), os.chdir, (folder,)) as pool:

        def ask_for(task, problem, source, **more):
            request = {"task": task, "problem": problem, "source": source, "figure": bare_heatmap()}
            request |= {"last": {}, "gist": None, **more}
            return json.loads(pool.submit(reply_to, json.dumps(request)).result())

        yield ask_for
