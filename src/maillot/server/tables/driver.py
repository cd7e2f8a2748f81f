"""Keeps a race moving when no person has to: bots, standing orders and the move clock."""

import asyncio
import logging

from maillot.server.errors import Refusal
from maillot.server.tables import autoplay, jobs, outgoing
from maillot.server.tables.seating import STAND_IN
from maillot.server.tables.table import Table
from maillot.server.workers.pool import Workers

log = logging.getLogger(__name__)

RETRY_SECONDS = 2
RETRY_AFTER_BUG_SECONDS = 60


async def keep_moving(table: Table, workers: Workers) -> None:
    """Returns when the table waits for a person or for its clock."""
    while table.state.is_due() and not table.retired:
        try:
            await _step(table, workers)
        except Refusal as refusal:
            await _report(table, refusal, RETRY_SECONDS)
        except Exception:
            log.exception("Table %s cannot move", table.id)
            bug = Refusal("broken", "The race has met an error. Its record will help to find the cause.")
            await _report(table, bug, RETRY_AFTER_BUG_SECONDS)


async def _step(table: Table, workers: Workers) -> None:
    async with table.lock:
        state = table.state
        if not state.is_due():
            return
        if state.seating.paused:
            await table.reseat(state.seating.model_copy(update={"paused": False}))
            return
        move = state.next_move()
        if move is None:
            await _time_out(table)
            return
        if not isinstance(move, autoplay.SearchingBot):
            await table.play(move)
            return
    # The table stays open meanwhile: a player may take the seat back, or take back a move.
    try:
        action = await workers.run(jobs.choose, move.bot, state.record)
    except Refusal:
        action = autoplay.bot_move(STAND_IN, state.tour).id
    async with table.lock:
        if table.state.turn == state.turn and table.state.next_move() == move:
            await table.play(action)


async def _time_out(table: Table) -> None:
    """Makes the move that a player is late with, and tells him. The caller holds the lock."""
    state = table.state
    await table.play(autoplay.bot_move(STAND_IN, state.tour))
    for watcher in table.watchers:
        if state.asking in state.seating.held_by(watcher.browser):
            watcher.send(outgoing.alarm(Refusal("stale", "Your time ran out. A bot moved.")))


async def _report(table: Table, refusal: Refusal, wait: float) -> None:
    table.tell(lambda _: outgoing.alarm(refusal))
    await asyncio.sleep(wait)
