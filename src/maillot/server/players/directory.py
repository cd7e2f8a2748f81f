"""Who is who: a cookie is a device, and a device belongs to a player. Neither id ever leaves the server."""

import sqlite3
from collections.abc import Mapping
from typing import Protocol

from maillot.server.players.profile import Profile
from maillot.server.storage.database import Database


class Holdings(Protocol):
    """A feature that keeps things under a player's id. After a crash either call may come again."""

    async def merge(self, player: str, into: str) -> None:
        """Two players turn out to be one person. What was the first's becomes the second's."""

    async def erase(self, player: str) -> None:
        """Forget the player, whose devices and profile can still be read."""


class Players:
    def __init__(self, database: Database) -> None:
        self.holdings: list[Holdings] = []
        self._database = database

    def player_of(self, device: str) -> str:
        rows = self._database.read("SELECT player FROM devices WHERE id = ?", device)
        return rows[0][0] if rows else device

    def devices_of(self, player: str) -> list[str]:
        rows = self._database.read("SELECT id FROM devices WHERE player = ? ORDER BY added, id", player)
        return [device for (device,) in rows] or ([player] if self.player_of(player) == player else [])

    def profile(self, player: str) -> Profile:
        rows = self._database.read("SELECT profile FROM profiles WHERE player = ?", player)
        return Profile.model_validate_json(rows[0][0]) if rows else Profile()

    async def change_profile(self, player: str, changes: Mapping[str, object]) -> Profile:
        """Only the given fields, so that two devices changing different ones both have their way."""

        def write(database: sqlite3.Connection) -> Profile:
            return write_profile(database, player, read_profile(database, player).model_copy(update=changes))

        return await self._database.commit(write)


def read_profile(database: sqlite3.Connection, player: str) -> Profile:
    row = database.execute("SELECT profile FROM profiles WHERE player = ?", (player,)).fetchone()
    return Profile.model_validate_json(row[0]) if row else Profile()


def write_profile(database: sqlite3.Connection, player: str, profile: Profile) -> Profile:
    query = "REPLACE INTO profiles (player, profile) VALUES (?, ?)"
    database.execute(query, (player, profile.model_dump_json()))
    return profile
