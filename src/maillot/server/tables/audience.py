"""The browsers connected to a table, each with its own queue so that a slow one holds up nobody."""

import asyncio
from collections.abc import Callable, Collection, Iterable

from maillot.i18n import language, speaking
from maillot.server.errors import Refusal
from maillot.server.tables import outgoing
from maillot.server.tables.messages import SocketMessage, encode

LONGEST_QUEUE = 500
RECONNECT = 1012
SPECTATOR = ""
"""Stands for anybody who has no part in the game."""


class Watcher:
    def __init__(self, player: str) -> None:
        self.player = player
        self.language = language().code
        self.queue: asyncio.Queue[str | int] = asyncio.Queue()
        """Messages, and at last the code with which to close the socket."""
        self._dismissed = False

    def send(self, message: SocketMessage | str) -> None:
        if self.queue.qsize() >= LONGEST_QUEUE:
            self.dismiss(RECONNECT)  # a new snapshot will catch it up sooner
        if not self._dismissed:
            self.queue.put_nowait(message if isinstance(message, str) else encode(message))

    def warn(self, reason: Refusal) -> None:
        with speaking(self.language):
            self.send(outgoing.alarm(reason))

    def turn_away(self, reason: Refusal) -> None:
        self.warn(reason)
        self.dismiss(4000 + reason.status)

    def dismiss(self, code: int) -> None:
        if not self._dismissed:
            self._dismissed = True
            self.queue.put_nowait(code)


def broadcast(
    watchers: Iterable[Watcher], members: Collection[str], message_for: Callable[[str], SocketMessage]
) -> None:
    """Each member gets a message of their own. One in each language serves all the spectators."""
    texts: dict[tuple[str, str], str] = {}
    for watcher in watchers:
        player = watcher.player if watcher.player in members else SPECTATOR
        listener = player, watcher.language
        if listener not in texts:
            with speaking(watcher.language):
                texts[listener] = encode(message_for(player))
        watcher.send(texts[listener])
