"""A table's socket: a snapshot, and then every change."""

import asyncio
import contextlib

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from maillot.server.errors import Refusal
from maillot.server.http.dependencies import Me
from maillot.server.limits import Throttle
from maillot.server.tables.audience import Watcher
from maillot.server.tables.registry import TableRegistry
from maillot.server.tables.table import Table

router = APIRouter()


@router.websocket("/api/tables/{table_id}/socket")
async def watch(socket: WebSocket, table_id: str, me: Me) -> None:
    await socket.accept()
    watcher = Watcher(me.browser)
    table: Table | None = None
    try:
        table = await _admit(watcher, table_id, me.tables)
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


async def _admit(watcher: Watcher, table_id: str, tables: TableRegistry) -> Table:
    table = await tables.open(table_id)
    # Spectators may fill a table, but they can never keep its players out.
    is_player = watcher.browser in table.state.seating.members()
    rivals = [other for other in table.watchers if not is_player or other.browser == watcher.browser]
    if len(rivals) >= tables.limits.sockets_a_table:
        raise Refusal("too_many", "This table has as many spectators as it can take.")
    if sum(len(other.watchers) for other in tables.live.values()) >= tables.limits.sockets:
        raise Refusal("busy", "The server has as many connections as it can take.")
    table.admit(watcher)
    return table


async def _listen(socket: WebSocket, watcher: Watcher, tables: TableRegistry) -> None:
    """Browsers hide the protocol's own pings from a page, so it asks by text whether we are still here."""
    throttle = Throttle(tables.limits.socket_messages, "Too many messages.")
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            throttle.spend(watcher.browser)
            if message.get("text") != "ping":
                raise Refusal("bad_input", 'The socket takes only "ping". Send commands by HTTP.')
            watcher.send({"type": "pong"})
    except Refusal as refusal:
        watcher.turn_away(refusal)
    finally:
        watcher.dismiss(1000)
