"""A set-up is all that a game starts from: stages, rule set, options and teams, each in full."""

from collections.abc import Mapping, Sequence
from typing import Final

from maillot.engine.core.shapes import GameSetup
from maillot.engine.registry import BOXES
from maillot.files import catalogue, fields, limits, versions
from maillot.files.catalogue import FIRST_EDITION
from maillot.files.errors import BadInput
from maillot.files.faults import Faults
from maillot.files.flaws import worded
from maillot.files.options import edition_among, read_options, with_defaults
from maillot.files.rulesets import edition_of, read_overrides
from maillot.files.shapes import TourFile
from maillot.files.stages import find_stage
from maillot.files.teams import fill_teams, read_teams
from maillot.files.terms import check_terms, find_terms
from maillot.files.text import PathLike
from maillot.files.tours import FORMAT, FORMATS, find_tour, inline_stage
from maillot.i18n import lazy

# How to read each part depends on the game.
_PARTS: Final[type[dict[str, object]]] = fields.table(
    "setup", dict.fromkeys(GameSetup.__annotations__, fields.ANYTHING), stand_ins={}
)


def find_setup(
    game: str,
    *,
    tour: PathLike | None = None,
    stage: PathLike | None = None,
    teams: int | Sequence[object] | None = None,
    riders: int | None = None,
    options: object = None,
    rules: PathLike | Mapping[str, object] | None = None,
) -> GameSetup:
    """The set-up for ids or paths. With neither a tour nor a stage, it is the game's default tour."""
    game = catalogue.game_id(game)
    terms = find_terms(game, options, rules)
    race = find_race(game, tour, stage, terms.edition)
    return make_setup(
        game,
        stages=race["stages"],
        title=race["name"],
        format=race["format"],
        teams=teams,
        riders=riders,
        options=terms.options,
        rules=terms.rules,
    )


def find_game(tour: PathLike | None, stage: PathLike | None) -> str | None:
    """The game that a tour or a stage is for, if one is named."""
    if stage is not None:
        return find_stage(stage)["game"]
    return None if tour is None else find_tour(tour)["game"]


def find_race(
    game: str, tour: PathLike | None, stage: PathLike | None, edition: int = FIRST_EDITION
) -> TourFile:
    """The tour of that id or path, a tour of that one stage, or with neither the game's default tour."""
    if tour is not None and stage is not None:
        raise BadInput.at("", "", lazy("give a tour or a stage, not both"))
    if stage is None:
        return find_tour(catalogue.settings(game)["tour"] if tour is None else tour, game, edition)
    found = find_stage(stage, game, edition)
    return {"game": game, "name": found["name"], "format": FORMATS[0], "stages": [found]}


def make_setup(
    game: str,
    *,
    stages: Sequence[object],
    title: str,
    format: str = FORMATS[0],
    teams: int | Sequence[object] | None = None,
    riders: int | None = None,
    options: object = None,
    rules: Mapping[str, object] | None = None,
) -> GameSetup:
    """A checked set-up from plain data. It opens no path, so the data may come from anyone.

    `teams` is a number, or a list of names or of {"name", "riders"}; the catalogue supplies what is left
    out. `rules` is a full rule set or only its differences.
    """
    box = BOXES[catalogue.game_id(game)]
    faults = Faults()
    read_options(faults, options, "options", box.id)
    field = fill_teams(faults, box, teams, riders)
    races = faults.read(
        fields.list_of(fields.ANYTHING, 1, limits.MOST_STAGES), stages, "stages", otherwise=[]
    )
    faults.finish()
    edition, chosen, rule_set = check_terms(box.id, options, rules)
    by_option = catalogue.settings(box.id)["openers"]
    openers = [
        catalogue.stage(box.id, name, edition)
        for option in by_option
        if chosen[option]
        for name in by_option[option]
    ]
    setup = {
        "game": box.id,
        "title": title,
        "format": format,
        "stages": [*openers, *races],
        "openers": len(openers),
        "rules": rule_set,
        "options": chosen,
        "teams": field,
    }
    return check_setup(setup, "")


def check_setup(data: object, source: str) -> GameSetup:
    """A whole set-up in its proper spelling, or BadInput with every fault.

    It may have been stored by any earlier Maillot. So no edition's defaults fill it, and nothing that was
    accepted once may be refused here: a new restriction belongs in `make_setup`, where games begin.
    """
    faults = Faults(source)
    given = faults.salvage(_PARTS, data) or {}
    game = faults.read(catalogue.game_field(), given.get("game"), "game")
    if game is None:
        raise faults.error()
    most_openers = sum(map(len, catalogue.settings(game)["openers"].values()))
    openers = faults.read(fields.whole(0, most_openers), given.get("openers"), "openers", otherwise=0)
    listed = fields.list_of(fields.ANYTHING, openers + 1, openers + limits.MOST_STAGES)
    stages = faults.read(listed, given.get("stages"), "stages", otherwise=[])
    options = read_options(faults, given.get("options"), "options", game)
    under = versions.as_released(game)
    rules = read_overrides(faults, given.get("rules"), "rules", game, edition_among(options), under)
    setup: GameSetup = {
        "game": game,
        "title": faults.read(fields.NAME, given.get("title"), "title", otherwise=""),
        "format": faults.read(FORMAT, given.get("format"), "format", otherwise=""),
        "stages": [inline_stage(faults, stage, f"stages[{n}]", game) for n, stage in enumerate(stages)],
        "openers": openers,
        "rules": rules,
        "options": with_defaults(game, {**options, "edition": edition_of(rules)}),
        "teams": read_teams(faults, given.get("teams"), BOXES[game]),
    }
    faults.finish()
    faults.add(worded(game, BOXES[game].setup_faults(setup)))
    faults.finish()
    return setup
