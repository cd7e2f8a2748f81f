"""The stage designer's side of the server. It keeps nothing: drafts and the library live in the browser."""

import json
from typing import Annotated, Final
from urllib.parse import parse_qs

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse

from maillot.engine.core.data import Data, Fault
from maillot.engine.registry import BOXES
from maillot.files import catalogue, limits, text, toml_text
from maillot.files.checker import inside, peek
from maillot.files.errors import BadInput, unknown
from maillot.files.setups import make_setup
from maillot.files.stages import LANDSCAPES, built_in_stage, check_stage, parse_stage, stage_toml
from maillot.files.tours import check_tour, parse_tour, tour_toml
from maillot.lab.preview import preview
from maillot.printing.document import CONTENT_SECURITY_POLICY, PAPERS, print_stage
from maillot.routes.importer import import_route
from maillot.server.http.dependencies import Me
from maillot.server.http.requests import GameId, Message, Variant
from maillot.server.tables import outgoing

MOST_RACES: Final = 300
SPACES_A_TEST_RIDE: Final = 60_000  # so a stage of over 200 spaces gets fewer races

router = APIRouter(prefix="/api/workshop", tags=["workshop"])

FileName = Annotated[str, Query(max_length=255, description="The name of the file, for messages.")]


class StageDraft(Message):
    stage: Data


class TestRide(StageDraft, Variant):
    pass


class TourDraft(Message):
    tour: Data


@router.get("/bounds")
def bounds() -> Data:
    """What a stage may hold, beyond what the catalogue says of its game."""
    return {
        "landscapes": LANDSCAPES,
        "papers": list(PAPERS),
        "widest": limits.WIDEST,
        "most_spaces": limits.MOST_SPACES,
        "most_stages": limits.MOST_STAGES,
        "about_length": limits.ABOUT_LENGTH,
    }


@router.get("/stages/{game}/{stage_id}")
def built_in(game: GameId, stage_id: str) -> Data:
    """A built-in stage as its file has it."""
    return built_in_stage(game, stage_id)


@router.post("/check")
def check(draft: StageDraft) -> Data:
    """Every fault of a draft, and its course as far as one can be drawn in spite of them."""
    try:
        return {"course": _course(check_stage(draft.stage, "")), "faults": []}
    except BadInput as error:
        faults = outgoing.faults(error.faults)
        return {"course": _course_without(error.faults, draft.stage), "faults": faults}


@router.post("/test-ride")
async def ride_with_bots(ride: TestRide, me: Me) -> Data:
    """How the stage plays between club bots. The seed is fixed, so only edits move the figures."""
    return await me.run_job(_ride, ride.stage, ride.options, ride.rules)


@router.post("/route/import")
async def import_road(
    request: Request, me: Me, game: GameId, name: FileName = "route", trial: bool = False
) -> Data:
    """The body is a GPX, TCX, FIT or CSV file, as it is."""
    return await me.run_job(_import_road, await request.body(), name, game, trial)


@router.post("/toml/import")
async def import_toml(request: Request, me: Me, name: FileName = "stage.toml") -> Data:
    """The body is a stage or tour file, as it is. The answer has a `stage` or a `tour`."""
    return await me.run_job(_import_toml, await request.body(), name)


@router.post("/stage/export")
def export_stage(draft: StageDraft) -> Data:
    return {"toml": stage_toml(check_stage(draft.stage, ""))}


@router.post("/tour/export")
def export_tour(draft: TourDraft) -> Data:
    return {"toml": tour_toml(check_tour(draft.tour, ""))}


@router.post("/print", response_class=HTMLResponse)
async def print_pages(request: Request, me: Me) -> HTMLResponse:
    """The body is a form with `stage` (JSON) and `paper`, so that the pages can open in a new tab."""
    pages = await me.run_job(_pages, await request.body())
    return HTMLResponse(pages, headers={"content-security-policy": CONTENT_SECURITY_POLICY})


def _course(stage: Data) -> Data:
    return BOXES[stage["game"]].describe(stage, catalogue.default_rules(stage["game"]), {})


def _course_without(faults: list[Fault], draft: Data) -> Data | None:
    """The course with every faulty entry left out. None if the road cannot do without one of them."""
    faulty = {fault.place for fault in faults}

    def sound_part(table: Data, place: str) -> Data:
        return {key: value for key, value in table.items() if inside(place, key) not in faulty}

    stage = sound_part(draft, "")
    if isinstance(road := stage.get("road"), list):
        stage["road"] = [
            sound_part(section, f"road[{index}]") if isinstance(section, dict) else section
            for index, section in enumerate(road)
        ]
    try:
        return _course(check_stage({"name": "Unnamed", **stage}, ""))
    except BadInput:
        return None


def _ride(draft: Data, options: Data, rules: Data | None) -> Data:
    stage = check_stage(draft, "")
    length = sum(section["length"] for section in stage["road"])
    setup = make_setup(stage["game"], stages=[stage], title=stage["name"], options=options, rules=rules)
    return preview(setup, min(MOST_RACES, SPACES_A_TEST_RIDE // length))


def _import_road(content: bytes, name: str, game: str, trial: bool) -> Data:
    return import_route(content, name, game, trial=trial)._asdict()


def _import_toml(content: bytes, name: str) -> Data:
    document = text.uploaded_text(content, name)
    if peek(toml_text.parse(document, name, ["game", "name", "road", "stages"]), "stages") is None:
        return {"stage": parse_stage(document, name)}
    return {"tour": parse_tour(document, name)}


def _pages(body: bytes) -> str:
    form = parse_qs(body.decode(errors="replace"))
    paper = form.get("paper", ["a4"])[0]
    if paper not in PAPERS:
        raise BadInput.at("", "paper", unknown("paper", paper, PAPERS))
    try:
        draft = json.loads(form.get("stage", [""])[0])
    except (ValueError, RecursionError):
        raise BadInput.at("", "stage", "expected a stage as JSON") from None
    return print_stage(_course(check_stage(draft, "")), paper)
