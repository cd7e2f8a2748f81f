"""A table's socket: a snapshot, and then every change."""

import asyncio
import contextlib
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.http.dependencies import Me
from maillot.server.limits import Throttle
from maillot.server.tables.audience import Watcher
from maillot.server.tables.messages import SocketMessage
from maillot.server.tables.registry import TableRegistry
from maillot.server.tables.table import Table

router = APIRouter(tags=["tables"])

PATH = "/api/tables/{table_id}/socket"
SPECTATORS_SHARE = 3 / 4


@router.get(PATH)
async def describe_socket(table_id: str) -> SocketMessage:
    """A WebSocket. It sends a snapshot and then every change, and takes only the text "ping"."""
    raise Refusal("not_found", lazy("Open this address as a WebSocket."))


@router.websocket(PATH)
async def watch(socket: WebSocket, table_id: str, me: Me) -> None:
    await socket.accept()
    watcher = Watcher(me.player)
    table: Table | None = None
    try:
        table = await me.tables.open(table_id)
        await table.admit(watcher, partial(_check_room, watcher, table, me.tables))
    except Refusal as refusal:
        watcher.turn_away(refusal)
    listening = asyncio.create_task(_listen(socket, watcher, me.tables))
    try:
        # Starlette raises RuntimeError for a send that follows the client's leaving.
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while isinstance(message := await watcher.queue.get(), str):
                await socket.send_text(message)
            await socket.close(message)
    finally:
        listening.cancel()
        if table:
            table.release(watcher)


def _check_room(watcher: Watcher, table: Table, tables: TableRegistry) -> None:
    """Spectators may fill a table or most of the server, but they can never keep a player out."""
    limits, is_player = tables.limits, watcher.player in table.state.seating.members()
    rivals = [other for other in table.watchers if not is_player or other.player == watcher.player]
    if len(rivals) >= limits.sockets_a_table:
        raise Refusal("too_many", lazy("This table has as many spectators as it can take."))
    # A player's further sockets to one table count as spectators'.
    room = limits.sockets if is_player and not rivals else limits.sockets * SPECTATORS_SHARE
    if sum(len(other.watchers) for other in tables.live.values()) >= room:
        raise Refusal("busy", lazy("The server has as many connections as it can take."))


async def _listen(socket: WebSocket, watcher: Watcher, tables: TableRegistry) -> None:
    """Browsers hide the protocol's own pings from a page, so it asks by text whether we are still here."""
    throttle = Throttle(tables.limits.socket_messages, lazy("Too many messages."))
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            throttle.spend(watcher.player)
            if message.get("text") != "ping":
                raise Refusal("bad_input", lazy('The socket takes only "ping". Send commands by HTTP.'))
            watcher.send({"type": "pong"})
    except Refusal as refusal:
        watcher.turn_away(refusal)
    finally:
        watcher.dismiss(1000)
