"""Standing orders, hints and reviews."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from maillot.engine.bots.jobs import Job, jobs_in
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of
from maillot.files.records import fresh_seed
from maillot.i18n import language, lazy
from maillot.lab.hints import Hint, hint
from maillot.lab.review import Review, review
from maillot.server.errors import Refusal
from maillot.server.http.dependencies import AtTable, Me
from maillot.server.http.requests import Message, Turn
from maillot.server.tables.messages import TableView
from maillot.server.tables.orders import Order
from maillot.server.workers.position import Position
from maillot.story import coaching

router = APIRouter(prefix="/api/tables/{table_id}", tags=["coaching"])


class Orders(Message):
    orders: list[Order] | None = None
    auto_place: bool | None = None
    leader: int | None = None
    """A rider's id. Unlike the other fields, null means something: the team has no named leader."""
    jobs: list[Job] | None = None
    stopping: bool | None = None


class JobOffer(TypedDict):
    id: Job
    label: str
    help: str


class JobOffers(TypedDict):
    jobs: list[JobOffer]


@router.get("/jobs")
def list_jobs(table: AtTable) -> JobOffers:
    """The jobs that riders can be given in this game."""
    tour = table.state.tour
    worded = {job: coaching.job(tour.setup.data["game"], job) for job in _jobs(tour)}
    return {"jobs": [{"id": job, "label": label, "help": text} for job, (label, text) in worded.items()]}


@router.post("/seats/{seat}/orders")
async def give_orders(seat: int, body: Orders, table: AtTable, me: Me) -> TableView:
    """What is left out stays as it was."""
    async with table.changing() as seating:
        held = seating.own_seat(me.player, seat)
        _check(body, table.state.tour, seat)
        for name, value in body.model_dump(exclude_unset=True).items():
            if value is not None or name == "leader":
                setattr(held, name, value)
        if body.stopping:
            held.riding_out = held.skipping = False
            held.stopping_from = table.state.tour.played + (table.state.asking == seat)
    return me.view(table)


@router.post("/hint")
async def give_hint(body: Turn, table: AtTable, me: Me) -> Hint:
    """Each option's estimated chance of winning, the best of them, and why."""
    state = table.state
    if not state.seating.hints:
        raise Refusal("forbidden", lazy("Hints are off at this table. The host can allow them."))
    if body.turn != state.turn or state.asking is None:
        raise Refusal("stale", lazy("That decision has already been made."))
    state.seating.own_seat(me.player, state.asking)
    return await me.run_job(_hint, state.position())


@router.get("/stages/{stage}/review")
async def read_review(stage: int, table: AtTable, me: Me) -> Review:
    """Each team's chances through a finished stage, what decided it, and a verdict on the asker's choices."""
    state, reviews = table.state.begun(), table.reviews
    if not 0 <= stage < state.stages_ridden:
        raise Refusal("not_found", lazy("Only a finished stage can be reviewed."))
    key = stage, language().code
    if key not in reviews:
        chosen: dict[int, list[int]] = {}
        for row in state.answers:
            if row.answered_by is not None:
                chosen.setdefault(row.answered_by, []).append(row.number)
        reviews[key] = await me.run_job(review, state.record, stage, chosen)
    whole: Review = reviews[key]
    mine = state.seating.held_by(me.player)
    return {**whole, "players": [verdict for verdict in whole["players"] if verdict["seat"] in mine]}


def _jobs(tour: Tour) -> list[Job]:
    return jobs_in(box_of(tour).advisor, tour.setup)


def _check(body: Orders, tour: Tour, seat: int) -> None:
    team = tour.setup.team(seat)
    if body.orders is not None and len(body.orders) != len(team):
        raise Refusal("bad_input", lazy("Give one order for each of the {riders} riders.", riders=len(team)))
    if body.jobs is not None and len(body.jobs) != len(team):
        raise Refusal("bad_input", lazy("Give one job to each of the {riders} riders.", riders=len(team)))
    for job in set(body.jobs or ()) - set(_jobs(tour)):
        raise Refusal("bad_input", lazy("This game has no use for the job “{job}”.", job=job))
    if body.leader is not None and body.leader not in team:
        raise Refusal("bad_input", lazy("The leader must be one of the team’s own riders."))


def _hint(position: Position) -> Hint:
    return hint(position.tour(), fresh_seed())
