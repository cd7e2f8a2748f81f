"""Looking back: any moment of a game, its record and results, and new games made from them."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from maillot.engine.core.data import Data
from maillot.files.records import record_json
from maillot.lab.review import review
from maillot.server import entries, jobs, outgoing
from maillot.server.depends import AtTable, Me
from maillot.server.errors import Refusal
from maillot.server.history import Replay, in_slices, rebuild
from maillot.server.messages import PlayOn
from maillot.server.results_csv import results_csv
from maillot.server.state import State
from maillot.server.table import Table

router = APIRouter(prefix="/api", tags=["replay"])

RECORD_BODY = {"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}}


@router.get("/tables/{table_id}/moments/{move}")
async def read_moment(move: int, table: AtTable, me: Me) -> Data:
    """The game as it stood after so many actions."""
    state = _begun(table, move)
    async with me.hall.looking_back:
        replay = await Replay.at(state, move)
    return outgoing.moment(state.tour, replay.tour, replay.narration.of_stage(replay.tour.stage))


@router.get("/tables/{table_id}/steps")
async def read_steps(
    table: AtTable, me: Me, since: int = 0, count: Annotated[int, Query(ge=1, le=200)] = 40
) -> Data:
    """What happened next, an action at a time."""
    state = _begun(table, since)
    steps: list[Data] = []
    async with me.hall.looking_back:
        replay = await Replay.at(state, since)
        async for _ in in_slices(range(min(count, state.tour.played - since))):
            if decision := replay.tour.decision:
                move, events, lines = replay.step()
                steps.append(outgoing.step(replay.tour, decision, move[0], events, lines))
    return {"steps": steps}


@router.get("/tables/{table_id}/standings")
def read_standings(table: AtTable) -> Data:
    return outgoing.standings(_begun(table).tour)


@router.get("/tables/{table_id}/stages/{stage}/course")
def read_course(stage: int, table: AtTable) -> Data:
    if not 0 <= stage < table.state.heading.summary.stages:
        raise Refusal("not_found", "This game has no such stage.")
    return table.state.tour.course(stage)


@router.get("/tables/{table_id}/stages/{stage}/review")
async def read_review(stage: int, table: AtTable, me: Me) -> Data:
    """Each team's chances through a finished stage, and the moments that decided it."""
    state, reviews = _begun(table), table.reviews
    if not 0 <= stage < state.tour.stage + state.tour.over:
        raise Refusal("not_found", "Only a finished stage can be reviewed.")
    if stage not in reviews:
        reviews[stage] = await me.think(review, state.record, stage)
    return reviews[stage]


@router.get("/tables/{table_id}/record", response_class=Response)
async def download_record(table: AtTable, me: Me) -> Response:
    async with me.hall.looking_back:
        text = await asyncio.to_thread(record_json, outgoing.record(_begun(table)))
    return _download(table, text, "json", "application/json")


@router.get("/tables/{table_id}/results.csv", response_class=Response)
def download_results(table: AtTable) -> Response:
    return _download(table, results_csv(outgoing.standings(_begun(table).tour)), "csv", "text/csv")


@router.post("/tables/{table_id}/play-on", status_code=201)
async def play_on(body: PlayOn, table: AtTable, me: Me) -> Data:
    """A new practice game that starts from a moment of this one, with fresh chance."""
    state = _begun(table, body.move)
    me.check_room()
    if body.seats is None:
        players = entries.same_players(state.seating, me.browser)
    else:
        players = [seat.player for seat in body.seats]
    async with me.hall.looking_back:
        tour = await rebuild(state.record, body.move)
        branch = await me.hall.add(tour, entries.practice(tour, players, me.browser))
    return branch.as_seen_by(me.browser)


@router.post("/records", status_code=201, openapi_extra=RECORD_BODY)
async def upload_record(request: Request, me: Me) -> Data:
    """A practice game made from a record, paused where the record ends."""
    me.check_room()
    record = await me.think(jobs.read_upload, await request.body(), me.hall.limits.record_actions)
    tour = await rebuild(record)
    seating = entries.practice(tour, None, me.browser)
    seating.paused = not tour.over
    return (await me.hall.add(tour, seating)).as_seen_by(me.browser)


def _begun(table: Table, move: int = 0) -> State:
    state = table.state
    if not state.seating.started:
        raise Refusal("conflict", "The race has not started yet.")
    if not 0 <= move <= state.tour.played:
        raise Refusal("not_found", f"This game has moves 0 to {state.tour.played}.")
    return state


def _download(table: Table, text: str, suffix: str, media_type: str) -> Response:
    name = f"maillot-{table.state.heading.summary.game}-{table.id[:6]}.{suffix}"
    return Response(
        text, media_type=media_type, headers={"content-disposition": f'attachment; filename="{name}"'}
    )
