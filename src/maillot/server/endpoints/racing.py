"""Moves, standing orders and hints."""

from typing import Annotated

from fastapi import APIRouter, Body

from maillot.engine.core.data import Data
from maillot.server import jobs
from maillot.server.depends import AtTable, Me
from maillot.server.errors import Refusal
from maillot.server.messages import Answer, NextStage, Orders, RideOut, Turn

router = APIRouter(prefix="/api/tables/{table_id}", tags=["racing"])


@router.post("/moves")
async def move(body: Answer, table: AtTable, me: Me) -> Data:
    """Answered only once the move is committed. Safe to send again."""
    return await table.answer(me.browser, body.turn, body.action)


@router.post("/next")
async def next_stage(
    table: AtTable, me: Me, body: Annotated[NextStage, Body(default_factory=NextStage)]
) -> Data:
    """End the pause between two stages."""
    async with table.changing() as seating:
        seating.require_member(me.browser)
        if body.stage in (None, table.state.tour.stage):
            seating.paused = False
    return table.as_seen_by(me.browser)


@router.post("/seats/{seat}/orders")
async def give_orders(seat: int, body: Orders, table: AtTable, me: Me) -> Data:
    async with table.changing() as seating:
        seating.give_orders(me.browser, seat, body.orders, body.auto_place)
    return table.as_seen_by(me.browser)


@router.post("/ride-out")
async def ride_out(table: AtTable, me: Me, body: Annotated[RideOut, Body(default_factory=RideOut)]) -> Data:
    """A bot rides this browser's teams to the end of the stage."""
    async with table.changing() as seating:
        seating.require_member(me.browser)
        # A click that arrives just after the finish must not give away the next stage.
        if table.state.is_racing and body.stage in (None, table.state.tour.stage):
            seating.ride_out(me.browser, body.on, body.skip)
    return table.as_seen_by(me.browser)


@router.post("/take-back")
async def take_back(table: AtTable, me: Me) -> Data:
    """Go back to the last decision that a person made. The game counts as practice from then on."""
    await table.take_back(me.browser)
    return table.as_seen_by(me.browser)


@router.post("/hint")
async def give_hint(body: Turn, table: AtTable, me: Me) -> Data:
    """Each option's estimated chance of winning."""
    state = table.state
    if not state.seating.hints:
        raise Refusal("forbidden", "Hints are off at this table. The host can allow them.")
    if body.turn != state.turn or state.asking is None:
        raise Refusal("stale", "That decision has already been made.")
    state.seating.own_seat(me.browser, state.asking)
    return {"options": await me.think(jobs.hint, state.record)}
