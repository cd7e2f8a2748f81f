"""Keeps a race moving when no person has to: bots, standing orders and the move clock."""

import asyncio
import logging

from maillot.engine.bots.weights import BadWeights
from maillot.i18n import lazy
from maillot.server.errors import Refusal, bots_unusable
from maillot.server.tables import autoplay
from maillot.server.tables.precedence import Precedence
from maillot.server.tables.seating import STAND_IN
from maillot.server.tables.state import State
from maillot.server.tables.table import Table
from maillot.server.workers.pool import Workers
from maillot.server.workers.position import Position

log = logging.getLogger(__name__)

RETRY_SECONDS = 2
RETRY_AFTER_BUG_SECONDS = 60


async def keep_moving(table: Table, workers: Workers, precedence: Precedence) -> None:
    """Returns when the table waits for a person or for its clock."""
    while table.state.is_due() and not table.retired:
        if table.state.seating.is_closed(table.state.tour.stage):
            await precedence.give_way()
        try:
            await _step(table, workers)
        except Refusal as refusal:
            table.warn(refusal)
            await asyncio.sleep(RETRY_SECONDS)
        except BadWeights as error:
            table.warn(bots_unusable(error))
            await asyncio.sleep(RETRY_AFTER_BUG_SECONDS)
        except Exception:
            log.exception("Table %s cannot move", table.id)
            message = lazy("The race has met an error. Its record will help to find the cause.")
            table.warn(Refusal("broken", message))
            await asyncio.sleep(RETRY_AFTER_BUG_SECONDS)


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
            await table.time_out()
            return
        if not isinstance(move, autoplay.SearchingBot):
            await table.play(move)
            return
    # The table stays open meanwhile: a player may take the seat back, or take back a move.
    in_a_league = state.seating.ride is not None  # all meet the same rivals, however long they think
    try:
        action = await workers.run(_choose, move.bot, state.position(), timed=not in_a_league)
    except Refusal:
        if in_a_league:
            raise
        action = None
    async with table.lock:
        if table.state.turn == state.turn and table.state.next_move() == move:
            await table.play(action or autoplay.bot_move(STAND_IN, state.tour))
            if action is None:
                table.warn(_stand_in_notice(state, move.bot))


def _choose(bot: str, position: Position) -> str:
    return autoplay.bot_move(bot, position.tour()).id


def _stand_in_notice(state: State, bot: str) -> Refusal:
    message = lazy(
        "The {bot} bot could not finish thinking, so {stand_in} made this one move for {team}.",
        bot=bot,
        stand_in=STAND_IN,
        team=state.seating.seats[state.tour.race.mover.seat].name,
    )
    return Refusal("busy", message)
