"""The browsers connected to a table, each with its own queue so that a slow one holds up nobody."""

import asyncio
from collections.abc import Callable, Collection, Iterable

from pydantic_core import to_json

from maillot.engine.core.data import Data
from maillot.server.errors import Refusal
from maillot.server.tables import outgoing

LONGEST_QUEUE = 500
RECONNECT = 1012
SPECTATOR = ""
"""Stands for any browser that has no part in the game."""


class Watcher:
    def __init__(self, browser: str) -> None:
        self.browser = browser
        self.queue: asyncio.Queue[str | int] = asyncio.Queue()
        """Messages, and at last the code with which to close the socket."""
        self._dismissed = False

    def send(self, message: Data | str) -> None:
        if self.queue.qsize() >= LONGEST_QUEUE:
            self.dismiss(RECONNECT)  # a new snapshot will catch it up sooner
        if not self._dismissed:
            self.queue.put_nowait(message if isinstance(message, str) else to_json(message).decode())

    def turn_away(self, reason: Refusal) -> None:
        self.send(outgoing.alarm(reason))
        self.dismiss(4000 + reason.status)

    def dismiss(self, code: int) -> None:
        if not self._dismissed:
            self._dismissed = True
            self.queue.put_nowait(code)


def broadcast(
    watchers: Iterable[Watcher], members: Collection[str], message_for: Callable[[str], Data]
) -> None:
    """Each member gets a message of their own. One serves all the spectators, however many they are."""
    texts: dict[str, str] = {}
    for watcher in watchers:
        browser = watcher.browser if watcher.browser in members else SPECTATOR
        if browser not in texts:
            texts[browser] = to_json(message_for(browser)).decode()
        watcher.send(texts[browser])
