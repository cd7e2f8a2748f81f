"""The lobby, and seats changing hands."""

from typing import Annotated

from fastapi import APIRouter, Body
from typing_extensions import TypedDict

from maillot.i18n import lazy
from maillot.server import tokens
from maillot.server.errors import Refusal
from maillot.server.http.dependencies import AtTable, Caller, Me
from maillot.server.http.requests import Assignment, Claim, Joining, Offer, StandIn, Team
from maillot.server.tables import outgoing
from maillot.server.tables.lobby import Lobby, Names
from maillot.server.tables.membership import Membership
from maillot.server.tables.messages import TableView
from maillot.server.tables.seating import Seating
from maillot.server.tables.table import Table

router = APIRouter(prefix="/api/tables/{table_id}", tags=["seats"])


class PersonalLink(TypedDict):
    url: str


@router.post("/seats/{seat}/sit")
async def sit(
    seat: int, table: AtTable, me: Me, body: Annotated[Team, Body(default_factory=Team)]
) -> TableView:
    """Take an open seat, or name a team and its riders."""
    async with table.changing() as seating:
        if _sit(table, seating, me, seat, body):
            seating.require_lobby()
    return me.view(table)


@router.post("/join")
async def join(table: AtTable, me: Me, body: Annotated[Joining, Body(default_factory=Joining)]) -> TableView:
    """Like `sit`, but another seat will do, and names can be given until the first stage ends."""
    async with table.changing() as seating:
        seat = _lobby(table, seating).seat_for(me.player, body.seat)
        if _sit(table, seating, me, seat, body) and (table.state.stages_ridden or not seating.online):
            raise Refusal("conflict", lazy("It is too late to change the names in this race."))
    return me.view(table)


@router.post("/seats/{seat}/leave")
async def leave(seat: int, table: AtTable, me: Me) -> TableView:
    async with table.changing() as seating:
        _lobby(table, seating).leave(me.player, seat)
    return me.view(table)


@router.post("/seats/{seat}/player")
async def assign(seat: int, body: Assignment, table: AtTable, me: Me) -> TableView:
    """The host opens a seat, or gives it to a bot."""
    async with table.changing() as seating:
        _lobby(table, seating).assign(me.player, seat, body.player)
    return me.view(table)


@router.post("/start")
async def start(table: AtTable, me: Me, body: Annotated[StandIn, Body(default_factory=StandIn)]) -> TableView:
    """The host starts the race, and a bot takes each open seat."""
    async with table.changing() as seating:
        _lobby(table, seating).start(me.player, body.bot)
    return me.view(table)


@router.post("/seats/{seat}/hand-over")
async def hand_over(
    seat: int, table: AtTable, me: Me, body: Annotated[StandIn, Body(default_factory=StandIn)]
) -> TableView:
    """A bot rides for a player, who keeps the seat."""
    async with table.changing() as seating:
        seating.hand_over(me.player, seat, body.bot)
    return me.view(table)


@router.post("/seats/{seat}/offer")
async def offer(
    seat: int, table: AtTable, me: Me, body: Annotated[Offer, Body(default_factory=Offer)]
) -> TableView:
    """The host lets anybody take the seat of a guest who has lost it. A move by the guest withdraws that."""
    async with table.changing() as seating:
        seating.offer(me.player, seat, body.on)
    return me.view(table)


@router.post("/seats/{seat}/resume")
async def resume(seat: int, table: AtTable, me: Me) -> TableView:
    """The player takes the seat back from the bot."""
    async with table.changing() as seating:
        seating.own_seat(me.player, seat)
        seating.require_not_closed(table.state.tour.stage)
        seating.come_back(seat)
    return me.view(table)


@router.post("/link")
async def personal_link(table: AtTable, me: Me) -> PersonalLink:
    """A link that moves this player's seats to whoever opens it. It replaces any earlier one."""
    key = tokens.new_token()
    await Membership(me.tables).set_link(table, me.player, tokens.hashed(key))
    # The key is in the fragment, which browsers never send, so it reaches no log.
    return {"url": f"{outgoing.share_url(table.id, me.services.site)}#key={key}"}


@router.post("/claim")
async def claim(body: Claim, table: AtTable, me: Me) -> TableView:
    await Membership(me.tables).claim(table, me.player, tokens.hashed(body.key))
    return me.view(table)


def _lobby(table: Table, seating: Seating) -> Lobby:
    return Lobby(seating, table.state.row.summary.game)


def _sit(table: Table, seating: Seating, me: Caller, seat: int, typed: Team) -> bool:
    """Returns whether the typed names changed any. The player's own names fill a seat newly taken."""
    lobby, profile = _lobby(table, seating), me.profile
    lobby.sit(me.player, seat, Names(profile.team, profile.riders_for(len(seating.seat(seat).riders))))
    return lobby.name(seat, Names(typed.name, typed.riders))
