"""Leagues: founding, joining, riding and running them. Whoever has a league's link may read its table."""

import asyncio
import io
from datetime import date, time
from typing import Annotated

import segno
from fastapi import APIRouter, Body, Query, Response
from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from maillot.engine.bots.roster import BOTS
from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.files import catalogue, fields
from maillot.files.errors import quoted
from maillot.i18n import lazy
from maillot.server.http import new_games
from maillot.server.http.dependencies import Caller, Me
from maillot.server.http.requests import (
    BotName,
    Chat,
    Entrant,
    GameId,
    Message,
    Name,
    NewTable,
    Variant,
    Word,
)
from maillot.server.leagues import calendar
from maillot.server.leagues.messages import (
    Ghost,
    LeagueNews,
    LeagueView,
    MyLeagues,
    RankingView,
    RideDetail,
    StageSheet,
)
from maillot.server.leagues.model import League, capacity
from maillot.server.leagues.outgoing import Reader, share_url
from maillot.server.leagues.roster import Entry
from maillot.server.players.profile import Profile
from maillot.server.tables import vetting
from maillot.server.tables.history import in_slices
from maillot.server.tokens import new_table_id

router = APIRouter(prefix="/api/leagues", tags=["leagues"])

USUAL_BOT = "club"
FINISHED_LISTED = 12
LARGEST = 10**9

Number = Annotated[int, Field(ge=0, le=LARGEST)]


def _check_zone(name: str) -> str:
    if name not in calendar.zones():
        raise fields.Wrong(
            lazy("{zone} is not the name of a time zone, such as Europe/Paris", zone=quoted(name))
        )
    return name


Zone = Annotated[Word, AfterValidator(_check_zone)]


class Calendar(Message):
    pace: calendar.Pace = "daily"
    zone: Zone = "UTC"
    at: Annotated[str, Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$")] = Field(
        default="00:00", description="When stages open and close, on the zone's clocks"
    )
    days: list[date] = Field(
        default=[],
        max_length=200,
        description="The first, or else today; each stage's for `dates`; the close, if any, for `open`",
    )


class Joiner(Message):
    """What is blank comes from the player's profile, or is the game's own."""

    name: Name = ""
    team: Name = ""


class NewLeague(Variant):
    game: GameId
    tour: Word | Data | None = Field(default=None, description="A built-in tour's id, or a tour")
    name: Name = ""
    teams: int | None = Field(default=None, ge=1, le=20, description="With the member's own")
    riders: int | None = None
    bot: BotName = USUAL_BOT
    calendar: Calendar = Calendar()
    organiser: Joiner = Joiner()


class DailyWish(Message):
    game: GameId
    zone: Word = Field(default="UTC", description="One that the server does not know is taken as UTC")


class Extension(Message):
    closes: float = Field(allow_inf_nan=False, description="In seconds since 1970")


class ReadUpTo(Message):
    line: Number


class RideTable(TypedDict):
    table: str


class Ghosts(TypedDict):
    ghosts: list[Ghost]


class Noted(TypedDict):
    """It worked, and there is nothing to tell."""


@router.get("")
async def list_leagues(me: Me) -> MyLeagues:
    """This player's leagues, newest first: all that are under way, and the latest of the others."""
    leagues = me.services.leagues
    mine = [
        (league, member) for league, member in leagues.rows.leagues_of(me.player) if member.status == "in"
    ]
    older = [league.id for league, _ in mine if league.has_closed(leagues.now())][FINISHED_LISTED:]
    return {
        "leagues": [
            _reader(me, league.id).listing(member)
            async for league, member in in_slices(mine)
            if league.id not in older
        ],
        "capacities": {bot: capacity(bot) for bot in BOTS},
        "grace": calendar.GRACE_SECONDS,
        "now": leagues.now(),
    }


@router.post("", status_code=201)
async def create_league(body: NewLeague, me: Me) -> LeagueView:
    """Whoever makes a league is its organiser and its first member."""
    return _view(me, await _found(me, body))


@router.post("/daily")
async def daily_stage(body: DailyWish, me: Me) -> LeagueView:
    """This player's league of one in that game. A new one starts today if none is under way."""
    leagues = me.services.leagues
    async with leagues.founding:
        for league, member in leagues.rows.leagues_of(me.player):
            is_unfinished = member.ridden < len(league.windows) and not league.has_closed(leagues.now())
            is_daily = league.daily and member.status == "in" and is_unfinished
            if is_daily and leagues.race(league.id).setup["game"] == body.game:
                return _view(me, league.id)
        days = Calendar(zone=body.zone if body.zone in calendar.zones() else "UTC")
        wish = NewLeague(
            game=body.game, options={"edition": catalogue.newest_edition(body.game)}, calendar=days
        )
        return _view(me, await _found(me, wish, daily=True))


@router.get("/{league_id}")
async def read_league(league_id: str, me: Me) -> LeagueView:
    return _view(me, league_id)


@router.get("/{league_id}/news")
async def read_news(league_id: str, me: Me, after: Annotated[int, Query(ge=0, le=LARGEST)] = 0) -> LeagueNews:
    """With the chat since line `after`, which is for members only."""
    leagues = me.services.leagues
    revision, member = leagues.rows.revision(league_id), leagues.rows.membership(league_id, me.player)
    lines = leagues.rows.chat(league_id, after) if member and member.status == "in" else []
    return {
        "revision": revision,
        "now": leagues.now(),
        "chat": [
            {"n": n, "member": number, "name": name, "text": text, "at": at}
            for n, number, name, text, at in lines
        ],
    }


@router.get("/{league_id}/rankings/{ranking}")
async def read_ranking(league_id: str, ranking: str, me: Me) -> RankingView:
    """With all its rows."""
    return _reader(me, league_id).whole_ranking(ranking)


@router.get("/{league_id}/table.csv", response_class=Response)
async def download_table(league_id: str, me: Me) -> Response:
    reader = _reader(me, league_id)
    disposition = f'attachment; filename="maillot-league-{reader.league.id[:6]}.csv"'
    return Response(reader.csv(), media_type="text/csv", headers={"content-disposition": disposition})


@router.get("/{league_id}/qr.svg", response_class=Response)
async def league_code(league_id: str, me: Me) -> Response:
    picture, league = io.BytesIO(), me.services.leagues.rows.league(league_id)
    code = await asyncio.to_thread(segno.make_qr, share_url(league.id, me.services.site))
    code.save(picture, kind="svg", scale=6, border=3, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/{league_id}/stages/{stage}")
async def read_stage_sheet(
    league_id: str, stage: int, me: Me, limit: Annotated[int | None, Query(ge=0, le=LARGEST)] = None
) -> StageSheet:
    """Its road, and the finished rides, the best first: all, or `limit` of them and the asker's."""
    return _reader(me, league_id).stage_sheet(stage, limit)


@router.get("/{league_id}/stages/{stage}/ghosts")
async def read_ghosts(league_id: str, stage: int, me: Me) -> Ghosts:
    return {"ghosts": _reader(me, league_id).ghosts(stage)}


@router.get("/{league_id}/stages/{stage}/rides/{member}")
async def read_ride(league_id: str, stage: int, member: Number, me: Me) -> RideDetail:
    return _reader(me, league_id).ride(stage, member)


@router.post("/{league_id}/stages/{stage}/ride")
async def ride_stage(league_id: str, stage: int, me: Me) -> RideTable:
    """Begins the member's one ride of an open stage, or finds the one that they have begun."""
    return {"table": await me.services.leagues.rides.begin(league_id, me.player, stage)}


@router.post("/{league_id}/join")
async def join_league(
    league_id: str, me: Me, body: Annotated[Joiner, Body(default_factory=Joiner)]
) -> LeagueView:
    """Also for coming back, and for changing one's name."""
    await me.services.leagues.join(league_id, _entry(me, body))
    return _view(me, league_id)


@router.post("/{league_id}/leave")
async def leave_league(league_id: str, me: Me) -> Noted:
    """The league is deleted when its last member leaves."""
    await me.services.leagues.leave(league_id, me.player)
    return {}


@router.post("/{league_id}/chat")
async def league_chat(league_id: str, body: Chat, me: Me) -> Noted:
    me.tables.chat_rate.spend(me.player)
    await me.services.leagues.say(league_id, me.player, body.text, body.key)
    return {}


@router.post("/{league_id}/read")
async def mark_chat_read(league_id: str, body: ReadUpTo, me: Me) -> Noted:
    await me.services.leagues.mark_read(league_id, me.player, body.line)
    return {}


@router.post("/{league_id}/members/{member}/remove")
async def remove_member(league_id: str, member: Number, me: Me) -> LeagueView:
    """For the organiser. The member's rides and chat go too."""
    await me.services.leagues.remove(league_id, me.player, member)
    return _view(me, league_id)


@router.post("/{league_id}/stages/{stage}/extend")
async def extend_close(league_id: str, stage: int, body: Extension, me: Me) -> LeagueView:
    """For the organiser, before the stage has closed. Later stages close no sooner."""
    await me.services.leagues.extend(league_id, me.player, stage, body.closes)
    return _view(me, league_id)


@router.post("/{league_id}/end")
async def end_league(league_id: str, me: Me) -> LeagueView:
    """For the organiser. The stages that somebody has begun close now, and the later ones are dropped."""
    await me.services.leagues.end(league_id, me.player)
    return _view(me, league_id)


async def _found(me: Caller, wish: NewLeague, daily: bool = False) -> str:
    me.check_room()
    leagues, limits, days = me.services.leagues, me.services.limits, wish.calendar
    table = NewTable(
        game=wish.game,
        tour=catalogue.settings(wish.game)["tour"] if wish.tour is None else wish.tour,
        seats=[Entrant(player=wish.bot)] * (wish.teams or BOXES[wish.game].default_teams),
        riders=wish.riders,
        rules=wish.rules,
        options=wish.options,
    )
    setup = await asyncio.to_thread(new_games.setup_for, table, Profile())
    vetting.check_size(setup, limits)
    now = leagues.now()
    windows = calendar.lay_out(
        days.pace, days.zone, time.fromisoformat(days.at), days.days, len(setup["stages"]), now
    )
    if wish.rules and vetting.spaces(setup) > vetting.SHORT_RACE:
        await me.run_job(vetting.try_out, setup, limits)
    league = League(
        id=new_table_id(),
        name=wish.name,
        bot=wish.bot,
        pace=days.pace,
        zone=days.zone,
        windows=windows,
        daily=daily,
        announced=now,
    )
    await leagues.create(league, setup, _entry(me, wish.organiser))
    return league.id


def _entry(me: Caller, joiner: Joiner) -> Entry:
    return Entry(me.player, me.profile, joiner.name, joiner.team)


def _reader(me: Caller, league_id: str) -> Reader:
    return Reader(me.services.leagues, league_id, me.player)


def _view(me: Caller, league_id: str) -> LeagueView:
    return _reader(me, league_id).view(me.services.site)
