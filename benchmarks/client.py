"""A learner as the server sees one: a websocket that speaks Streamlit's protocol."""

import asyncio
import json
import time
from contextlib import suppress
from random import Random
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from benchmarks.common import TYPICAL, varied
from sharklab.boards.board import B
from sharklab.player.showing import FOLDER
from sharklab.problem import Problem
from sharklab.problems.baby import BABY
from solvers.grid import exits
from tests.server import fetch


class WrongBoardError(Exception):
    """The page did not show this learner's own board."""


def socket_to(url: str) -> connect:
    address = f"{url.replace('http', 'ws', 1)}/_stcore/stream"
    return connect(
        address, origin=Origin(url), proxy=None, max_size=None, open_timeout=120, ping_interval=None
    )


async def replies(socket: ClientConnection, request: BackMsg) -> list[ForwardMsg]:
    """Ask for a run, and gather what the server sends until its script has finished."""
    await socket.send(request.SerializeToString())
    received: list[ForwardMsg] = []
    while not (received and received[-1].HasField("script_finished")):
        received.append(ForwardMsg.FromString(await socket.recv(decode=False)))
    return received


class Learner:
    def __init__(self, socket: ClientConnection, seed: int) -> None:
        self.socket, self.rng = socket, Random(seed)
        self.board = varied(TYPICAL.board, self.rng)
        self.query, self.inbox = "", ""
        self.snapshot: dict[str, Any] = {}

    async def open(self, problem: Problem[B], board: B) -> float:
        self.query = problem.address(board).partition("?")[2]
        return await self.rerun(problem, board, BackMsg())

    async def edit(self) -> float:
        """Type into one cell of the table."""
        cell = self.rng.choice([cell for cell in exits(self.board.n) if cell != self.board.start])
        value = (self.board.cells[cell[0]][cell[1]] + self.rng.randint(1, 6)) % 7
        self.board = BABY.draft_of(self.board).with_cells({cell: value}).board()
        edit = {"editor": "baby", "kind": "cell", "table": "grid", "cell": cell, "value": value}
        edits = [{**edit, "id": self.snapshot["done"] + 1}]
        state = json.dumps({"message": {"token": self.snapshot["token"], "edits": edits}})
        request = BackMsg()
        request.rerun_script.widget_states.widgets.add(id=self.inbox, json_value=state)
        return await self.rerun(BABY, self.board, request)

    async def download(self, url: str) -> bool:
        """Fetch the replay as the Save button does, and say whether it is of this board."""

        def fetch_replay() -> bool:
            folder = FOLDER.format(problem="baby", code=BABY.to_code(self.board), language="en")
            address = f"{url}/{folder}replay.html"
            with suppress(OSError), fetch(address) as reply:
                return BABY.to_text(self.board).encode() in reply.read()
            return False

        return await asyncio.to_thread(fetch_replay)

    async def rerun(self, problem: Problem[B], board: B, request: BackMsg) -> float:
        """The milliseconds until the script has finished."""
        request.rerun_script.page_name = problem.name
        request.rerun_script.query_string = self.query
        start, shown = time.perf_counter(), []
        for reply in await replies(self.socket, request):
            if reply.HasField("page_info_changed"):
                self.query = reply.page_info_changed.query_string
            widget = reply.delta.new_element.bidi_component
            data = json.loads(widget.json or "{}")
            if "snapshot" in data:
                self.inbox, self.snapshot = widget.id, data["snapshot"]
            elif "address" in data:
                shown.append(data["address"])
        taken = 1000 * (time.perf_counter() - start)
        if shown != [problem.address(board)]:
            raise WrongBoardError
        return taken
