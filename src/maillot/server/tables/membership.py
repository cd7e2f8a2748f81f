"""What concerns a player at more than one table: personal links, leaving, merging and erasing."""

from collections.abc import AsyncIterator

from pydantic import ValidationError

from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.storage.failures import DatabaseTrouble
from maillot.server.tables.lobby import Lobby
from maillot.server.tables.registry import TableRegistry
from maillot.server.tables.seating import players_only
from maillot.server.tables.table import Table


class Membership:
    def __init__(self, tables: TableRegistry) -> None:
        self._tables = tables
        self._store = tables.store

    async def set_link(self, table: Table, player: str, link: str) -> None:
        table.state.seating.require_no_league()
        table.state.seating.require_member(player)
        async for each in self._and_rematches(table):
            async with each.changing() as seating:
                if player in seating.members():
                    seating.set_link(player, link)

    async def claim(self, table: Table, player: str, link: str) -> None:
        """Moves all that a personal link stands for to this player, in the table's rematches too."""
        claimed = False
        async for each in self._and_rematches(table):
            async with each.changing() as seating:
                if owner := seating.linked(link):
                    await self._store.copy_reading(each.id, owner, player)
                    seating.transfer(owner, player)
                    claimed = True
        if not claimed:
            raise Refusal("forbidden", lazy("That personal link is no longer valid. Make a new one."))

    async def withdraw_links(self, player: str) -> None:
        for table_id in self._store.all_tables_of(player):
            if self._has_link(table_id, player) and (table := await self._readable(table_id)):
                async with table.changing() as seating:
                    seating.drop_links(player)

    async def leave(self, table_id: str, player: str) -> None:
        """A guest takes a game off their list. A finished one keeps their name on the seat."""
        table = await self._readable(table_id)
        if not self._store.has_member(table_id, player):
            raise players_only()
        if table is None:
            await self._store.drop_member(table_id, player)
            return
        async with table.changing() as seating:
            lobby = Lobby(seating, table.state.row.summary.game)
            if player == seating.host:
                raise Refusal("conflict", lazy("The host cannot leave a table, but can delete it."))
            if not table.state.tour.over:
                lobby.quit(player)
            elif player not in seating.unlisted:
                seating.unlisted.append(player)

    async def merge(self, player: str, into: str) -> None:
        for table_id in self._store.all_tables_of(player):
            await self._store.copy_reading(table_id, player, into)
            if table := await self._readable(table_id):
                async with table.changing() as seating:
                    seating.transfer(player, into)
            await self._store.drop_member(table_id, player)
        await self._store.merge_chat(player, into)
        for table in self._tables.live.values():
            table.reread_chat()

    async def erase(self, player: str) -> None:
        """Their own games go. In the others a bot takes their seat, under one of the game's own names."""
        await self._store.erase_chat(player)
        for table_id in self._store.all_tables_of(player):
            if self._store.members(table_id) == [player]:
                await self._tables.remove(table_id)
            elif table := await self._readable(table_id):
                await self._erase_at(table, player)
            else:
                await self._store.drop_member(table_id, player)
        for table in self._tables.live.values():
            table.reread_chat()

    async def _erase_at(self, table: Table, player: str) -> None:
        await self._store.erase_old_chat(table.id, table.state.seating.held_by(player))
        async with table.changing() as seating:
            lobby, held = Lobby(seating, table.state.row.summary.game), seating.held_by(player)
            for number in held:
                lobby.unname(number)
            notes = seating.notes
            lobby.quit(player)
            if seating.host == player:
                heir, seating.host = next(
                    (number, seat.holder) for number, seat in enumerate(seating.seats) if seat.holder
                )
                seating.note(seating.host, "hosting", heir)
            if table.state.tour.over:  # nobody needs telling
                seating.notes = [note for note in notes if note.player != player]
            seating.unlisted = [other for other in seating.unlisted if other != player]

    def _has_link(self, table_id: str, player: str) -> bool:
        """Reads the row alone, since opening a table replays its game."""
        try:
            row = self._store.row(table_id)
        except ValidationError:
            return False
        return row is not None and player in row.seating.links.values()

    async def _and_rematches(self, first: Table) -> AsyncIterator[Table]:
        table: Table | None = first
        while table:
            yield table
            rematch = table.state.seating.rematch
            table = await self._readable(rematch) if rematch and self._store.exists(rematch) else None

    async def _readable(self, table_id: str) -> Table | None:
        try:
            return await self._tables.open(table_id)
        except Refusal as refusal:
            if refusal.code != "damaged" or isinstance(refusal, DatabaseTrouble):
                raise
            return None
