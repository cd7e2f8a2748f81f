"""The caller's wins, jerseys, and the bots that they have beaten."""

import time
from collections import Counter
from typing import Annotated, cast

from fastapi import APIRouter, Query
from typing_extensions import TypedDict

from maillot.engine.core.shapes import GameSetup
from maillot.server.errors import Refusal
from maillot.server.http.dependencies import Caller, Me
from maillot.server.players.honours import HonourRow, Road
from maillot.server.storage.failures import DatabaseTrouble
from maillot.server.tables.history import in_slices
from maillot.story import telling

router = APIRouter(prefix="/api/me/honours", tags=["player"])

CATCH_UP_SECONDS = 2.0


class WonStage(TypedDict):
    name: str
    rider: str


class WonJersey(TypedDict):
    jersey: str
    rider: str


class HonouredRace(TypedDict):
    table: str | None
    at: float
    game: str
    edition: int
    title: str
    stages: int
    team: str
    over: bool
    winner: str | None
    stage_wins: list[WonStage]
    jerseys: list[WonJersey]
    beaten: list[str]
    by_bot: bool


class BeatenLevel(TypedDict):
    game: str
    bot: str
    times: int
    first: float


class HonoursView(TypedDict):
    finished: int
    tours: int
    one_day_races: int
    stages: int
    jerseys: dict[str, int]
    beaten: list[BeatenLevel]
    races: list[HonouredRace]
    more: bool
    pending: int
    """Games from an earlier release that are still to be counted. Ask again."""


@router.get("")
async def read_honours(me: Me, limit: Annotated[int, Query(ge=1, le=10_000)] = 50) -> HonoursView:
    """The totals, and the latest races in which something was won."""
    pending = await count_old_games(me, CATCH_UP_SECONDS)
    rows = [row async for row in in_slices(me.services.players.honours.of(me.player))]
    won = [row for row in rows if row.honour.winner or row.honour.stage_wins or row.honour.jerseys]
    honours = [row.honour for row in won]
    return {
        "finished": sum(row.honour.over for row in rows),
        "tours": sum(honour.stages > 1 for honour in honours if honour.winner),
        "one_day_races": sum(honour.stages == 1 for honour in honours if honour.winner),
        "stages": sum(len(honour.stage_wins) for honour in honours),
        "jerseys": Counter(win.jersey for honour in honours for win in honour.jerseys),
        "beaten": _levels(won),
        "races": [_race(row) async for row in in_slices(won[:limit])],
        "more": len(won) > limit,
        "pending": pending,
    }


async def count_old_games(me: Caller, seconds: float) -> int:
    """Returns how many are left when the time is up."""
    honours, until = me.services.players.honours, time.monotonic() + seconds
    due = honours.due(me.player)
    while due and time.monotonic() < until:
        table_id, state = due.pop(), None
        try:
            async with me.tables.replaying:
                state = (await me.tables.open(table_id)).state
        except Refusal as refusal:
            if isinstance(refusal, DatabaseTrouble) or refusal.code not in ("damaged", "not_found"):
                raise
        await honours.settle(table_id, state)
    return len(due)


def _levels(newest_first: list[HonourRow]) -> list[BeatenLevel]:
    dates: dict[tuple[str, str], list[float]] = {}
    for row in newest_first:
        for bot in row.honour.beaten:
            dates.setdefault((row.honour.game, bot), []).append(row.at)
    return [
        {"game": game, "bot": bot, "times": len(at), "first": at[-1]} for (game, bot), at in dates.items()
    ]


def _race(row: HonourRow) -> HonouredRace:
    honour = row.honour

    def outline(road: Road) -> GameSetup:
        return cast(GameSetup, {"game": honour.game, "title": honour.title, "stages": [road.model_dump()]})

    return {
        "table": row.table_id,
        "at": row.at,
        "game": honour.game,
        "edition": honour.edition,
        "title": telling.title(outline(honour.last_stage)),
        "stages": honour.stages,
        "team": honour.team,
        "over": honour.over,
        "winner": honour.winner,
        "stage_wins": [
            {"name": telling.stage_name(outline(win.stage), 0), "rider": win.rider}
            for win in honour.stage_wins
        ],
        "jerseys": [{"jersey": win.jersey, "rider": win.rider} for win in honour.jerseys],
        "beaten": honour.beaten,
        "by_bot": honour.by_bot,
    }
