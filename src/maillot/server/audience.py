"""The browsers connected to a table, each with its own queue so that a slow one holds up nobody."""

import asyncio
from collections.abc import Callable, Iterator

from pydantic_core import to_json

from maillot.engine.core.data import Data
from maillot.server import outgoing
from maillot.server.errors import Refusal

LONGEST_QUEUE = 500
RECONNECT = 1012


class Watcher:
    def __init__(self, browser: str) -> None:
        self.browser = browser
        self.queue: asyncio.Queue[str | int] = asyncio.Queue()
        """Messages, and at last the code with which to close the socket."""
        self._dismissed = False

    def send(self, message: Data) -> None:
        if self.queue.qsize() >= LONGEST_QUEUE:
            self.dismiss(RECONNECT)  # a new snapshot will catch it up sooner
        if not self._dismissed:
            self.queue.put_nowait(to_json(message).decode())

    def turn_away(self, reason: Refusal) -> None:
        self.send(outgoing.alarm(reason))
        self.dismiss(4000 + reason.status)

    def dismiss(self, code: int) -> None:
        if not self._dismissed:
            self._dismissed = True
            self.queue.put_nowait(code)


class Audience:
    def __init__(self) -> None:
        self.watchers: list[Watcher] = []

    def __iter__(self) -> Iterator[Watcher]:
        return iter(self.watchers)

    def browsers(self) -> set[str]:
        return {watcher.browser for watcher in self.watchers}

    def tell(self, message_for: Callable[[str], Data]) -> None:
        for watcher in self.watchers:
            watcher.send(message_for(watcher.browser))
