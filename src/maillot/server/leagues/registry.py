"""All the leagues of one server, and what people may do to them."""

import asyncio
import time
from collections.abc import Callable
from functools import lru_cache, partial

from maillot.engine.core.shapes import GameSetup
from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.leagues import calendar, roster
from maillot.server.leagues.model import League, Member
from maillot.server.leagues.races import Race
from maillot.server.leagues.ranking import Ranking, rankings
from maillot.server.leagues.rides import Rides
from maillot.server.leagues.roster import Entry
from maillot.server.leagues.store import ChatLine, LeagueStore, Rows
from maillot.server.leagues.timekeeper import Tell, Timekeeper
from maillot.server.storage.database import Database
from maillot.server.tables.registry import TableRegistry

KEPT_IN_MEMORY = 64


class LeagueRegistry:
    clock: Callable[[], float] = staticmethod(time.time)
    """What the calendars are read by. Tests and benchmarks put their own here."""

    def __init__(self, database: Database, tables: TableRegistry, tell: Tell) -> None:
        self.founding = asyncio.Lock()
        """Held while a daily stage is found or made, so that a double click makes one."""
        self.store = LeagueStore(database)
        self.rows = self.store.rows
        self.race = lru_cache(KEPT_IN_MEMORY)(self._race)
        self._rankings_at = lru_cache(KEPT_IN_MEMORY)(self._rankings)
        self.rides = Rides(self.store, tables, self.race, self.now)
        self.timekeeper = Timekeeper(self.store, self.rides, tables.workers, self.race, self.now, tell)

    def now(self) -> float:
        return self.clock()

    def rankings(self, league_id: str) -> list[Ranking]:
        return self._rankings_at(league_id, self.rows.revision(league_id))

    async def create(self, league: League, setup: GameSetup, organiser: Entry) -> None:
        def write(rows: Rows) -> None:
            rows.add(league, setup)
            roster.join(rows, league, setup, organiser, self.now())

        await self.store.commit(write)

    async def join(self, league_id: str, entry: Entry) -> None:
        setup = self.race(league_id).setup
        await self.store.commit(
            lambda rows: roster.join(rows, rows.league(league_id), setup, entry, self.now())
        )

    async def leave(self, league_id: str, player: str) -> None:
        await self.store.commit(
            lambda rows: roster.leave(rows, rows.league(league_id), rows.require_member(league_id, player))
        )
        await self._delete_if_empty(league_id)

    async def remove(self, league_id: str, player: str, number: int) -> None:
        def write(rows: Rows) -> set[str]:
            league, tables = (
                roster.require_organiser(rows, league_id, player),
                rows.tables_of(league_id, number),
            )
            roster.remove(rows, league, number)
            return tables

        await self.rides.remove_tables(await self.store.commit(write))

    async def extend(self, league_id: str, player: str, stage: int, closes: float) -> None:
        def write(rows: Rows) -> None:
            league = roster.require_organiser(rows, league_id, player)
            league.check_stage(stage)
            league.windows = calendar.extended(league.windows, stage, closes, self.now())
            _reschedule(rows, league)

        await self.store.commit(write)

    async def end(self, league_id: str, player: str) -> None:
        """No ride is undone: a stage that somebody has begun closes now, and the later ones are dropped."""

        def write(rows: Rows) -> None:
            league, now = roster.require_organiser(rows, league_id, player), self.now()
            if league.has_closed(now):
                raise Refusal("conflict", lazy("This league is over."))
            league.windows = calendar.cut_short(league.windows, rows.stages_begun(league_id), now)
            league.ended = True
            _reschedule(rows, league)

        await self.store.commit(write)

    async def say(self, league_id: str, player: str, text: str, key: str | None) -> None:
        def write(rows: Rows) -> None:
            league, member = rows.league(league_id), rows.require_member(league_id, player)
            if not rows.has_said(league_id, member.number, key):
                league.said = member.read = league.said + 1
                rows.add_chat(
                    league_id, ChatLine(league.said, member.number, member.name, text, self.now()), key
                )
                rows.save(league)
                rows.save_member(league_id, member)

        await self.store.commit(write)

    async def mark_read(self, league_id: str, player: str, line: int) -> None:
        def write(rows: Rows) -> None:
            member = rows.require_member(league_id, player)
            member.read = max(member.read, min(line, rows.league(league_id).said))
            rows.save_member(league_id, member)

        await self.store.commit(write)

    async def merge(self, player: str, into: str) -> None:
        """Where both are members, the second's tour stays. The tables change hands by themselves."""
        for league, member in self.rows.leagues_of(player):
            other = self.rows.membership(league.id, into)
            if other and (other.status == "in" or member.status != "in"):
                await self._forget(league.id, member, heir=other.number)
                continue
            if other:
                await self._forget(league.id, other)
            await self.store.commit(
                partial(roster.transfer, league_id=league.id, number=member.number, player=into)
            )

    async def erase(self, player: str) -> None:
        for league, member in self.rows.leagues_of(player):
            await self._forget(league.id, member)

    async def _forget(self, league_id: str, member: Member, heir: int | None = None) -> None:
        def write(rows: Rows) -> None:
            rows.delete_member(league_id, member.number)
            roster.hand_on(rows, rows.league(league_id), heir)

        await self.rides.remove_tables(self.rows.tables_of(league_id, member.number))
        await self.store.commit(write)
        await self._delete_if_empty(league_id)

    async def _delete_if_empty(self, league_id: str) -> None:
        def write(rows: Rows) -> set[str]:
            if rows.members(league_id):
                return set()
            everyone = rows.everyone(league_id)
            tables = {table for member in everyone for table in rows.tables_of(league_id, member.number)}
            rows.delete(league_id)
            return tables

        await self.rides.remove_tables(await self.store.commit(write))

    def _race(self, league_id: str) -> Race:
        return Race.of(self.rows.setup(league_id))

    def _rankings(self, league_id: str, _revision: int) -> list[Ranking]:
        return rankings(self.rows.members(league_id), self.race(league_id).blank_scores())


def _reschedule(rows: Rows, league: League) -> None:
    rows.save(league)
    rows.revise(league.id)
    rows.set_due(league.id, 0)
