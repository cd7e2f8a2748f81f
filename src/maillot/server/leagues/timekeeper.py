"""Does what the calendars call for: announces stages, and settles them once they have closed."""

import asyncio
import contextlib
import logging
from collections.abc import Callable

from maillot.i18n import lazy, lazy_n
from maillot.server.errors import Refusal
from maillot.server.leagues.calendar import WARNING_SECONDS
from maillot.server.leagues.model import League
from maillot.server.leagues.races import Race
from maillot.server.leagues.rating import rate_next
from maillot.server.leagues.rides import Rides, is_overdue
from maillot.server.leagues.store import LeagueStore, Rows
from maillot.server.tables.autoplay import QUICK_BOTS
from maillot.server.workers.pool import Workers

log = logging.getLogger(__name__)

PATROL_SECONDS = 0.25
RETRY_SECONDS = 60

Tell = Callable[[str, str, str, str], None]
"""A notice: to which player, its title, its body and its page."""


class Timekeeper:
    def __init__(
        self,
        store: LeagueStore,
        rides: Rides,
        workers: Workers,
        race: Callable[[str], Race],
        now: Callable[[], float],
        tell: Tell,
    ) -> None:
        self._store = store
        self._rides = rides
        self._workers = workers
        self._race = race
        self._now = now
        self._tell = tell
        self._attending: dict[str, asyncio.Task[None]] = {}
        # However many leagues close at midnight, a live move waits for one quick ride's turn at most.
        self._lanes = {True: asyncio.Lock(), False: asyncio.Lock()}

    async def run(self) -> None:
        """For as long as the server runs."""
        rating = asyncio.create_task(self._keep_rating())
        try:
            while True:
                self._attending = {key: task for key, task in self._attending.items() if not task.done()}
                with contextlib.suppress(Refusal):  # the database has logged it
                    for league_id in self._store.rows.due(self._now()):
                        if league_id not in self._attending:
                            self._attending[league_id] = asyncio.create_task(self._attend(league_id))
                await asyncio.sleep(PATROL_SECONDS)
        finally:
            tasks = [rating, *self._attending.values()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _keep_rating(self) -> None:
        while True:
            try:
                while not self._lanes[True].locked() and await rate_next(self._store, self._workers):
                    pass
            except Exception:  # the queue must outlive any one failure
                log.exception("Rides cannot be rated")
                await asyncio.sleep(RETRY_SECONDS)
            await asyncio.sleep(PATROL_SECONDS)

    async def _attend(self, league_id: str) -> None:
        try:
            now = self._now()
            league = await self._store.commit(lambda rows: _mark_announced(rows, league_id, now))
            self._announce(league, now)
            failed = await self._settle(league)
            await self._store.commit(lambda rows: self._plan(rows, league_id, failed))
        except Exception as error:  # whatever is wrong with one league must not reach the others
            if not (isinstance(error, Refusal) and error.code == "not_found"):
                log.warning("League %s cannot be attended to: %r", league_id, error)
                await asyncio.sleep(RETRY_SECONDS)

    async def _settle(self, league: League) -> set[int]:
        """Returns the members for whom that failed."""
        rows, now, failed = self._store.rows, self._now(), set()
        overdue = [member for member in rows.everyone(league.id) if is_overdue(rows, league, member, now)]
        # First the rides that somebody may still be making moves in.
        overdue.sort(key=lambda member: rows.ride(league.id, member.number, member.ridden) is None)
        for member in overdue:
            try:
                async with self._lanes[league.bot in QUICK_BOTS]:
                    await self._rides.settle(league.id, member.number)
            except Exception as error:  # nor one member's table the other members
                log.warning("Member %s of league %s is not settled yet: %r", member.number, league.id, error)
                failed.add(member.number)
        return failed

    def _plan(self, rows: Rows, league_id: str, failed: set[int]) -> None:
        league, now = rows.league(league_id), self._now()
        coming = [
            moment for window in league.windows for moment in window.moments() if moment > league.announced
        ]
        for member in rows.everyone(league_id):
            if is_overdue(rows, league, member, now):
                coming.append(now + RETRY_SECONDS if member.number in failed else now)
        rows.set_due(league_id, min(coming, default=None))

    def _announce(self, league: League, now: float) -> None:
        """At most one notice a member, and none about a stage that closed while the server was down."""
        open_now = [(stage, window) for stage, window in enumerate(league.windows) if window.is_open(now)]
        opened = [stage for stage, window in open_now if window.opens > league.announced]
        closing = [
            (stage, window.closes)
            for stage, window in open_now
            if window.closes is not None and league.announced < window.closes - WARNING_SECONDS <= now
        ]
        if not (opened or closing):
            return
        title = league.name or (lazy("Daily stage") if league.daily else self._race(league.id).setup["title"])
        for member in self._store.rows.members(league.id):
            unridden = [(stage, closes) for stage, closes in closing if stage >= member.ridden]
            if unridden:
                stage, closes = unridden[0]
                body = lazy_n(
                    "Stage {number} closes within {n} hour. Ride it, or a bot will.",
                    "Stage {number} closes within {n} hours. Ride it, or a bot will.",
                    int(-(-(closes - now) // 3600)),
                    number=stage + 1,
                )
            elif opened and opened[-1] >= member.ridden:
                body = lazy("Stage {number} is open.", number=max(opened[0], member.ridden) + 1)
            else:
                continue
            self._tell(member.player, title, body, f"/league/{league.id}")


def _mark_announced(rows: Rows, league_id: str, now: float) -> League:
    """Returns the league as it was. The mark comes before the notices, so that none is ever sent twice."""
    league = rows.league(league_id)
    rows.save(league.model_copy(update={"announced": max(now, league.announced)}))
    return league
