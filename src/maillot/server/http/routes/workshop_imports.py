"""Files on their way into the workshop: a stage or a tour, a real road, or a whole race."""

from collections.abc import AsyncIterable
from typing import Annotated, NotRequired

from fastapi import APIRouter, Depends, Query, Request, UploadFile
from typing_extensions import TypedDict

from maillot.engine.core.shapes import Stage
from maillot.files import catalogue, notices, text, toml_text
from maillot.files.errors import BadInput
from maillot.files.faults import peek
from maillot.files.shapes import TourFile
from maillot.files.stages import parse_stage
from maillot.files.tours import parse_tour
from maillot.i18n import translate
from maillot.routes.bundle import RouteFile, bundle_of
from maillot.routes.importer import Imported, import_route, recipe_of
from maillot.routes.race import RaceFiles, make_race, race_files, try_surveys
from maillot.routes.survey import Survey
from maillot.server.errors import Refusal
from maillot.server.http.dependencies import Me
from maillot.server.http.requests import GameId

router = APIRouter(prefix="/api/workshop", tags=["workshop"])

FileName = Annotated[str, Query(max_length=255, description="The name of the file, for messages.")]


class RealRoad(TypedDict):
    km: float
    ascent: int
    outline: list[tuple[float, float]]
    notes: list[str]


class ImportedRoad(RealRoad):
    stage: Stage


class ImportedToml(TypedDict):
    stage: NotRequired[Stage]
    tour: NotRequired[TourFile]
    warnings: NotRequired[list[str]]


class ImportedTour(TypedDict):
    tour: TourFile
    roads: list[RealRoad]  # one for each stage
    refused: list[str]  # each names its file
    notes: list[str]


class ImportStep(TypedDict):
    """The last one has the `race`, or else an `error`."""

    done: int
    total: int
    file: NotRequired[str]  # being read
    race: NotRequired[ImportedTour]
    error: NotRequired[str]


@router.post("/toml/import")
async def import_toml(
    request: Request, me: Me, name: FileName = "stage.toml", newest: bool = False
) -> ImportedToml:
    """The body is a stage or tour file, as it is. With `newest`, built-in ids are the newest edition's."""
    return await me.run_job(_import_toml, await request.body(), name, newest)


@router.post("/route/import")
async def import_road(
    request: Request, me: Me, game: GameId, name: FileName = "route", trial: bool = False
) -> ImportedRoad:
    """The body is a GPX, TCX, FIT, KML or CSV file, as it is."""
    return await me.run_job(_import_road, await request.body(), name, game, trial)


async def _uploaded_race(files: list[UploadFile], me: Me, game: GameId, trial: bool = False) -> RaceFiles:
    """Whatever refuses the whole upload does so here, before the answer has begun."""
    recipe_of(game, trial)
    given = [RouteFile((file.filename or "route")[-255:], await file.read()) for file in files]
    return await me.run_job(_unpack, given)


@router.post("/race/import", responses={200: {"model": ImportStep, "description": "A line for each step"}})
async def import_race(
    race: Annotated[RaceFiles, Depends(_uploaded_race)], me: Me, game: GameId, trial: bool = False
) -> AsyncIterable[ImportStep]:
    """Route files and zips of them, as a tour. Each is a job of its own, so nobody waits for all of them."""
    total = len(race.files)
    outcomes: list[Survey | BadInput] = list(race.refused)
    for done, file in enumerate(race.files):
        yield {"done": done, "total": total, "file": file.name}
        try:
            outcomes += await me.run_job(try_surveys, file)
        except Refusal as refusal:
            outcomes.append(BadInput.at(file.name, "", refusal.message))
    try:
        yield {
            "done": total,
            "total": total,
            "race": await me.run_job(_tour, outcomes, race.notes, game, trial),
        }
    except BadInput as error:
        yield {"done": total, "total": total, "error": error.text()}
    except Refusal as refusal:
        yield {"done": total, "total": total, "error": translate(refusal.message)}


def _import_toml(content: bytes, name: str, newest: bool) -> ImportedToml:
    answer: ImportedToml
    with notices.collected() as found:
        document = text.uploaded_text(content, name)
        table = toml_text.parse(document, name, ["game", "name", "road", "stages"])
        if peek(table, "stages") is None:
            answer = {"stage": parse_stage(document, name)}
        else:
            tour = parse_tour(document, name)
            edition = catalogue.newest_edition(tour["game"])
            answer = {"tour": parse_tour(document, name, edition=edition) if newest else tour}
    if found:
        answer["warnings"] = [notice.text() for notice in found]
    return answer


def _import_road(content: bytes, name: str, game: str, trial: bool) -> ImportedRoad:
    imported = import_route(content, name, game, trial=trial)
    return {"stage": imported.stage, **_real_road(imported)}


def _real_road(imported: Imported) -> RealRoad:
    return {
        "km": imported.km,
        "ascent": imported.ascent,
        "outline": imported.outline,
        "notes": imported.notes,
    }


def _unpack(given: list[RouteFile]) -> RaceFiles:
    return race_files(bundle_of(given))


def _tour(outcomes: list[Survey | BadInput], notes: list[str], game: str, trial: bool) -> ImportedTour:
    race = make_race(outcomes, notes, game, trials=trial)
    return {
        "tour": race.tour,
        "roads": [_real_road(stage) for stage in race.stages],
        "refused": [error.text() for error in race.refused],
        "notes": race.notes,
    }
