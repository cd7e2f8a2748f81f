"""What can be played, and by what rules."""

from functools import cache

from fastapi import APIRouter

from maillot.engine.bots.roster import BOTS
from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.files.options import check_options
from maillot.files.rulesets import check_rules
from maillot.server.http.dependencies import AtTable, Me
from maillot.server.http.new_games import stage_from
from maillot.server.http.requests import CourseRequest, GameId
from maillot.story.lessons import lessons
from maillot.story.rulebook import rulebook

router = APIRouter(prefix="/api", tags=["catalogue"])

BOX_FIELDS = (
    *("id", "title", "space_word", "round_word", "team_counts", "default_teams", "team_sizes"),
    *("default_team_size", "terrains", "kinds", "section_keys", "stage_keys"),
)
OPTION_FIELDS = ("name", "label", "help", "default", "choices")


@router.get("/catalogue")
def read_catalogue(me: Me) -> Data:
    """The games with their options, stages, tours and teams, and the bots."""
    return {
        "reachable": me.services.site.shared_url is not None,
        "bots": [{"name": name, "about": about} for name, about in BOTS.items()],
        "games": [_game(game) for game in catalogue.games()],
    }


@router.post("/games/{game}/course")
def describe_course(game: GameId, body: CourseRequest) -> Data:
    """A stage as the board draws it."""
    rules = check_rules(game, body.rules or {}, "rules")
    return BOXES[game].describe(stage_from(game, body.stage), rules, check_options(game, body.options))


@router.get("/games/{game}/rulebook")
def default_rulebook(game: GameId) -> Data:
    return rulebook(game, catalogue.default_rules(game))


@router.get("/games/{game}/lessons")
def default_lessons(game: GameId) -> list[Data]:
    return lessons(game, catalogue.default_rules(game))


@router.get("/tables/{table_id}/rulebook")
def table_rulebook(table: AtTable) -> Data:
    """The rulebook with the numbers of the rule set in play."""
    setup = table.state.tour.setup.data
    return rulebook(setup["game"], setup["rules"])


@router.get("/tables/{table_id}/lessons")
def table_lessons(table: AtTable) -> list[Data]:
    setup = table.state.tour.setup.data
    return lessons(setup["game"], setup["rules"])


@cache
def _game(game: str) -> Data:
    box, settings = BOXES[game], catalogue.settings(game)
    rules, options = catalogue.default_rules(game), check_options(game, {})
    stages = {name: catalogue.stage(game, name) for name in catalogue.stage_ids(game)}

    def tour(name: str) -> Data:
        found = catalogue.tour(game, name)
        listed = [
            {
                "id": next((known for known in stages if stages[known] == stage), None),
                "name": stage["name"],
                "kind": box.describe(stage, rules, options)["kind"],
            }
            for stage in found["stages"]
        ]
        return {
            "id": name,
            "about": "",
            **{key: found[key] for key in found if key != "game"},
            "stages": listed,
        }

    return {
        **{name: getattr(box, name) for name in BOX_FIELDS},
        "options": [{name: getattr(option, name) for name in OPTION_FIELDS} for option in box.options],
        **settings,
        "teams": catalogue.teams(game),
        "stages": [{"id": name, **box.describe(stage, rules, options)} for name, stage in stages.items()],
        "tours": [tour(name) for name in catalogue.tour_ids(game)],
    }
