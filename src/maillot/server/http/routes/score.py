"""The score keeper's routes. The sheets live in the browser; the server scores them and keeps nothing."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from maillot.engine.core.data import Data, SheetError
from maillot.files import limits, text
from maillot.files.checker import Checker
from maillot.files.scores.book import MARKS, ScoreBook, needs_order, stage_of
from maillot.files.scores.reader import Given, parse_sheet
from maillot.files.scores.stage_rows import LARGEST_ENTRY
from maillot.files.scores.writer import sheet_csv
from maillot.files.setups import check_setup, make_setup
from maillot.server.http.new_games import tour_from
from maillot.server.http.requests import GameId, Message, Team, Variant, Word

router = APIRouter(prefix="/api/score", tags=["score keeper"])

Count = Annotated[int, Field(ge=0, le=LARGEST_ENTRY)]
Riders = Annotated[list[Count], Field(max_length=100)]


class NewBook(Variant):
    game: GameId
    tour: Word | Data
    teams: list[Team] | None = Field(None, max_length=20)
    riders: int | None = None


class Arrival(Message):
    rider: Count
    round: Count = 0
    beyond: Count = 0
    cards: Count = 0
    out: bool = False
    near: Riders = Field([], alias="with")


class Sheet(Message):
    arrivals: list[Arrival] = Field([], max_length=100)
    summits: list[Riders] = Field([], max_length=limits.MOST_SPACES)
    sprints: list[Riders] = Field([], max_length=limits.MOST_SPACES)
    corners: list[Count | None] = Field([], max_length=100)
    white: Riders = Field([])
    keeps: Literal["green", "polka_dot"] | None = None


class Book(Message):
    setup: Data
    sheets: list[Sheet] = Field([], max_length=2 * limits.MOST_STAGES)


class Page(Book):
    stage: Count = 0


@router.post("/books")
def new_book(body: NewBook) -> Data:
    """A book with no sheets yet."""
    race = tour_from(body.game, body.tour)
    setup = make_setup(
        body.game,
        stages=race["stages"],
        title=race["name"],
        format=race["format"],
        teams=body.teams and [team.model_dump() for team in body.teams],
        riders=body.riders,
        options=body.options,
        rules=body.rules,
    )
    return {"setup": setup, "sheets": []}


@router.post("/page")
def page(body: Page) -> Data:
    """All that is needed to fill in a stage, and its result once it can be scored.

    The answer is for an earlier stage if that one cannot be scored yet, or ends the game.
    """
    book = _checked(body)
    stage = min(body.stage, len(book.sheets), len(book.setup["stages"]) - 1)
    try:
        before = book.score(stage)
    except SheetError as error:
        stage = stage_of(error.faults[0])
        before = book.score(stage)
    if before["over"]:
        stage -= 1
        before = book.score(stage)
    book.sheets += [{}] * (stage + 1 - len(book.sheets))
    after, faults = None, []
    try:
        after = book.score(stage + 1)
    except SheetError as error:
        faults = [fault.cause for fault in error.faults]
    course = book.course(stage)
    marks = [
        {"kind": kind, "index": index, **mark}
        for kind in MARKS
        for index, mark in enumerate(course[f"{kind}s"])
        if needs_order(course, mark)
    ]
    return {
        "stage": stage,
        "course": course,
        "keys": book.keys(stage),
        "marks": sorted(marks, key=lambda mark: mark["at"]),
        "drawers": book.drawers(stage),
        "before": before,
        "after": after,
        "faults": faults,
        "omissions": book.omissions(stage),
    }


@router.post("/export", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
def export(body: Book) -> Response:
    """The book as a score sheet, blank where nothing has been entered."""
    return Response(sheet_csv(_checked(body)), media_type="text/csv")


@router.post("/import")
async def import_sheet(request: Request, game: GameId | None = None) -> Data:
    """The book on a score sheet that is sent as the body. `game` is for a sheet that states none."""
    source = "score sheet"
    typed = await run_in_threadpool(text.uploaded_text, await request.body(), source)
    book = (await run_in_threadpool(parse_sheet, typed, source, Given(usual_game=game))).book
    return {"setup": book.setup, "sheets": book.sheets}


def _checked(body: Book) -> ScoreBook:
    setup = check_setup(body.setup, "set-up")
    check = Checker("")
    check.items(body.sheets, "sheets", 0, len(setup["stages"]))
    last_rider = sum(len(team["riders"]) for team in setup["teams"]) - 1
    for index, sheet in enumerate(body.sheets):
        arrivals = [[arrival.rider, *arrival.near] for arrival in sheet.arrivals]
        lists = [*arrivals, *sheet.summits, *sheet.sprints, sheet.white]
        if any(rider > last_rider for riders in lists for rider in riders):
            check.fault(f"sheets[{index}]", f"the riders are numbered from 0 to {last_rider}")
    check.finish()
    return ScoreBook(setup, [sheet.model_dump(by_alias=True) for sheet in body.sheets])
