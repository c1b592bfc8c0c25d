"""The answers that a learner types. They are copied into the address, to outlive a reload."""

import re
from collections.abc import Sequence

import streamlit as st

from sharklab.shell import address, state

BIGGEST_ANSWER = 10**12
# In the address, 14 is `n14`, an empty field is `e`, and a crash or a hang is `x`.
_ANSWER = re.compile(r"n(-?\d{1,13})|e|x")


class TypedAnswers:
    """`count` fields, whose answers are kept in the address under the name `parameter`."""

    def __init__(self, parameter: str, count: int) -> None:
        self.parameter, self.count = parameter, count
        found = _ANSWER.finditer(address.parameters().get(parameter, ""))
        self.in_address: Sequence[str] = [each[0] for each in found] + ["e"] * count

    def number(self, at: int, label: str) -> int | None:
        kept = self.in_address[at]
        key = self._key("got", at)
        state.kept(key, lambda: int(kept[1:]) if kept[0] == "n" else None)
        return st.number_input(
            label,
            -BIGGEST_ANSWER,
            BIGGEST_ANSWER,
            None,
            step=1,
            key=key,
            on_change=self._write,
            persist_state="session",
        )

    def failed(self, at: int, label: str) -> bool:
        """Show the box to tick for a program that gave no answer."""
        key = self._key("failed", at)
        state.kept(key, lambda: self.in_address[at] == "x")
        return st.checkbox(label, key=key, on_change=self._write, persist_state="session")

    def _key(self, field: str, at: int) -> str:
        return f"{self.parameter}-{field}-{at}"

    def _write(self) -> None:
        address.update({self.parameter: "".join(map(self._written, range(self.count)))})

    def _written(self, at: int) -> str:
        got = state.get(self._key("got", at))
        if state.get(self._key("failed", at)):
            return "x"
        return "e" if got is None else f"n{got}"
