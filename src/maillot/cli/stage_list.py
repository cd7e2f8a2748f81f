"""`maillot stage list`: the built-in stages and tours."""

from typing import NamedTuple

from maillot.cli.parameters import AnyGameOption, JsonOption, OptionsOption
from maillot.cli.terminal import print_json, print_table
from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.files.terms import Terms, check_terms


class _StageRow(NamedTuple):
    id: str
    game: str
    name: str
    kind: str
    length: int


class _TourRow(NamedTuple):
    id: str
    game: str
    name: str
    format: str
    stages: int


def list_stages(
    game: AnyGameOption = None, options: OptionsOption = None, as_json: JsonOption = False
) -> None:
    """List the built-in stages and tours, by the names that --stage and --tour take."""
    games = catalogue.games() if game is None else [catalogue.game_id(game)]
    terms = {each: check_terms(each, options) for each in games}
    if as_json:
        stages = [row._asdict() for each in games for row in _stages(each, terms[each])]
        tours = [row._asdict() for each in games for row in _tours(each, terms[each].edition)]
        print_json({"edition": terms[games[0]].edition, "stages": stages, "tours": tours})
        return
    for each in games:
        box, edition = BOXES[each], terms[each].edition
        print_table(
            f"{box.title} stages (--game {each}), edition {edition}",
            ["Stage", "Name", "Kind", f">{box.space_word.capitalize()}s"],
            [[row.id, row.name, row.kind, row.length] for row in _stages(each, terms[each])],
        )
        rows = [[row.id, row.name, row.stages] for row in _tours(each, edition)]
        print_table(f"{box.title} tours", ["Tour", "Name", ">Stages"], rows)


def _stages(game: str, terms: Terms) -> list[_StageRow]:
    courses = {
        id: BOXES[game].describe(catalogue.stage(game, id, terms.edition), terms.rules, terms.options)
        for id in catalogue.stage_ids(game)
    }
    return [
        _StageRow(id, game, course["name"], course["kind"], course["length"])
        for id, course in courses.items()
    ]


def _tours(game: str, edition: int) -> list[_TourRow]:
    tours = {id: catalogue.tour(game, id, edition) for id in catalogue.tour_ids(game)}
    return [
        _TourRow(id, game, tour["name"], tour["format"], len(tour["stages"])) for id, tour in tours.items()
    ]
