"""The lobby, and seats changing hands."""

from typing import Annotated

from fastapi import APIRouter, Body
from typing_extensions import TypedDict

from maillot.server import tokens
from maillot.server.http.dependencies import AtTable, Me
from maillot.server.http.requests import Assignment, Claim, StandIn, Team
from maillot.server.tables import outgoing
from maillot.server.tables.messages import TableView

router = APIRouter(prefix="/api/tables/{table_id}", tags=["seats"])


class PersonalLink(TypedDict):
    url: str


@router.post("/seats/{seat}/sit")
async def sit(
    seat: int, table: AtTable, me: Me, body: Annotated[Team, Body(default_factory=Team)]
) -> TableView:
    """Take an open seat, or name a team and its riders."""
    async with table.changing() as seating:
        seating.sit(me.browser, seat, body.name, body.riders)
    return me.view(table)


@router.post("/seats/{seat}/leave")
async def leave(seat: int, table: AtTable, me: Me) -> TableView:
    async with table.changing() as seating:
        seating.leave(me.browser, seat)
    return me.view(table)


@router.post("/seats/{seat}/player")
async def assign(seat: int, body: Assignment, table: AtTable, me: Me) -> TableView:
    """The host opens a seat, or gives it to a bot."""
    async with table.changing() as seating:
        seating.assign(me.browser, seat, body.player)
    return me.view(table)


@router.post("/start")
async def start(table: AtTable, me: Me, body: Annotated[StandIn, Body(default_factory=StandIn)]) -> TableView:
    """The host starts the race, and a bot takes each open seat."""
    async with table.changing() as seating:
        seating.start(me.browser, body.bot)
    return me.view(table)


@router.post("/seats/{seat}/hand-over")
async def hand_over(
    seat: int, table: AtTable, me: Me, body: Annotated[StandIn, Body(default_factory=StandIn)]
) -> TableView:
    """A bot rides for a player, who keeps the seat."""
    async with table.changing() as seating:
        seating.hand_over(me.browser, seat, body.bot)
    return me.view(table)


@router.post("/seats/{seat}/resume")
async def resume(seat: int, table: AtTable, me: Me) -> TableView:
    """The player takes the seat back from the bot."""
    async with table.changing() as seating:
        seating.own_seat(me.browser, seat).bot = None
    return me.view(table)


@router.post("/link")
async def personal_link(table: AtTable, me: Me) -> PersonalLink:
    """A link that moves this browser's seats to whichever opens it. It replaces any earlier one."""
    key = tokens.new_token()
    async with table.changing() as seating:
        seating.set_link(me.browser, tokens.hashed(key))
    # The key is in the fragment, which browsers never send, so it reaches no log.
    return {"url": f"{outgoing.share_url(table.id, me.services.site)}#key={key}"}


@router.post("/claim")
async def claim(body: Claim, table: AtTable, me: Me) -> TableView:
    async with table.changing() as seating:
        seating.claim(me.browser, tokens.hashed(body.key))
    return me.view(table)
