"""Moves: making them, leaving them to a bot, and taking them back."""

from typing import Annotated

from fastapi import APIRouter, Body

from maillot.server.http.dependencies import AtTable, Me
from maillot.server.http.requests import Answer, NextStage, RideOut, TakeBack, Turn
from maillot.server.tables.messages import Acknowledgement, TableView

router = APIRouter(prefix="/api/tables/{table_id}", tags=["moves"])


@router.post("/moves")
async def move(body: Answer, table: AtTable, me: Me) -> Acknowledgement:
    """Answered only once the move is committed. Safe to send again."""
    return await table.answer(me.player, body.turn, body.action)


@router.post("/ready")
async def start_clock(body: Turn, table: AtTable, me: Me) -> TableView:
    """The clock is held for a player who has the socket open, until they say here that they see the move."""
    await table.start_clock(me.player, body.turn)
    return me.view(table)


@router.post("/next")
async def next_stage(
    table: AtTable, me: Me, body: Annotated[NextStage, Body(default_factory=NextStage)]
) -> TableView:
    """End the pause between two stages."""
    async with table.changing() as seating:
        seating.require_member(me.player)
        if body.stage in (None, table.state.tour.stage):
            seating.end_pause(table.state.tour.stage)
    return me.view(table)


@router.post("/ride-out")
async def ride_out(
    table: AtTable, me: Me, body: Annotated[RideOut, Body(default_factory=RideOut)]
) -> TableView:
    """A bot rides one of this player's teams, or all, to the end of the stage."""
    async with table.changing() as seating:
        seating.require_member(me.player)
        seating.require_not_closed(table.state.tour.stage)
        # A click that arrives just after the finish must not give away the next stage.
        if table.state.is_racing and body.stage in (None, table.state.tour.stage):
            seating.ride_out(me.player, body.on, body.skip, body.seat)
    return me.view(table)


@router.post("/take-back")
async def take_back(
    table: AtTable, me: Me, body: Annotated[TakeBack, Body(default_factory=TakeBack)]
) -> TableView:
    """Go back to the last decision that a person made in this stage. The game then counts as practice."""
    await table.take_back(me.player, body.across_stages)
    return me.view(table)
