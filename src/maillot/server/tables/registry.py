"""All the tables of one server: makes them, brings them into memory, and lets idle ones go."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Iterator

from pydantic import ValidationError

from maillot.engine.core.tour import Tour
from maillot.files.errors import BadInput
from maillot.files.records import check_record
from maillot.i18n import lazy, lazy_n
from maillot.server.address import Site
from maillot.server.errors import Refusal
from maillot.server.limits import Limits, Throttle
from maillot.server.tables import outgoing
from maillot.server.tables.clock import Outages
from maillot.server.tables.driver import keep_moving
from maillot.server.tables.history import rebuild
from maillot.server.tables.hooks import Hooks
from maillot.server.tables.load import LoadGauge
from maillot.server.tables.messages import TableListing
from maillot.server.tables.precedence import Precedence
from maillot.server.tables.seating import Seating, players_only
from maillot.server.tables.state import State
from maillot.server.tables.store import Reading, TableStore
from maillot.server.tables.table import Surroundings, Table
from maillot.server.tokens import new_table_id
from maillot.server.workers.pool import Workers

log = logging.getLogger(__name__)

PATROL_SECONDS = 0.5


class TableRegistry:
    def __init__(self, store: TableStore, workers: Workers, site: Site, limits: Limits) -> None:
        self.store = store
        self.workers = workers
        self.site = site
        self.limits = limits
        self.live: dict[str, Table] = {}
        self.load = LoadGauge()
        self.precedence = Precedence()
        self.hooks = Hooks()
        self.replaying = asyncio.Semaphore(limits.replays)
        """Held while a whole game is gone through for a client. The others wait their turn."""
        self.chat_rate = Throttle(limits.chat, lazy("You are chatting too fast. Wait a moment."))
        self._new_tables = Throttle(
            limits.address_tables, lazy("Too many new tables from your address. Try later.")
        )
        self._around = Surroundings(store, site, self.load, self.precedence, self.hooks)
        self._outages = Outages(store)
        self._setting_clocks = asyncio.Lock()
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._driving: dict[Table, asyncio.Task[None]] = {}
        self._damaged: set[str] = set()

    def check_room(self, player: str, address: str | None) -> None:
        """Refuse a new table to a client that has had its share, or when memory is full."""
        if (unfinished := self.store.unfinished_hosted_by(player)) >= self.limits.unfinished_tables:
            message = lazy_n(
                "You have {n} unfinished game. Finish or delete one first.",
                "You have {n} unfinished games. Finish or delete one first.",
                unfinished,
            )
            raise Refusal("too_many", message)
        if self._is_full():
            self._dismiss_idle(0)
            if self._is_full():
                raise Refusal("busy", lazy("The server has as many games open as it can hold. Try later."))
        if address:
            self._new_tables.spend(address)

    async def add(self, tour: Tour, seating: Seating) -> Table:
        state = State.first(new_table_id(), tour, seating, self.store.path)
        # The patrol can see the row before the commit returns here, and must not load a second copy.
        self._loading[state.row.id] = asyncio.create_task(self._create(state))
        return await asyncio.shield(self._loading[state.row.id])

    async def open(self, table_id: str) -> Table:
        table = self.live.get(table_id)
        if table is None or table.retired:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        table.used = time.monotonic()
        return table

    async def delete(self, table_id: str, player: str) -> None:
        """A damaged table can be deleted too, by any of its players if it no longer names its host."""
        try:
            row = self.store.row(table_id)
        except ValidationError:
            if not self.store.has_member(table_id, player):
                raise players_only() from None
        else:
            if row is None:
                raise _no_such_table()
            row.seating.require_host(player)
        await self.remove(table_id)

    async def remove(self, table_id: str) -> None:
        await self.store.delete(table_id)
        for earlier in self.live.values():
            if earlier.state.seating.rematch == table_id:
                earlier.tell_seating()
        if table := self.live.pop(table_id, None):
            table.close(Refusal("not_found", lazy("The host has deleted this table.")))
            if driving := self._driving.get(table):
                driving.cancel()

    def listing(
        self, player: str, finished: bool | None = None, limit: int | None = None, offset: int = 0
    ) -> Iterator[TableListing]:
        """A page of a player's games, newest first."""
        found = self.store.tables_of(player, finished, limit, offset)
        return (self._listed(table_id, updated, player) for table_id, updated in found)

    async def patrol(self) -> None:
        """For as long as the server runs: act on clocks, restart races after a stop, and free memory."""
        while True:
            with contextlib.suppress(Refusal):  # the database has logged it
                await self._allow_for_outage()
                for table_id in self.store.due(time.time()):
                    if table_id not in self._damaged:
                        with contextlib.suppress(Refusal):
                            self._wake(await self.open(table_id))
                self._outages.note_alive()
            self._dismiss_idle(self.limits.idle_seconds)
            await asyncio.sleep(PATROL_SECONDS)
            self.load.read()

    async def close(self) -> None:
        tasks = [*self._driving.values(), *self._loading.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _allow_for_outage(self) -> None:
        if seconds := self._outages.length():
            async with self._setting_clocks:
                live = list(self.live.values())
                if self.store.has_running_clock():
                    await self.store.extend_clocks(seconds, [table.id for table in live])
            self._outages.note_alive()
            for table in live:
                await table.extend_clock(seconds)
        await self._outages.beat()

    def _listed(self, table_id: str, updated: float, player: str) -> TableListing:
        with contextlib.suppress(ValidationError):
            if row := self.store.row(table_id):
                reading = (row.seating.online and self.store.reading(table_id, player)) or Reading()
                unread = self.store.lines_after(table_id, reading.chat) if row.seating.online else 0
                damaged = table_id in self._damaged
                return outgoing.listing(row, player, damaged, reading, unread, self.hooks.name_of)
        return outgoing.unreadable_listing(table_id, updated)

    def _wake(self, table: Table) -> None:
        """Let the bots and standing orders move, if it is their turn."""
        if table.state.is_due() and (table not in self._driving or self._driving[table].done()):
            self._driving[table] = asyncio.create_task(keep_moving(table, self.workers, self.precedence))

    def _is_full(self) -> bool:
        return sum(table.spaces for table in self.live.values()) >= self.limits.live_spaces

    def _dismiss_idle(self, seconds: float) -> None:
        self._driving = {table: task for table, task in self._driving.items() if not task.done()}
        stale = time.monotonic() - seconds
        for table in [table for table in self.live.values() if table.used <= stale]:
            if not (table.watchers or table.lock.locked() or table in self._driving):
                self.live.pop(table.id).retire()

    async def _create(self, state: State) -> Table:
        try:
            await self.store.add(state.row, state.record)
        finally:
            del self._loading[state.row.id]
        return self._keep(Table(self._around, state, []))

    async def _load(self, table_id: str) -> Table:
        try:
            table = await self._read(table_id)
        except Refusal:
            raise
        except Exception as error:  # whatever is wrong with one game must not reach the others
            if table_id not in self._damaged:
                log.warning("Table %s is damaged: %s", table_id, error)
            self._damaged.add(table_id)
            message = lazy("This game is damaged and cannot be opened.")
            if isinstance(error, BadInput):  # other errors may quote the stored row, with its hashes
                message = lazy("This game is damaged and cannot be opened. {cause}", cause=error.text())
            raise Refusal("damaged", message) from error
        finally:
            del self._loading[table_id]
        self._damaged.discard(table_id)
        return self._keep(table)

    def _keep(self, table: Table) -> Table:
        self.live[table.id] = table
        table.on_change = self._wake
        self._wake(table)
        return table

    async def _read(self, table_id: str) -> Table:
        async with self._setting_clocks:
            row = self.store.row(table_id)
        if row is None:
            raise _no_such_table()
        chat = self.store.chat(table_id)
        first, moves = self.store.record(table_id)
        # Read like any record file, so that whatever keeps old files readable serves old tables too.
        whole = {**first, "moves": first["moves"] + [played.move for played in moves]}
        tour = await rebuild(await asyncio.to_thread(check_record, whole))
        if tour.played != row.summary.played:
            cause = lazy(
                "Its moves number {found}, and should number {expected}.",
                found=tour.played,
                expected=row.summary.played,
            )
            raise BadInput.at("", "", cause)
        answers = tuple(played for played in moves if played.answered_by is not None)
        return Table(self._around, State(row, tour, self.store.path, answers), chat)


def _no_such_table() -> Refusal:
    return Refusal("not_found", lazy("There is no such table. It may have been deleted."))
