"""The address and the editor, when the browser is behind the server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from streamlit.proto.BackMsg_pb2 import BackMsg

from benchmarks.client import Learner, socket_to
from sharklab.problems.baby import BABY


def after_an_edit(app_url, act):
    """Run `act(learner, old_board)` once the learner has opened a board and typed into it."""

    async def session():
        async with socket_to(app_url) as socket:
            learner = Learner(socket, seed=1)
            old = learner.board
            await learner.open(BABY, old)
            await learner.edit()
            await act(learner, old)
            return learner

    # On a thread of its own, since Playwright keeps an event loop running on this one.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, session()).result()


def old_query(board, more=""):
    return f"{more}baby={BABY.to_code(board)}"


def test_an_address_that_lags_behind_undoes_no_edit(app_url):
    async def click_before_the_reply(learner, old):
        learner.query = old_query(old, "amp;embed=true&")
        await learner.rerun(BABY, learner.board, BackMsg())

    learner = after_an_edit(app_url, click_before_the_reply)
    assert learner.query == old_query(learner.board)


def test_back_returns_to_the_board_before_the_edit(app_url):
    async def go_back(learner, old):
        request = BackMsg()
        request.rerun_script.is_history_navigation = True
        learner.query, learner.board = old_query(old), old
        await learner.rerun(BABY, old, request)

    learner = after_an_edit(app_url, go_back)
    assert learner.snapshot["editors"]["baby"]["code"] == BABY.to_code(learner.board)
