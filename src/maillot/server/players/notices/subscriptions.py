"""Where each device's pushes go, and the key that signs them."""

import re
import sqlite3
from collections.abc import Callable, Collection
from typing import NamedTuple

from maillot.server.storage.database import Database

KNOWN_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)/[!-~]*"
)
"""Chrome's, Chromium's, Firefox's, Safari's and Edge's. The slash leaves no room for a port or a login."""


def is_known_service(endpoint: str) -> bool:
    return KNOWN_SERVICES.fullmatch(endpoint) is not None


class Subscription(NamedTuple):
    device: str
    endpoint: str
    p256dh: str
    auth: str
    language: str


class SubscriptionStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, devices: Collection[str]) -> list[Subscription]:
        query = f"SELECT * FROM push_subscriptions WHERE device IN ({', '.join('?' * len(devices))})"
        return [Subscription(*row) for row in self._database.read(query, *devices)]

    async def put(self, subscription: Subscription) -> None:
        """In place of the device's last, and of the same browser's under an earlier cookie."""
        if subscription not in self.of([subscription.device]):
            statement = "INSERT OR REPLACE INTO push_subscriptions VALUES (?, ?, ?, ?, ?)"
            await self._database.commit(lambda database: database.execute(statement, subscription))

    async def remove(self, devices: Collection[str]) -> None:
        statement = "DELETE FROM push_subscriptions WHERE device = ?"
        await self._database.commit(lambda database: database.executemany(statement, zip(devices)))

    async def expire(self, endpoint: str) -> None:
        """By its endpoint, for the device may have subscribed anew since."""
        statement = "DELETE FROM push_subscriptions WHERE endpoint = ?"
        await self._database.commit(lambda database: database.execute(statement, [endpoint]))

    async def key(self, make: Callable[[], str]) -> str:
        """The server's private key, which is made on first use."""

        def keep_new(database: sqlite3.Connection) -> None:
            database.execute("INSERT OR IGNORE INTO push_key VALUES (1, ?)", [make()])

        while not (rows := self._database.read("SELECT pem FROM push_key")):
            await self._database.commit(keep_new)
        return str(rows[0][0])
