"""All the tables of one server: makes them, brings them into memory, and lets idle ones go."""

import asyncio
import contextlib
import logging
import sqlite3
import time

from pydantic import ValidationError

from maillot.engine.core.data import Data
from maillot.engine.core.tour import Tour
from maillot.files.errors import BadInput
from maillot.files.records import check_record
from maillot.server.address import Site
from maillot.server.errors import Refusal
from maillot.server.limits import Limits, Throttle
from maillot.server.tables import outgoing
from maillot.server.tables.driver import keep_moving
from maillot.server.tables.history import Narration, Replay, rebuild
from maillot.server.tables.seating import Seating
from maillot.server.tables.state import State
from maillot.server.tables.store import MoveRow, TableRow, TableStore
from maillot.server.tables.table import Table
from maillot.server.tokens import new_table_id
from maillot.server.workers.pool import Workers

log = logging.getLogger(__name__)

PATROL_SECONDS = 0.5
TENDED_SECONDS = 5
"""A table that moved this recently is being driven, by this server or by another on the same database."""


class TableRegistry:
    def __init__(self, store: TableStore, workers: Workers, site: Site, limits: Limits) -> None:
        self.store = store
        self.site = site
        self.limits = limits
        self.workers = workers
        self.live: dict[str, Table] = {}
        self.replaying = asyncio.Semaphore(limits.replays)
        """Held while a whole game is gone through for a client. The others wait their turn."""
        self.chat_rate = Throttle(limits.chat, "You are chatting too fast. Wait a moment.")
        self._new_tables = Throttle(
            limits.address_tables, "Too many new tables from your address. Try later."
        )
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._driving: dict[Table, asyncio.Task[None]] = {}
        self._damaged: set[str] = set()

    def check_room(self, browser: str, address: str | None) -> None:
        """Refuse a new table to a client that has had its share."""
        unfinished = [entry for entry in self.listing(browser) if entry["host"] and entry["status"] != "over"]
        if len(unfinished) >= self.limits.unfinished_tables:
            raise Refusal(
                "too_many", f"You have {len(unfinished)} unfinished games. Finish or delete one first."
            )
        if address:
            self._new_tables.spend(address)

    async def add(self, tour: Tour, seating: Seating) -> Table:
        state = State.first(new_table_id(), tour, seating)
        replay = await Replay.at(state, tour.played)
        await self.store.add(state.row, state.record)
        return self._keep(Table(self.store, self.site, state, replay.narration, []))

    async def open(self, table_id: str) -> Table:
        table = self.live.get(table_id)
        if table and not table.lock.locked() and not self.store.is_latest(table.state.row):
            table.retire()  # another server shares the database
        if table is None or table.retired:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        table.used = time.monotonic()
        return table

    async def delete(self, table_id: str, browser: str) -> None:
        """A damaged table can be deleted too, by any of its players if it no longer names its host."""
        try:
            row = self.store.row(table_id)
        except ValidationError:
            if table_id not in dict(self.store.tables_of(browser)):
                raise Refusal("forbidden", "Only the players at this table can do that.") from None
        else:
            if row is None:
                raise _no_such_table()
            row.seating.require_host(browser)
        await self.store.delete(table_id)
        if table := self.live.pop(table_id, None):
            table.close(Refusal("not_found", "The host has deleted this table."))

    def listing(self, browser: str) -> list[Data]:
        entries = []
        for table_id, updated in self.store.tables_of(browser):
            try:
                row = self.store.row(table_id)
            except ValidationError:
                row = None
            if row is None:
                entries.append(outgoing.unreadable_entry(table_id, updated))
            else:
                entries.append(outgoing.entry(row, browser, table_id in self._damaged))
        return entries

    async def patrol(self) -> None:
        """For as long as the server runs: act on clocks, restart races after a stop, and free memory."""
        began = time.time()
        while True:
            now = time.time()
            try:
                for table_id in self.store.due(now, max(began, now - TENDED_SECONDS)):
                    if table_id not in self._damaged:
                        with contextlib.suppress(Refusal):
                            self._wake(await self.open(table_id))
            except sqlite3.Error as error:
                log.error("Could not read the database: %s", error)
            self._dismiss_idle()
            await asyncio.sleep(PATROL_SECONDS)

    async def close(self) -> None:
        tasks = [*self._driving.values(), *self._loading.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _wake(self, table: Table) -> None:
        """Let the bots and standing orders move, if it is their turn."""
        if table.state.is_due() and (table not in self._driving or self._driving[table].done()):
            self._driving[table] = asyncio.create_task(keep_moving(table, self.workers))

    def _dismiss_idle(self) -> None:
        self._driving = {table: task for table, task in self._driving.items() if not task.done()}
        stale = time.monotonic() - self.limits.idle_seconds
        for table in list(self.live.values()):
            in_use = table.watchers or table.lock.locked() or table in self._driving
            if table.used < stale and not in_use:
                self.live.pop(table.id).retire()

    async def _load(self, table_id: str) -> Table:
        try:
            table = await self._read(table_id)
        except Refusal:
            raise
        except sqlite3.OperationalError as error:
            raise Refusal("busy", f"The server could not read this game ({error}). Try again.") from error
        except Exception as error:  # whatever is wrong with one game must not reach the others
            if table_id not in self._damaged:
                log.warning("Table %s is damaged: %s", table_id, error)
            self._damaged.add(table_id)
            # Other errors may quote the stored row, with its hashes.
            cause = f" {error}" if isinstance(error, BadInput) else ""
            raise Refusal("damaged", f"This game is damaged and cannot be opened.{cause}") from error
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
        row = self.store.row(table_id)
        if row is None:
            raise _no_such_table()
        chat = self.store.chat(table_id)
        state, narration = await _restore(row, *self.store.record(table_id))
        return Table(self.store, self.site, state, narration, chat)


async def _restore(row: TableRow, record: Data, rows: list[MoveRow]) -> tuple[State, Narration]:
    # Read like any record file, so that whatever keeps old files readable serves old tables too.
    whole = {**record, "moves": record["moves"] + [played.move for played in rows]}
    tour = await rebuild(await asyncio.to_thread(check_record, whole))
    if tour.played != row.summary.played:
        raise BadInput.at("", "", f"It should have {row.summary.played} moves, and has {tour.played}.")
    replay = await Replay.at(State(row, tour), tour.played)
    answers = tuple(played for played in rows if played.answered_by is not None)
    return State(row, replay.tour, answers), replay.narration


def _no_such_table() -> Refusal:
    return Refusal("not_found", "There is no such table. It may have been deleted.")
