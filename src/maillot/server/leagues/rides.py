"""Members' rides. Each is a stage at an ordinary table, which the league opens and closes.

Every step may be taken again after a crash: a ride's row is written first, its table follows the row, and its
result is committed together with the stage's last move.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from weakref import WeakValueDictionary

from maillot.engine.core.shapes import GameSetup
from maillot.engine.registry import start
from maillot.files.records import fresh_seed
from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.leagues import results
from maillot.server.leagues.model import SEAT, League, Member, Result, Ride, Rode
from maillot.server.leagues.races import Race
from maillot.server.leagues.rating import FIRST, LAST
from maillot.server.leagues.store import LeagueStore, Rows
from maillot.server.tables.autoplay import QUICK_BOTS
from maillot.server.tables.league_ride import LeagueRide
from maillot.server.tables.registry import TableRegistry
from maillot.server.tables.seating import HUMAN, Seat, Seating
from maillot.server.tables.state import State
from maillot.server.tables.table import Table

PATIENCE_SECONDS = {True: 60, False: 600}
"""For one stage to be ridden out, by whether the rivals are quick."""


class Rides:
    def __init__(
        self, store: LeagueStore, tables: TableRegistry, race: Callable[[str], Race], now: Callable[[], float]
    ) -> None:
        self._store = store
        self._tables = tables
        self._race = race
        self._now = now
        self._locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()
        tables.hooks.in_stage_commit.append(self._at_stage_end)

    async def begin(self, league_id: str, player: str, stage: int) -> str:
        """The table at which the member rides that stage. Asking again gives the same ride."""
        rows = self._store.rows
        league, member = rows.league(league_id), rows.require_member(league_id, player)
        league.check_stage(stage)
        if is_overdue(rows, league, member, self._now()):
            if league.bot not in QUICK_BOTS:
                raise Refusal(
                    "busy", lazy("A bot is still riding the stages that you missed. Try again shortly.")
                )
            await self.settle(league_id, member.number)

        def write(rows: Rows) -> Ride:
            return self._sign_on(rows, rows.league(league_id), rows.require_member(league_id, player), stage)

        async with self._lock(league_id, member.number):
            ride = await self._store.commit(write)
            table = await self._table(league, ride)
            await self._let_go(table, ride, is_closed=False)
        return table.id

    async def settle(self, league_id: str, number: int) -> None:
        """Gives a result to each stage that the member can no longer ride."""
        async with self._lock(league_id, number):
            while ride := await self._store.commit(
                lambda rows: self._next_to_settle(rows, league_id, number)
            ):
                if ride.result is None:
                    league = self._store.rows.league(league_id)
                    table = await self._table(league, ride)
                    await self._let_go(table, ride, is_closed=True)
                    await asyncio.wait_for(table.at_rest(), PATIENCE_SECONDS[league.bot in QUICK_BOTS])
                    if self._store.rows.ride_at(table.id):
                        raise Refusal("busy", lazy("The stage could not be ridden to its end. Try again."))

    async def remove_tables(self, table_ids: set[str]) -> None:
        for table_id in table_ids:
            await self._tables.remove(table_id)

    def _lock(self, league_id: str, number: int) -> asyncio.Lock:
        return self._locks.setdefault((league_id, number), asyncio.Lock())

    def _sign_on(self, rows: Rows, league: League, member: Member, stage: int) -> Ride:
        league.check_stage(stage)
        now, window, ride = self._now(), league.windows[stage], rows.ride(league.id, member.number, stage)
        if ride and ride.was_begun and ride.result:
            raise Refusal("conflict", lazy("You have ridden this stage. There is one ride a stage."))
        if ride and ride.was_begun and not window.is_past_grace(now):
            return ride
        if ride or window.has_closed(now):
            raise Refusal("conflict", lazy("This stage has closed."))
        if not window.is_open(now):
            raise Refusal("conflict", lazy("This stage has not opened yet."))
        if stage != member.ridden:
            raise Refusal("conflict", lazy("Ride stage {number} first.", number=member.ridden + 1))
        ride = _new_ride(member, "member")
        rows.save_ride(league.id, ride)
        return ride

    def _next_to_settle(self, rows: Rows, league_id: str, number: int) -> Ride | None:
        league, member = rows.league(league_id), rows.member(league_id, number)
        if not is_overdue(rows, league, member, self._now()):
            return None
        if ride := rows.ride(league_id, number, member.ridden):
            return ride
        if member.standing.out_in is not None:
            ride = Ride(member=number, stage=member.ridden, rode="absent", result=Result())
            _count(rows, league_id, member, ride)
        else:
            ride = _new_ride(
                member, "late" if league.windows[member.ridden].has_closed(member.joined) else "missed"
            )
            rows.save_ride(league_id, ride)
        return ride

    async def _table(self, league: League, ride: Ride) -> Table:
        if ride.table:
            return await self._tables.open(ride.table)
        member, race = self._store.rows.member(league.id, ride.member), self._race(league.id)
        setup = race.one_day_of(member, ride.stage) if ride.one_day else race.tour_of(member)
        table = await self._tables.add(start(setup, fresh_seed()), _seating(league, member, setup))

        def write(rows: Rows) -> None:
            ride.table = table.id
            rows.save_ride(league.id, ride)
            if not ride.one_day:
                rows.save_member(
                    league.id, rows.member(league.id, ride.member).model_copy(update={"table": table.id})
                )

        await self._store.commit(write)
        return table

    async def _let_go(self, table: Table, ride: Ride, is_closed: bool) -> None:
        async with table.changing() as seating:
            assert seating.ride is not None
            seating.ride.open_stages = max(seating.ride.open_stages, ride.stage_at_table + 1)
            if is_closed:
                seating.ride.closed_stages = ride.stage_at_table + 1
        state = table.state
        if (
            len(state.tour.book.results) > ride.stage_at_table
        ):  # house rules can leave a stage with no decision
            await self._store.commit(lambda rows: self._record(rows, state))

    def _at_stage_end(self, database: sqlite3.Connection, state: State, _stage: int) -> None:
        if state.seating.ride:
            self._record(Rows.within(database), state)

    def _record(self, rows: Rows, state: State) -> None:
        tour, terms, ride = state.tour, state.seating.ride, rows.ride_at(state.row.id)
        if terms is None or ride is None or len(tour.book.results) <= ride.stage_at_table:
            return
        league, member, standings = (
            rows.league(terms.league),
            rows.member(terms.league, ride.member),
            tour.standings(),
        )
        ride.result = result = results.result_of(tour, standings, ride.stage_at_table)
        ride.chosen = [
            move.number for move in state.answers if result.first_move <= move.number < result.last_move
        ]
        if ride.rode == "member" and ride.stage_at_table in terms.handed_over:
            ride.rode = "shared"
        if not ride.one_day:
            member.standing = results.standing_after(tour, standings, member.standing, ride.stage)
            result.overall = member.standing.scores[0].value
        _count(rows, league.id, member, ride)
        if ride.was_begun and is_overdue(rows, league, member, self._now()):
            rows.set_due(league.id, 0)  # later stages closed while this one had its grace


def is_overdue(rows: Rows, league: League, member: Member, now: float) -> bool:
    """Whether the member's next stage must be settled. One who has left catches up on coming back."""
    if member.ridden >= len(league.windows) or not league.windows[member.ridden].has_closed(now):
        return False
    ride = rows.ride(league.id, member.number, member.ridden)
    if ride and ride.was_begun:
        return league.windows[member.ridden].is_past_grace(now)
    return member.status == "in"


def _new_ride(member: Member, rode: Rode) -> Ride:
    is_out = member.standing.out_in is not None
    table = None if is_out else member.table
    return Ride(member=member.number, stage=member.ridden, rode=rode, one_day=is_out, table=table)


def _count(rows: Rows, league_id: str, member: Member, ride: Ride) -> None:
    """Stores a finished ride, and moves its member on to the next stage."""
    member.ridden = ride.stage + 1
    member.by_bot += ride.rode in ("shared", "missed", "late")
    if not ride.chosen:
        ride.skill = 0
        member.rated += 1
    rows.save_ride(league_id, ride, None if ride.table is None else FIRST if ride.was_begun else LAST)
    rows.save_member(league_id, member)
    rows.revise(league_id)


def _seating(league: League, member: Member, setup: GameSetup) -> Seating:
    seats = [Seat(**team, orders=["matters"] * len(team["riders"])) for team in setup["teams"]]
    for number, seat in enumerate(seats):
        seat.give_to(HUMAN if number == SEAT else league.bot, member.player)
    terms = LeagueRide(league=league.id, open_stages=0)
    return Seating(seats=seats, host=member.player, hints=False, paused=True, ride=terms)
