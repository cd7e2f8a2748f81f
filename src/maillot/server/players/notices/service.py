"""Decides whether a player needs telling, and tells each of their devices."""

import asyncio
import logging

from maillot.server.address import Site
from maillot.server.errors import Refusal
from maillot.server.players.directory import Players
from maillot.server.players.notices.notice import Notice
from maillot.server.players.notices.open_pages import OpenPages
from maillot.server.players.notices.pusher import Pusher
from maillot.server.players.notices.subscriptions import SubscriptionStore
from maillot.server.storage.database import Database

log = logging.getLogger(__name__)

LOOKING_SECONDS = 20.0
"""How long a page on screen has to show that somebody is there."""


class Notices:
    def __init__(self, database: Database, players: Players, site: Site) -> None:
        self._players = players
        self._held: dict[tuple[str, str], asyncio.TimerHandle] = {}
        self.pages = OpenPages()
        self.subscriptions = SubscriptionStore(database)
        public_url = site.public_url or ""
        self.pusher = Pusher(self.subscriptions, public_url) if public_url.startswith("https://") else None
        players.holdings.append(self)

    def tell(self, player: str, title: str, body: str, url: str) -> None:
        """Returns at once and never raises. `title` and `body` are made by `lazy`; `url` is a page's path."""
        asyncio.get_running_loop().call_soon(self._consider, player, Notice(title, body, url))

    def seen(self, player: str, url: str) -> None:
        """Somebody is looking at the page, and needs no telling."""
        if held := self._held.pop((player, url), None):
            held.cancel()

    async def merge(self, player: str, into: str) -> None:
        """A subscription is a device's, and goes with it."""

    async def erase(self, player: str) -> None:
        await self.subscriptions.remove(self._players.devices_of(player))

    async def close(self) -> None:
        for held in self._held.values():
            held.cancel()
        if self.pusher:
            await self.pusher.close()

    def _consider(self, player: str, notice: Notice, may_hold: bool = True) -> None:
        """A page that is on screen may have nobody before it, so it only holds the notice back a while."""
        self.seen(player, notice.url)
        try:
            devices = self._players.devices_of(player)
            pages = self.pages.of(devices)
            if may_hold and (on_screen := [page for page in pages if page.showing == notice.url]):
                for page in on_screen:
                    page.send({"type": "looking", "url": notice.url})
                self._held[player, notice.url] = asyncio.get_running_loop().call_later(
                    LOOKING_SECONDS, self._consider, player, notice, False
                )
                return
            for page in pages:
                page.send({"type": "notice", **notice.worded(page.language)})
            if self.pusher:
                self.pusher.push(devices, notice)
        except Refusal as refusal:
            log.warning("A notice was not sent: %s", refusal.message)
