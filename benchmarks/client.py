"""A learner as the server sees one: a websocket that speaks Streamlit's protocol."""

import json
import time
from random import Random
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from benchmarks.common import TYPICAL, varied
from sharklab.boards.drafts import draft_of
from sharklab.problems import BABY, AnyProblem
from solvers.grid import Cell, exits


class WrongBoardError(Exception):
    """The page did not show this learner's own board."""


def socket_to(url: str) -> connect:
    address = f"{url.replace('http', 'ws', 1)}/_stcore/stream"
    return connect(
        address, origin=Origin(url), proxy=None, max_size=None, open_timeout=120, ping_interval=None
    )


class Learner:
    def __init__(self, socket: ClientConnection, seed: int) -> None:
        self.socket, self.rng = socket, Random(seed)
        self.board = varied(TYPICAL.board, self.rng)
        self.editor, self.query = "", ""
        self.edits: dict[Cell, int] = {}

    async def open(self, problem: AnyProblem, board: Any) -> float:
        self.edits, self.query = {}, problem.address(board).partition("?")[2]
        return await self.rerun(problem, board, BackMsg())

    async def edit(self) -> float:
        """Types into one cell of the data editor."""
        cell = self.rng.choice([cell for cell in exits(self.board.n) if cell != self.board.start])
        self.edits[cell] = (self.board.cells[cell[0]][cell[1]] + self.rng.randint(1, 6)) % 7
        self.board = draft_of(self.board).with_cells(self.edits).board()
        rows: dict[int, dict[int, int]] = {}
        for (row, column), value in self.edits.items():
            rows.setdefault(row, {})[column] = value
        state = json.dumps({"edited_rows": rows, "added_rows": [], "deleted_rows": []})
        request = BackMsg()
        request.rerun_script.widget_states.widgets.add(id=self.editor, string_value=state)
        return await self.rerun(BABY, self.board, request)

    async def rerun(self, problem: AnyProblem, board: Any, request: BackMsg) -> float:
        """The milliseconds until the script has finished."""
        request.rerun_script.page_name = problem.name
        request.rerun_script.query_string = self.query
        start, shown, reply = time.perf_counter(), [], ForwardMsg()
        await self.socket.send(request.SerializeToString())
        while not reply.HasField("script_finished"):
            reply = ForwardMsg.FromString(await self.socket.recv(decode=False))
            element = reply.delta.new_element
            if element.HasField("dataframe"):
                self.editor = element.dataframe.id
            elif element.HasField("bidi_component"):
                shown.append(element.bidi_component.json)
            elif reply.HasField("page_info_changed"):
                self.query = reply.page_info_changed.query_string
        taken = 1000 * (time.perf_counter() - start)
        if [json.loads(data)["address"] for data in shown] != [problem.address(board)]:
            raise WrongBoardError
        return taken
