"""Making, finding, sharing and deleting tables."""

import asyncio
import io

import segno
from fastapi import APIRouter, Response

from maillot.engine.core.data import Data
from maillot.engine.registry import start
from maillot.files.records import fresh_seed
from maillot.server.errors import Refusal
from maillot.server.http import new_games
from maillot.server.http.dependencies import AtTable, Me
from maillot.server.http.requests import Chat, NewTable, Settings
from maillot.server.tables import outgoing

router = APIRouter(prefix="/api/tables", tags=["tables"])


@router.post("", status_code=201)
async def create_table(body: NewTable, me: Me) -> Data:
    """A game on one screen starts at once; an online table waits in its lobby."""
    me.check_room()
    table = await me.tables.add(*await asyncio.to_thread(new_games.new_game, body, me.browser))
    return me.view(table)


@router.get("")
async def list_tables(me: Me) -> list[Data]:
    """This browser's games, newest first."""
    return me.tables.listing(me.browser)


@router.get("/{table_id}")
async def read_table(table: AtTable, me: Me) -> Data:
    """The snapshot with which the table's socket would begin."""
    return table.snapshot(me.browser)


@router.delete("/{table_id}")
async def delete_table(table_id: str, me: Me) -> Data:
    await me.tables.delete(table_id, me.browser)
    return {}


@router.get("/{table_id}/qr.svg", response_class=Response)
def share_code(table: AtTable, me: Me) -> Response:
    picture = io.BytesIO()
    code = segno.make_qr(outgoing.share_url(table.id, me.services.site))
    code.save(picture, kind="svg", scale=6, border=3, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.post("/{table_id}/settings")
async def change_settings(body: Settings, table: AtTable, me: Me) -> Data:
    async with table.changing() as seating:
        seating.require_host(me.browser)
        if body.hints is not None:
            seating.hints = body.hints
        if "clock" in body.model_fields_set:
            seating.clock = body.clock
    return me.view(table)


@router.post("/{table_id}/chat")
async def chat(body: Chat, table: AtTable, me: Me) -> Data:
    me.tables.chat_rate.spend(me.browser)
    return await table.say(me.browser, body.text, body.name)


@router.post("/{table_id}/rematch")
async def rematch(table: AtTable, me: Me) -> Data:
    """The same race again, with the same people. Whoever asks later gets the same table."""
    async with table.changing() as seating:
        seating.require_member(me.browser)
        if not table.state.tour.over:
            raise Refusal("conflict", "Finish this game first.")
        if seating.rematch and me.tables.store.row(seating.rematch):
            again = await me.tables.open(seating.rematch)
        else:
            me.check_room()
            again = await me.tables.add(
                start(table.state.tour.setup.data, fresh_seed()), seating.for_rematch(me.browser)
            )
            seating.rematch = again.id
    return me.view(again)
