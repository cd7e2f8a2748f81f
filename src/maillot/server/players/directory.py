"""Who is who: a cookie is a device, and a device belongs to a player. Neither id ever leaves the server."""

import sqlite3
from collections.abc import Mapping
from typing import Protocol

from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.players.devices import Device, Devices, enrol, release, take_link
from maillot.server.players.honours import Honours
from maillot.server.players.library import Library
from maillot.server.players.profile import Profile, change_profile, fill_profile, read_profile
from maillot.server.players.quotas import Quotas
from maillot.server.players.shelves import Shelves, check_room
from maillot.server.storage.database import Database


class Holdings(Protocol):
    """A feature that keeps things under a player's id. After a crash either call may come again."""

    async def merge(self, player: str, into: str) -> None:
        """Two players turn out to be one person. What was the first's becomes the second's."""

    async def erase(self, player: str) -> None:
        """Forget the player, whose devices and profile can still be read."""


class Players:
    def __init__(self, database: Database) -> None:
        self.quotas = Quotas()
        self.devices = Devices(database)
        self.library = Library(database, lambda: self.quotas)
        self.honours = Honours(database)
        self.holdings: list[Holdings] = []
        self._database = database

    def player_of(self, device: str) -> str:
        rows = self._database.read("SELECT player FROM devices WHERE id = ?", device)
        return rows[0][0] if rows else device

    def devices_of(self, player: str) -> list[str]:
        enrolled = [device.id for device in self.devices.of(player)]
        return enrolled or ([player] if self.player_of(player) == player else [])

    def profile(self, player: str) -> Profile:
        rows = self._database.read("SELECT profile FROM profiles WHERE player = ?", player)
        return Profile.model_validate_json(rows[0][0]) if rows else Profile()

    async def change_profile(self, player: str, changes: Mapping[str, object]) -> Profile:
        """Only the given fields, so that two devices changing different ones both have their way."""
        return await self._database.commit(lambda database: change_profile(database, player, changes))

    async def join(self, device: Device, key: str) -> None:
        """The device becomes one of the player's who made the link, and brings all that it had."""
        player, into = device.player, self.devices.inviter(key, device.id)
        if player == into:
            return
        self._check_room_for_both(player, into)
        await self._database.commit(lambda database: take_link(database, key, device.id))
        for holding in self.holdings:
            await holding.merge(player, into)

        def write(database: sqlite3.Connection) -> None:
            take_link(database, key, device.id)  # it may have been withdrawn meanwhile
            Shelves(database, into, self.quotas).take_over(player)
            fill_profile(database, into, read_profile(database, player))
            database.execute("UPDATE OR IGNORE honours SET player = ? WHERE player = ?", (into, player))
            enrol(database, device)
            database.execute("UPDATE devices SET player = ? WHERE player = ?", (into, player))
            _delete_rest(database, player)

        await self._database.commit(write)

    async def erase(self, player: str) -> None:
        """Their devices are let go last, so that an erasure that is cut short can be asked for again."""
        for holding in self.holdings:
            await holding.erase(player)
        devices = self.devices_of(player)

        def write(database: sqlite3.Connection) -> None:
            Shelves(database, player, self.quotas).erase()
            _delete_rest(database, player)
            for device in devices:
                release(database, device)

        await self._database.commit(write)

    def _check_room_for_both(self, player: str, into: str) -> None:
        if len(self.devices_of(player)) + len(self.devices_of(into)) > self.quotas.devices:
            message = lazy(
                "That would be more devices than a player may have: the limit is {limit}. Remove one first.",
                limit=self.quotas.devices,
            )
            raise Refusal("too_large", message)
        (count, size), (own_count, own_size) = self.library.usage(player), self.library.usage(into)
        if count:
            check_room(count + own_count, size + own_size, self.quotas)


def _delete_rest(database: sqlite3.Connection, player: str) -> None:
    for table in ("profiles", "honours", "device_links"):
        database.execute(f"DELETE FROM {table} WHERE player = ?", (player,))
