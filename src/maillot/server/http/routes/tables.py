"""Making, finding, sharing and deleting tables."""

import asyncio
import io
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Response
from typing_extensions import TypedDict

from maillot.engine.registry import start
from maillot.files.records import fresh_seed
from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.http import new_games
from maillot.server.http.dependencies import AtTable, Me
from maillot.server.http.requests import Chat, NewTable, Seen, Settings
from maillot.server.tables import outgoing, vetting
from maillot.server.tables.history import in_slices
from maillot.server.tables.membership import Membership
from maillot.server.tables.messages import ChatMessage, Missed, Snapshot, TableListing, TableView
from maillot.server.tables.store import Reading

router = APIRouter(prefix="/api/tables", tags=["tables"])

LONGEST_PAGE = 500


class Done(TypedDict):
    """It worked, and there is nothing to tell."""


@router.post("", status_code=201)
async def create_table(body: NewTable, me: Me) -> TableView:
    """A game on one screen starts at once; an online table waits in its lobby."""
    me.check_room()
    limits = me.services.limits
    setup = await asyncio.to_thread(new_games.setup_for, body, me.profile)
    seating = new_games.seating_for(body, setup, me.player)
    vetting.check_size(setup, limits)
    if body.rules and vetting.spaces(setup) > vetting.SHORT_RACE:  # the default rules ask in every round
        await me.run_job(vetting.try_out, setup, limits)
    return me.view(await me.tables.add(start(setup, fresh_seed()), seating))


@router.get("")
async def list_tables(
    me: Me,
    limit: Annotated[int | None, Query(ge=1, le=LONGEST_PAGE)] = None,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    finished: Annotated[bool | None, Query(description="Only the finished games, or only the others")] = None,
) -> list[TableListing]:
    """This player's games, newest first. Without `limit`, all of them."""
    return [listed async for listed in in_slices(me.tables.listing(me.player, finished, limit, offset))]


@router.get("/{table_id}")
async def read_table(table: AtTable, me: Me) -> Snapshot:
    """The snapshot with which the table's socket would begin."""
    return await table.snapshot(me.player)


@router.delete("/{table_id}")
async def delete_table(table_id: str, me: Me) -> Done:
    await me.tables.delete(table_id, me.player)
    return {}


@router.post("/{table_id}/leave")
async def leave_table(table_id: str, me: Me) -> Done:
    """A guest takes the game off their list. If it is still being ridden, a bot has their seat for good."""
    await Membership(me.tables).leave(table_id, me.player)
    return {}


@router.get("/{table_id}/missed")
async def read_missed(table: AtTable, me: Me) -> Missed:
    return await table.missed_by(me.player)


@router.post("/{table_id}/seen")
async def note_seen(body: Seen, table: AtTable, me: Me) -> Done:
    await table.read_on(me.player, Reading(body.played, body.stages, body.chat))
    if body.notes:
        async with table.changing() as seating:
            seating.read_notes(me.player, body.notes)
    return {}


@router.get("/{table_id}/qr.svg", response_class=Response)
def share_code(table: AtTable, me: Me) -> Response:
    picture = io.BytesIO()
    code = segno.make_qr(outgoing.share_url(table.id, me.services.site))
    code.save(picture, kind="svg", scale=6, border=3, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.post("/{table_id}/settings")
async def change_settings(body: Settings, table: AtTable, me: Me) -> TableView:
    async with table.changing() as seating:
        seating.require_host(me.player)
        if body.hints is not None:
            seating.hints = body.hints
        if "clock" in body.model_fields_set:
            seating.clock = body.clock
    return me.view(table)


@router.post("/{table_id}/chat")
async def chat(body: Chat, table: AtTable, me: Me) -> ChatMessage:
    me.tables.chat_rate.spend(me.player)
    return await table.say(me.player, body.text, body.name, body.key)


@router.post("/{table_id}/rematch")
async def rematch(table: AtTable, me: Me) -> TableView:
    """The same race again, with the same people and host. Whoever asks later gets the same table."""
    async with table.changing() as seating:
        seating.require_member(me.player)
        seating.require_no_league()
        if not table.state.tour.over:
            raise Refusal("conflict", lazy("Finish this game first."))
        if seating.rematch and me.tables.store.exists(seating.rematch):
            again = await me.tables.open(seating.rematch)
        else:
            me.check_room()
            again = await me.tables.add(
                start(table.state.tour.setup.data, fresh_seed()), seating.for_rematch()
            )
            seating.rematch = again.id
    return me.view(again)
