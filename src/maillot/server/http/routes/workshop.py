"""The stage designer's side of the server. It keeps nothing: drafts and the library live elsewhere."""

import json
from collections.abc import Mapping
from typing import Annotated, Final

from fastapi import APIRouter, Form, Request
from fastapi.responses import HTMLResponse
from pydantic import Field
from typing_extensions import TypedDict

from maillot.engine.core.data import Fault
from maillot.engine.core.shapes import CourseView, Stage
from maillot.engine.registry import BOXES
from maillot.files import catalogue, limits
from maillot.files.errors import BadInput, unknown
from maillot.files.faults import inside
from maillot.files.scores.form import form_of
from maillot.files.setups import make_setup
from maillot.files.stages import LANDSCAPES, built_in_stage, check_stage, stage_toml
from maillot.files.terms import Terms, check_terms
from maillot.files.tours import check_tour, tour_toml
from maillot.i18n import from_content, lazy, t
from maillot.lab.measures import measures
from maillot.lab.preview import preview
from maillot.lab.results import Preview
from maillot.printing.document import CONTENT_SECURITY_POLICY, PAPERS, print_board
from maillot.server.errors import FaultView, fault_views
from maillot.server.http.dependencies import Me
from maillot.server.http.requests import GameId, Message, Variant
from maillot.story import telling

MOST_RACES: Final = 300
SPACES_A_TEST_RIDE: Final = 60_000  # so a stage of over 200 spaces gets fewer races

router = APIRouter(prefix="/api/workshop", tags=["workshop"])

# A draft may hold anything: its faults are found, with their places, by the reader of stage files.
Unchecked = Mapping[str, object]
Edition = Annotated[int | None, Field(description="The first, if none is named")]


class StageDraft(Message):
    stage: Unchecked


class DraftToCheck(StageDraft):
    edition: Edition = None


class TestRide(StageDraft, Variant):
    pass


class TourDraft(Message):
    tour: Unchecked
    edition: Edition = None


class StageSetting(TypedDict):
    label: str
    help: str


class RideReport(Preview):
    fates: dict[str, str]  # the title of each way to leave the race; a stage has its share under the same key


class WorkshopBounds(TypedDict):
    settings: dict[str, StageSetting]  # the games' own keys of a stage
    landscapes: list[str]
    papers: list[str]
    widest: int
    most_spaces: int
    most_stages: int
    about_length: int
    upload_bytes: int


class DraftVerdict(TypedDict):
    course: CourseView | None
    faults: list[FaultView]


class ExportedToml(TypedDict):
    toml: str


@router.get("/bounds")
def bounds() -> WorkshopBounds:
    """What a stage may hold, beyond what the catalogue says of its game."""
    return {
        "settings": {
            each.key: {"label": from_content(each.label), "help": from_content(each.help)}
            for game in BOXES
            for each in form_of(game).settings
        },
        "landscapes": list(LANDSCAPES),
        "papers": list(PAPERS),
        "widest": limits.WIDEST,
        "most_spaces": limits.MOST_SPACES,
        "most_stages": limits.MOST_STAGES,
        "about_length": limits.ABOUT_LENGTH,
        "upload_bytes": limits.FILE_BYTES,
    }


@router.get("/stages/{game}/{stage_id}")
def built_in(game: GameId, stage_id: str, edition: int | None = None) -> Stage:
    """A built-in stage as its file has it, in the listener's language."""
    stage = built_in_stage(game, stage_id, catalogue.check_edition(game, edition))
    stage["name"] = from_content(stage["name"])
    if "about" in stage:
        stage["about"] = from_content(stage["about"])
    return stage


@router.post("/check")
def check(draft: DraftToCheck) -> DraftVerdict:
    """Every fault of a draft, and its course as far as one can be drawn in spite of them."""
    faults: list[Fault] = []
    stage: Stage | None
    try:
        stage = check_stage(draft.stage, "")
    except BadInput as error:
        faults, stage = error.faults, _without(error.faults, draft.stage)
    return {"course": _course(stage, draft.edition) if stage else None, "faults": fault_views(faults)}


@router.post("/test-ride")
async def ride_with_bots(ride: TestRide, me: Me) -> RideReport:
    """How the stage plays between club bots. The seed is fixed, so only edits move the figures."""
    # Checked here, since only what is sound is sure to be shallow enough to pickle.
    stage = check_stage(ride.stage, "")
    terms = check_terms(stage["game"], ride.options, ride.rules)
    return await me.run_job(_ride, stage, terms)


@router.post("/stage/export")
def export_stage(draft: StageDraft) -> ExportedToml:
    return {"toml": stage_toml(check_stage(draft.stage, ""))}


@router.post("/tour/export")
async def export_tour(draft: TourDraft, request: Request, me: Me) -> ExportedToml:
    """Built-in stages are written out in full, as the edition has them."""
    return {"toml": await me.run_job(_tour_toml, await request.body(), draft.edition)}


@router.post("/print", response_class=HTMLResponse)
async def print_pages(
    me: Me,
    stage: Annotated[str, Form(description="As JSON")] = "",
    paper: Annotated[str, Form()] = "a4",
    options: Annotated[str, Form(description="As JSON")] = "null",
    rules: Annotated[str, Form(description="As JSON")] = "null",
) -> HTMLResponse:
    """A form, so that the pages can open in a new tab."""
    if paper not in PAPERS:
        raise BadInput.at("", "paper", unknown(lazy("paper"), paper, PAPERS))
    checked = check_stage(_json(stage, "stage"), "")
    terms = check_terms(checked["game"], _json(options, "options"), _json(rules, "rules"))
    pages = await me.run_job(print_board, checked, terms.rules, terms.options, paper)
    return HTMLResponse(pages, headers={"content-security-policy": CONTENT_SECURITY_POLICY})


def _course(stage: Stage, edition: int | None) -> CourseView:
    game = stage["game"]
    rules = catalogue.default_rules(game, catalogue.check_edition(game, edition))
    return telling.course(BOXES[game].describe(stage, rules, {}))


def _without(faults: list[Fault], draft: Unchecked) -> Stage | None:
    """The stage with every faulty entry left out. None if the road cannot do without one of them."""
    faulty = {fault.place for fault in faults}

    def sound_part(table: Unchecked, place: str) -> dict[str, object]:
        return {key: value for key, value in table.items() if inside(place, key) not in faulty}

    stage = sound_part(draft, "")
    if isinstance(road := stage.get("road"), list):
        stage["road"] = [
            sound_part(section, f"road[{index}]") if isinstance(section, dict) else section
            for index, section in enumerate(road)
        ]
    try:
        return check_stage({"name": t("Unnamed"), **stage}, "")
    except BadInput:
        return None


def _ride(stage: Stage, terms: Terms) -> RideReport:
    length = sum(section["length"] for section in stage["road"])
    setup = make_setup(
        stage["game"], stages=[stage], title=stage["name"], options=terms.options, rules=terms.rules
    )
    fates = {fate: telling.word_for(stage["game"], fate) for fate in measures(stage["game"]).fates}
    return {**preview(setup, min(MOST_RACES, SPACES_A_TEST_RIDE // length)), "fates": fates}


def _tour_toml(body: bytes, edition: int | None) -> str:
    """From the request's own bytes, since an unchecked tour may be too deep to pickle."""
    tour = json.loads(body)["tour"]
    if edition is None:
        return tour_toml(check_tour(tour, ""))
    edition = catalogue.check_edition(catalogue.game_id(tour.get("game")), edition)
    return tour_toml(check_tour(tour, "", edition=edition))


def _json(written: str, place: str) -> object:
    try:
        return json.loads(written)
    except (ValueError, RecursionError):
        raise BadInput.at("", place, lazy("expected JSON")) from None
