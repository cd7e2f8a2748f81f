"""The score keeper's routes. They score the books that they are sent; the library keeps them."""

from collections.abc import Sequence
from typing import Literal, NotRequired, cast

from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from maillot.engine.core.shapes import CourseView, GameSetup, Options, Sprint, StandingsView
from maillot.files import limits, notices
from maillot.files.faults import Faults
from maillot.files.scores.amend import amended, count_entries
from maillot.files.scores.book import Reckoning, ScoreBook, Wearers
from maillot.files.scores.checks import Slip, omissions
from maillot.files.scores.entries import Count, Draw, StageEntries
from maillot.files.scores.form import ColumnKind, MarkKind
from maillot.files.scores.reader import Given, load_sheet
from maillot.files.scores.stage import Stage
from maillot.files.scores.writer import sheet_csv
from maillot.files.setups import check_setup, make_setup
from maillot.files.terms import check_terms
from maillot.i18n import from_content, lazy, t
from maillot.printing.rule_page import has_house_rules
from maillot.server.http.dependencies import Me
from maillot.server.http.new_games import tour_from
from maillot.server.http.requests import GameId, Message, Team, Variant, Word
from maillot.story import telling

WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
STAGES_AHEAD = 5

router = APIRouter(prefix="/api/score", tags=["score keeper"])


class NewBook(Variant):
    game: GameId
    tour: Word | dict[str, object]
    teams: list[Team] | None = Field(None, max_length=20)
    riders: int | None = None


class SentBook(Message):
    setup: dict[str, object]
    sheets: list[StageEntries] = Field([], max_length=2 * limits.MOST_STAGES)


class BookAtStage(SentBook):
    stage: Count = 0


class Amendment(SentBook):
    teams: list[Team] = Field(max_length=20)
    options: Options
    rules: dict[str, object] | None = Field(None, description="Without them, the book keeps its own")


class BookContents(TypedDict):
    setup: GameSetup
    sheets: list[StageEntries]


class ImportedBook(BookContents):
    warnings: list[str]


class AmendedBook(BookContents):
    lost: int  # entries that the corrected set-up has no place for


class TableScore(StandingsView, Wearers):
    pass


class ScoredMark(Sprint):
    category: NotRequired[str]
    length: NotRequired[int]
    difficulty: NotRequired[int]
    kind: MarkKind
    index: int
    step: str


class SheetRound(TypedDict):
    label: str
    next: str
    ask: str
    alone: bool


class SheetColumn(TypedDict):
    """`ask` may hold `{rider}`."""

    key: str
    kind: ColumnKind
    label: str
    title: str
    help: str
    ask: str
    choices: list[str]
    when_out: bool


class SheetSlip(TypedDict):
    step: str
    cause: str
    rider: int | None
    key: str


class StagePage(TypedDict):
    stage: int
    edition: int
    house_rules: bool
    course: CourseView
    kind: str  # in words
    facts: list[str]  # to go with the result
    round: SheetRound
    keys: list[str]  # the optional entries that matter in this stage
    columns: list[SheetColumn]  # the same, described
    marks: list[ScoredMark]
    drawers: list[int]
    draws: list[Draw]
    before: TableScore
    after: TableScore | None
    faults: list[str]
    slips: list[SheetSlip]  # the same, each with its place
    omissions: list[str]


@router.post("/books")
def new_book(body: NewBook) -> BookContents:
    """A book with no sheets yet."""
    terms = check_terms(body.game, body.options, body.rules)
    race = tour_from(body.game, body.tour, terms.edition)
    setup = make_setup(
        body.game,
        stages=race["stages"],
        title=race["name"],
        format=race["format"],
        teams=body.teams and [team.model_dump() for team in body.teams],
        riders=body.riders,
        options=terms.options,
        rules=terms.rules,
    )
    return {"setup": ScoreBook(setup).setup, "sheets": []}


@router.post("/page")
def score_page(body: BookAtStage) -> StagePage:
    """All that is needed to fill in a stage, and its result once it can be scored.

    The answer is for an earlier stage if that one cannot be scored yet, or ends the game.
    """
    book = _checked(body)
    wanted = min(body.stage, len(book.sheets), len(book.setup["stages"]) - 1)
    reckoning = book.reckon(wanted + 1)
    scored = len(reckoning.stages)
    slips = [] if reckoning.books[-1].complete else reckoning.slips
    stage = book.stage(scored if slips else scored - 1)
    after = None if slips else _score(book, reckoning)
    return _page(book, stage, _score(book, reckoning, stage.index), after, slips)


@router.post("/ahead")
def pages_ahead(body: BookAtStage) -> list[StagePage]:
    """The next few stages' pages, unscored, so that entries can go on while the server is out of reach."""
    book = _checked(body)
    so_far = _score(book, book.reckon(min(body.stage + 1, len(book.sheets))))
    coming = range(len(book.setup["stages"]))[body.stage + 1 :][:STAGES_AHEAD]
    return [_page(book, book.stage(index), so_far, None, []) for index in coming]


@router.post("/amend")
def amend_book(body: Amendment) -> AmendedBook:
    """The book under corrected teams, options or rules. Entries follow their riders' bibs."""
    before = _checked(body)
    after = amended(before, [team.model_dump() for team in body.teams], body.options, body.rules)
    return {
        "setup": after.setup,
        "sheets": after.sheets,
        "lost": count_entries(before) - count_entries(after),
    }


@router.post("/export", response_class=Response, responses={200: {"content": {"text/csv": {}, WORKBOOK: {}}}})
async def export_sheet(body: SentBook, me: Me, format: Literal["csv", "xlsx"] = "csv") -> Response:
    """The book as a score sheet, blank where nothing has been entered. A workbook has the results too."""
    content = await me.run_job(_exported, body, format)
    return Response(content, media_type="text/csv" if format == "csv" else WORKBOOK)


@router.post("/import")
async def import_sheet(request: Request, me: Me, game: GameId | None = None) -> ImportedBook:
    """The book on a CSV or .xlsx score sheet that is sent as the body. `game` is for one that states none."""
    return await me.run_job(_imported, await request.body(), game)


def _exported(body: SentBook, format: str) -> bytes:
    if format == "csv":
        return sheet_csv(_checked(body)).encode()
    from maillot.printing.score_workbook import score_workbook  # slow to import

    return score_workbook(_checked(body))


def _imported(content: bytes, game: str | None) -> ImportedBook:
    with notices.collected() as found:
        book = load_sheet(content, t("score sheet"), Given(usual_game=game)).book
    return {"setup": book.setup, "sheets": book.sheets, "warnings": [notice.text() for notice in found]}


def _checked(body: SentBook) -> ScoreBook:
    book = ScoreBook(check_setup(body.setup, lazy("set-up")), body.sheets)
    faults = Faults()
    stages, last = len(book.setup["stages"]), book.laid_out.riders - 1
    if len(book.sheets) > stages:
        faults.fault("sheets", lazy("there are more sheets than the race has stages"))
    for index, sheet in enumerate(book.sheets):
        if max(sheet.mentioned(), default=0) > last:
            faults.fault(f"sheets[{index}]", lazy("the riders are numbered from 0 to {last}", last=last))
    faults.finish()
    return book


def _page(
    book: ScoreBook, stage: Stage, before: TableScore, after: TableScore | None, slips: list[Slip]
) -> StagePage:
    course = telling.course(stage.course.describe())
    return {
        "stage": stage.index,
        "edition": book.edition,
        "house_rules": has_house_rules(book.setup["rules"]),
        "course": course,
        "kind": telling.word_for(stage.game, course["kind"]),
        "facts": stage.form.told(course, with_result=True),
        "round": _round(stage),
        "keys": list(stage.most),
        "columns": _columns(stage),
        "marks": _marks(stage, course),
        "drawers": [draw.riders[0] for draw in stage.draws()],
        "draws": stage.draws(),
        "before": before,
        "after": after,
        "faults": [slip.cause for slip in slips],
        "slips": [
            SheetSlip(step=step, cause=cause, rider=rider, key=key) for step, cause, rider, key in slips
        ],
        "omissions": omissions(stage),
    }


def _score(book: ScoreBook, reckoning: Reckoning, count: int | None = None) -> TableScore:
    return {
        **telling.standings(book.standings(reckoning, count), book.setup),
        **book.honours(reckoning, count),
    }


def _round(stage: Stage) -> SheetRound:
    label, next, ask = map(from_content, (stage.round.label, stage.round.text, stage.round.ask))
    return {"label": label, "next": next, "ask": ask, "alone": stage.round.alone}


def _columns(stage: Stage) -> list[SheetColumn]:
    return [
        {
            "key": column.key,
            "kind": column.kind,
            "label": from_content(column.label),
            "title": from_content(column.title or column.label),
            "help": from_content(column.help),
            "ask": from_content(column.ask),
            "choices": list(column.choices),
            "when_out": column.when_out,
        }
        for column in stage.form.columns
        if column.key in stage.most
    ]


def _marks(stage: Stage, course: CourseView) -> list[ScoredMark]:
    described: dict[MarkKind, Sequence[Sprint]] = {"summit": course["summits"], "sprint": course["sprints"]}
    return [
        cast(
            ScoredMark,
            {**described[each.kind][each.number], "kind": each.kind, "index": each.number, "step": each.step},
        )
        for each in stage.passings
        if each.is_entered
    ]
