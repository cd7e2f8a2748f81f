"""What can be played, and by what rules."""

from functools import cache
from typing import Final

from fastapi import APIRouter
from typing_extensions import TypedDict

from maillot.engine.bots.roster import BOTS
from maillot.engine.core.shapes import CourseView, Options, Team
from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.files.terms import check_terms
from maillot.i18n import from_content, language, lazy, translate
from maillot.server.http.dependencies import AtTable, Me
from maillot.server.http.new_games import stage_from
from maillot.server.http.requests import CourseRequest, GameId, Variant
from maillot.story import telling
from maillot.story.lessons import Lesson, lessons
from maillot.story.rulebook import Rulebook, rulebook

router = APIRouter(prefix="/api", tags=["catalogue"])

BOT_LEVELS: Final = {
    "random": lazy("It picks any legal move at random. Use it to try out the controls."),
    "amateur": lazy("It rides sensibly, by a few rules of thumb. Start here if the game is new to you."),
    "club": lazy(
        "The usual opponent. It has learnt from many races when to sit in and when to attack. "
        "In edition 1 it rides as the amateur does."
    ),
    "pro": lazy("It tries out its best choices before it moves, and punishes your mistakes."),
    "champion": lazy("It looks further ahead than the pro, and thinks far longer, so it is slow."),
}


class ListedBot(TypedDict):
    name: str
    about: str


class ListedStage(CourseView):
    id: str


class TourLeg(TypedDict):
    id: str | None
    name: str
    kind: str


class ListedTour(TypedDict):
    id: str
    name: str
    about: str
    format: str
    stages: list[TourLeg]


class ListedEdition(TypedDict):
    """Its `stages` are only those that differ from the first edition's."""

    number: int
    stages: list[ListedStage]


class ListedGame(TypedDict):
    """The `stages` are the first edition's. `words` names the kinds of stage and the terrains."""

    id: str
    title: str
    about: str
    credit: str
    space_word: str
    round_word: str
    team_counts: list[int]
    default_teams: int
    team_sizes: list[int]
    default_team_size: int
    terrains: dict[str, int]
    kinds: list[str]
    words: dict[str, str]
    section_keys: list[str]
    stage_keys: list[str]
    options: list[telling.OptionView]
    full_rules: Options
    quick: str
    first: str
    tour: str
    openers: dict[str, list[str]]
    teams: list[Team]
    stages: list[ListedStage]
    tours: list[ListedTour]
    editions: list[ListedEdition]


class Catalogue(TypedDict):
    reachable: bool
    bots: list[ListedBot]
    games: list[ListedGame]


@router.get("/catalogue")
def read_catalogue(me: Me) -> Catalogue:
    """The games with their options, stages, tours and teams, and the bots from the weakest up."""
    return {
        "reachable": me.services.site.shared_url is not None,
        "bots": [{"name": name, "about": translate(BOT_LEVELS[name])} for name in BOTS],
        "games": [_game(game, language().code) for game in catalogue.games()],
    }


@router.post("/games/{game}/course")
def describe_course(game: GameId, body: CourseRequest) -> CourseView:
    """A stage as the board draws it."""
    edition, options, rules = check_terms(game, body.options, body.rules)
    return telling.course(BOXES[game].describe(stage_from(game, body.stage, edition), rules, options))


@router.get("/games/{game}/rulebook")
def default_rulebook(game: GameId, edition: int | None = None) -> Rulebook:
    return rulebook(game, catalogue.default_rules(game, catalogue.check_edition(game, edition)))


@router.post("/games/{game}/rulebook")
def house_rulebook(game: GameId, body: Variant) -> Rulebook:
    """The rulebook with the numbers of a rule set that is at no table yet."""
    return rulebook(game, check_terms(game, body.options, body.rules).rules)


@router.get("/games/{game}/lessons")
def default_lessons(game: GameId, edition: int | None = None) -> list[Lesson]:
    return lessons(game, catalogue.default_rules(game, catalogue.check_edition(game, edition)))


@router.get("/tables/{table_id}/rulebook")
def table_rulebook(table: AtTable) -> Rulebook:
    """The rulebook with the numbers of the rule set in play."""
    setup = table.state.tour.setup.data
    return rulebook(setup["game"], setup["rules"])


@router.get("/tables/{table_id}/lessons")
def table_lessons(table: AtTable) -> list[Lesson]:
    setup = table.state.tour.setup.data
    return lessons(setup["game"], setup["rules"])


@cache
def _game(game: str, _language: str) -> ListedGame:
    box, settings = BOXES[game], catalogue.settings(game)
    boards = {edition: _stages(game, edition) for edition in catalogue.editions(game)}
    first = boards[catalogue.FIRST_EDITION]
    return {
        "id": box.id,
        "title": box.title,
        "about": from_content(settings["about"]),
        "credit": from_content(settings["credit"]),
        "space_word": box.space_word,
        "round_word": box.round_word,
        "team_counts": list(box.team_counts),
        "default_teams": box.default_teams,
        "team_sizes": list(box.team_sizes),
        "default_team_size": box.default_team_size,
        "terrains": box.terrains,
        "kinds": list(box.kinds),
        "words": {id: telling.word_for(game, id) for id in (*box.terrains, *box.kinds)},
        "section_keys": list(box.section_keys),
        "stage_keys": list(box.stage_keys),
        "options": telling.options(game),
        "full_rules": settings["full_rules"],
        "quick": settings["quick"],
        "first": settings["first"],
        "tour": settings["tour"],
        "openers": settings["openers"],
        "teams": catalogue.teams(game),
        "stages": first,
        "tours": [_tour(game, id) for id in catalogue.tour_ids(game)],
        "editions": [
            {"number": edition, "stages": [stage for stage in stages if stage not in first]}
            for edition, stages in boards.items()
        ],
    }


def _stages(game: str, edition: int) -> list[ListedStage]:
    _, options, rules = check_terms(game, {"edition": edition})
    return [
        {"id": id, **telling.course(BOXES[game].describe(catalogue.stage(game, id, edition), rules, options))}
        for id in catalogue.stage_ids(game)
    ]


def _tour(game: str, id: str) -> ListedTour:
    _, options, rules = check_terms(game)
    tour = catalogue.tour(game, id)
    ids = {name: id for id, name in catalogue.stage_names(game).items()}
    courses = [telling.course(BOXES[game].describe(stage, rules, options)) for stage in tour["stages"]]
    return {
        "id": id,
        "name": from_content(tour["name"]),
        "about": from_content(tour.get("about", "")),
        "format": tour["format"],
        "stages": [
            {"id": ids.get(stage["name"]), "name": course["name"], "kind": course["kind"]}
            for stage, course in zip(tour["stages"], courses, strict=True)
        ],
    }
