"""`maillot stage list`: the built-in stages and tours."""

from maillot.cli.parameters import AnyGameOption, JsonOption
from maillot.cli.terminal import print_json, print_table
from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.files import catalogue


def list_stages(game: AnyGameOption = None, as_json: JsonOption = False) -> None:
    """List the built-in stages and tours, by the names that --stage and --tour take."""
    games = catalogue.games() if game is None else [catalogue.game_id(game)]
    if as_json:
        stages = [stage for each in games for stage in _stages(each)]
        print_json({"stages": stages, "tours": [tour for each in games for tour in _tours(each)]})
        return
    for each in games:
        box = BOXES[each]
        rows = [[stage[key] for key in ("id", "name", "kind", "length")] for stage in _stages(each)]
        columns = ["Stage", "Name", "Kind", f">{box.space_word.capitalize()}s"]
        print_table(f"{box.title} stages (--game {each})", columns, rows)
        rows = [[tour[key] for key in ("id", "name", "stages")] for tour in _tours(each)]
        print_table(f"{box.title} tours", ["Tour", "Name", ">Stages"], rows)


def _stages(game: str) -> list[Data]:
    rules = catalogue.default_rules(game)
    courses = {
        name: BOXES[game].describe(catalogue.stage(game, name), rules, {})
        for name in catalogue.stage_ids(game)
    }
    return [
        {"id": name, **{key: course[key] for key in ("game", "name", "kind", "length")}}
        for name, course in courses.items()
    ]


def _tours(game: str) -> list[Data]:
    tours = {name: catalogue.tour(game, name) for name in catalogue.tour_ids(game)}
    return [
        {"id": name, **{key: tour[key] for key in ("game", "name", "format")}, "stages": len(tour["stages"])}
        for name, tour in tours.items()
    ]
