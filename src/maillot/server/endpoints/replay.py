"""Looking back: any moment of a game, its record and results, and new games made from them."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from maillot.engine.core.data import Data
from maillot.engine.core.tour import Tour
from maillot.files.records import from_record, record_json, to_record
from maillot.lab.review import review
from maillot.server import entries, jobs, outgoing
from maillot.server.depends import AtTable, Me
from maillot.server.errors import Refusal
from maillot.server.history import Replay
from maillot.server.messages import PlayOn
from maillot.server.results_csv import results_csv
from maillot.server.table import Table

router = APIRouter(prefix="/api", tags=["replay"])

RECORD_BODY = {"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}}


@router.get("/tables/{table_id}/moments/{move}")
def read_moment(move: int, table: AtTable) -> Data:
    """The game as it stood after so many actions."""
    game = _game(table, move)
    replay = Replay(game, move)
    return outgoing.moment(game, replay.tour, replay.narration.of_stage(replay.tour.stage))


@router.get("/tables/{table_id}/steps")
def read_steps(table: AtTable, since: int = 0, count: Annotated[int, Query(ge=1, le=200)] = 40) -> Data:
    """What happened next, an action at a time."""
    game = _game(table, since)
    replay = Replay(game, since)
    steps: list[Data] = []
    while (decision := replay.tour.decision) and replay.tour.played < min(since + count, game.played):
        move, events, lines = replay.step()
        steps.append(outgoing.step(replay.tour, decision, move[0], events, lines))
    return {"steps": steps}


@router.get("/tables/{table_id}/standings")
def read_standings(table: AtTable) -> Data:
    return outgoing.standings(_game(table))


@router.get("/tables/{table_id}/stages/{stage}/course")
def read_course(stage: int, table: AtTable) -> Data:
    if not 0 <= stage < table.state.heading.summary.stages:
        raise Refusal("not_found", "This game has no such stage.")
    return table.state.tour.course(stage)


@router.get("/tables/{table_id}/stages/{stage}/review")
async def read_review(stage: int, table: AtTable, me: Me) -> Data:
    """Each team's chances through a finished stage, and the moments that decided it."""
    game, reviews = _game(table), table.reviews
    if not 0 <= stage < game.stage + game.over:
        raise Refusal("not_found", "Only a finished stage can be reviewed.")
    if stage not in reviews:
        reviews[stage] = await me.think(review, to_record(game), stage)
    return reviews[stage]


@router.get("/tables/{table_id}/record", response_class=Response)
def download_record(table: AtTable) -> Response:
    return _download(table, record_json(outgoing.record(_game(table))), "json", "application/json")


@router.get("/tables/{table_id}/results.csv", response_class=Response)
def download_results(table: AtTable) -> Response:
    return _download(table, results_csv(outgoing.standings(_game(table))), "csv", "text/csv")


@router.post("/tables/{table_id}/play-on", status_code=201)
async def play_on(body: PlayOn, table: AtTable, me: Me) -> Data:
    """A new practice game that starts from a moment of this one, with fresh chance."""
    game = _game(table, body.move)
    me.check_room()
    if body.seats is None:
        players = entries.same_players(table.state.seating, me.browser)
    else:
        players = [seat.player for seat in body.seats]
    tour = await asyncio.to_thread(from_record, to_record(game), upto=body.move)
    return (await me.hall.add(tour, entries.practice(tour, players, me.browser))).as_seen_by(me.browser)


@router.post("/records", status_code=201, openapi_extra=RECORD_BODY)
async def upload_record(request: Request, me: Me) -> Data:
    """A practice game made from a record, paused where the record ends."""
    me.check_room()
    record = await me.think(jobs.read_upload, await request.body())
    tour = await asyncio.to_thread(from_record, record)
    seating = entries.practice(tour, None, me.browser)
    seating.paused = not tour.over
    return (await me.hall.add(tour, seating)).as_seen_by(me.browser)


def _game(table: Table, move: int = 0) -> Tour:
    state = table.state
    if not state.seating.started:
        raise Refusal("conflict", "The race has not started yet.")
    if not 0 <= move <= state.tour.played:
        raise Refusal("not_found", f"This game has moves 0 to {state.tour.played}.")
    return state.tour


def _download(table: Table, text: str, suffix: str, media_type: str) -> Response:
    name = f"maillot-{table.state.heading.summary.game}-{table.id[:6]}.{suffix}"
    return Response(
        text, media_type=media_type, headers={"content-disposition": f'attachment; filename="{name}"'}
    )
