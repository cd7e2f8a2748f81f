"""Looking back: any moment of a game, its record and results, and new games made from them."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from typing_extensions import TypedDict

from maillot.engine.core.shapes import CourseView, StandingsView
from maillot.files.records import record_json
from maillot.files.shapes import Record
from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.http import new_games
from maillot.server.http.dependencies import AtTable, Me
from maillot.server.http.requests import PlayOn
from maillot.server.http.results_csv import results_csv
from maillot.server.tables import outgoing, vetting
from maillot.server.tables.history import Replay, in_slices, rebuild
from maillot.server.tables.messages import ReplayMoment, ReplayStep, TableView, adapter
from maillot.server.tables.table import Table

router = APIRouter(prefix="/api", tags=["replay"])

RECORD_BODY = {"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}}


class ReplaySteps(TypedDict):
    steps: list[ReplayStep]


@router.get("/tables/{table_id}/moments/{move}")
async def read_moment(move: int, table: AtTable, me: Me) -> ReplayMoment:
    """The game as it stood after so many actions."""
    state = table.state.begun(move)
    async with me.tables.replaying:
        replay = await Replay.at(state, move)
    return outgoing.moment(
        state.tour, state.seating, replay.tour, replay.narration.of_stage(replay.tour.stage)
    )


@router.get("/tables/{table_id}/steps")
async def read_steps(
    table: AtTable, me: Me, since: int = 0, count: Annotated[int, Query(ge=1, le=200)] = 40
) -> ReplaySteps:
    """What happened next, an action at a time."""
    state = table.state.begun(since)
    steps: list[ReplayStep] = []
    async with me.tables.replaying:
        replay = await Replay.at(state, since)
        async for _ in in_slices(range(min(count, state.tour.played - since))):
            if decision := replay.tour.decision:
                move, events, lines = replay.step()
                steps.append(outgoing.step(replay.tour, decision, move[0], events, lines))
    return {"steps": steps}


@router.get("/tables/{table_id}/standings")
async def read_standings(table: AtTable, me: Me, stage: int | None = None) -> StandingsView:
    """As they are now, or as they were after a stage, counted from 0."""
    state = table.state.begun()
    tour, finished = state.tour, state.stages_ridden
    if stage is not None and not 0 <= stage < finished:
        raise Refusal("not_found", lazy("That stage has not been ridden."))
    if stage is not None and stage < tour.stage:
        async with me.tables.replaying:
            tour = await rebuild(state.record, tour.stage_starts[stage + 1])
    return outgoing.standings(tour)


@router.get("/tables/{table_id}/stages/{stage}/course")
async def read_course(stage: int, table: AtTable) -> CourseView:
    if not 0 <= stage < table.state.row.summary.stages:
        raise Refusal("not_found", lazy("This game has no such stage."))
    return outgoing.course(table.state.tour, stage)


@router.get("/tables/{table_id}/record", response_model=Record)
async def download_record(table: AtTable, me: Me) -> Response:
    """Of a league ride, only the finished stages."""
    state = table.state.begun()
    async with me.tables.replaying:
        record = adapter(Record).dump_python(state.record)
        del record["moves"][state.open_to_copying :]
        text = await asyncio.to_thread(record_json, record)
    return _download(table, text, "json", "application/json")


@router.get("/tables/{table_id}/results.csv", response_class=Response)
def download_results(table: AtTable) -> Response:
    return _download(table, results_csv(outgoing.standings(table.state.begun().tour)), "csv", "text/csv")


@router.post("/tables/{table_id}/play-on", status_code=201)
async def play_on(body: PlayOn, table: AtTable, me: Me) -> TableView:
    """A new practice game that starts from a moment of this one, with fresh chance."""
    state = table.state.begun(body.move)
    if state.seating.ride and not state.tour.over and body.move >= state.open_to_copying:
        raise Refusal("forbidden", lazy("In a league you can play on only from a stage that is finished."))
    me.check_room()
    if body.seats is None:
        players = new_games.same_players(state.seating, me.player)
    else:
        players = [seat.player for seat in body.seats]
    async with me.tables.replaying:
        tour = await rebuild(state.record, body.move)
        branch = await me.tables.add(tour, new_games.practice(tour, players, me.player, state.seating))
    return me.view(branch)


@router.post("/records", status_code=201, openapi_extra=RECORD_BODY)
async def upload_record(request: Request, me: Me) -> TableView:
    """A practice game made from a record, paused where the record ends."""
    me.check_room()
    record = await me.run_job(vetting.read_upload, await request.body(), me.services.limits)
    tour = await rebuild(record)
    seating = new_games.practice(tour, None, me.player)
    seating.paused = not tour.over
    return me.view(await me.tables.add(tour, seating))


def _download(table: Table, text: str, suffix: str, media_type: str) -> Response:
    name = f"maillot-{table.state.row.summary.game}-{table.id[:6]}.{suffix}"
    return Response(
        text, media_type=media_type, headers={"content-disposition": f'attachment; filename="{name}"'}
    )
