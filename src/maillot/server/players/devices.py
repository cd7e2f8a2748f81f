"""A player's devices, and the links that add one."""

import sqlite3
import time
from typing import NamedTuple

from maillot.i18n import lazy
from maillot.server import tokens
from maillot.server.errors import Refusal
from maillot.server.storage.database import Database

# The first that a User-Agent holds: most browsers also give the names of those that they descend from.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "ChromeOS",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


class Device(NamedTuple):
    id: str
    player: str
    label: str
    added: float | None = None

    @property
    def handle(self) -> str:
        """Names it to its player's pages, which never see an id."""
        return tokens.hashed(self.id)[:16]


class Devices:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str) -> list[Device]:
        query = "SELECT id, player, label, added FROM devices WHERE player = ? ORDER BY added, id"
        return [Device(*row) for row in self._database.read(query, player)]

    async def new_link(self, asker: Device, expires: float) -> str:
        """Its key. It replaces the player's earlier link."""
        key = tokens.new_token()

        def write(database: sqlite3.Connection) -> None:
            enrol(database, asker)
            database.execute("DELETE FROM device_links WHERE expires < ?", (time.time(),))
            query = "REPLACE INTO device_links (player, key, expires) VALUES (?, ?, ?)"
            database.execute(query, (asker.player, tokens.hashed(key), expires))

        await self._database.commit(write)
        return key

    def inviter(self, key: str, device: str) -> str:
        """The player whose link this is, if that device may use it."""
        query = """SELECT player FROM device_links
            WHERE key = ?1 AND expires > ?2 AND coalesce(taken_by, ?3) = ?3"""
        for (player,) in self._database.read(query, tokens.hashed(key), time.time(), device):
            return str(player)
        raise _spent_link()

    async def remove(self, player: str, handle: str) -> None:
        """It goes on as a new player, with nothing. A link that it may have made is withdrawn."""
        devices = self.of(player)
        leaving = next((device for device in devices if device.handle == handle), None)
        if leaving is None:
            raise Refusal("not_found", lazy("That is not one of your devices."))

        def write(database: sqlite3.Connection) -> None:
            query = "SELECT 1 FROM devices WHERE player = ? AND id != ?"
            if not database.execute(query, (player, leaving.id)).fetchone():
                message = lazy("That is your only device. Without it you could not reach your games again.")
                raise Refusal("conflict", message)
            release(database, leaving.id)
            database.execute("DELETE FROM device_links WHERE player = ?", (player,))

        await self._database.commit(write)


def label_for(user_agent: str) -> str:
    """Such as "Safari · iPhone", or nothing."""
    found = (
        next((name for mark, name in marks.items() if mark in user_agent), "")
        for marks in (_BROWSERS, _SYSTEMS)
    )
    return " · ".join(filter(None, found))


def enrol(database: sqlite3.Connection, device: Device) -> None:
    query = """INSERT INTO devices (id, player, label, added) VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT (id) DO UPDATE SET label = ?3, added = coalesce(added, ?4)"""
    database.execute(query, (device.id, device.player, device.label, time.time()))


def take_link(database: sqlite3.Connection, key: str, device: str) -> None:
    """The same device may take it again, if a crash or a lost answer cut it short."""
    query = "UPDATE device_links SET taken_by = ?2 WHERE key = ?1 AND coalesce(taken_by, ?2) = ?2"
    if not database.execute(query, (tokens.hashed(key), device)).rowcount:
        raise _spent_link()


def release(database: sqlite3.Connection, device: str) -> None:
    """Its row stays: without one, a player's first device would be that player again."""
    query = "REPLACE INTO devices (id, player) VALUES (?, ?)"
    database.execute(query, (device, tokens.hashed(tokens.new_token())))


def _spent_link() -> Refusal:
    message = lazy("This link has been used or has expired. Make a new one on your other device.")
    return Refusal("forbidden", message)
