"""Standing orders, hints and reviews."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from maillot.engine import COMPILED
from maillot.engine.bots import coach
from maillot.engine.core.data import Data
from maillot.files.records import fresh_seed
from maillot.lab.review import review
from maillot.server.errors import Refusal
from maillot.server.http.dependencies import AtTable, Me
from maillot.server.http.requests import Message, Turn
from maillot.server.tables.orders import Order
from maillot.server.tables.outgoing import TableView
from maillot.server.workers.position import Position

HINT_ROLLOUTS = 3000 if COMPILED else 400  # shared among the options

router = APIRouter(prefix="/api/tables/{table_id}", tags=["coaching"])


class Orders(Message):
    orders: list[Order] | None = None
    auto_place: bool | None = None


class Hint(TypedDict):
    options: list[Data]


@router.post("/seats/{seat}/orders")
async def give_orders(seat: int, body: Orders, table: AtTable, me: Me) -> TableView:
    async with table.changing() as seating:
        held = seating.own_seat(me.browser, seat)
        if body.orders is not None:
            if len(body.orders) != len(held.riders):
                raise Refusal("bad_input", f"Give one order for each of the {len(held.riders)} riders.")
            held.orders = body.orders
        if body.auto_place is not None:
            held.auto_place = body.auto_place
    return me.view(table)


@router.post("/hint")
async def give_hint(body: Turn, table: AtTable, me: Me) -> Hint:
    """Each option's estimated chance of winning."""
    state = table.state
    if not state.seating.hints:
        raise Refusal("forbidden", "Hints are off at this table. The host can allow them.")
    if body.turn != state.turn or state.asking is None:
        raise Refusal("stale", "That decision has already been made.")
    state.seating.own_seat(me.browser, state.asking)
    return await me.run_job(_hint, state.position())


@router.get("/stages/{stage}/review")
async def read_review(stage: int, table: AtTable, me: Me) -> Data:
    """Each team's chances through a finished stage, and the moments that decided it."""
    state, reviews = table.state.begun(), table.reviews
    if not 0 <= stage < state.tour.stage + state.tour.over:
        raise Refusal("not_found", "Only a finished stage can be reviewed.")
    if stage not in reviews:
        reviews[stage] = await me.run_job(review, state.record, stage)
    return reviews[stage]


def _hint(position: Position) -> Hint:
    tour = position.tour()
    return {"options": coach.hint(tour, fresh_seed(), HINT_ROLLOUTS // len(tour.choices()))}
