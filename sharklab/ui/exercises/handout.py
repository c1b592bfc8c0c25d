"""Links for a teacher to hand out. Only the browser knows the address that they start with."""

from collections.abc import Mapping

from sharklab.shell import widgets


def show(key: str, label: str, copy: str, links: Mapping[str, str]) -> None:
    """Show links in a box to copy. `links` gives each relative address the words before it."""
    lines = [{"address": address, "words": words} for address, words in links.items()]
    widgets.show("handout", key, None, label=label, copy=copy, lines=lines)
