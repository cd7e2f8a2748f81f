"""A set-up is all that a game starts from: stages, rule set, options and teams, each in full."""

from collections.abc import Mapping, Sequence
from typing import Final

from maillot.engine.core.box import Box
from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.files import catalogue, limits
from maillot.files.catalogue import FIRST_EDITION
from maillot.files.checker import Checker, peek
from maillot.files.errors import BadInput, either, quoted
from maillot.files.options import read_options
from maillot.files.rulesets import check_rules, edition_of
from maillot.files.stages import find_stage
from maillot.files.terms import check_terms, find_terms
from maillot.files.text import PathLike
from maillot.files.tours import FORMATS, find_tour, inline_stage
from maillot.files.words import fold

_KEYS: Final = ("game", "title", "format", "stages", "openers", "rules", "options", "teams")


def find_setup(
    game: str,
    *,
    tour: PathLike | None = None,
    stage: PathLike | None = None,
    teams: int | Sequence[object] | None = None,
    riders: int | None = None,
    options: object = None,
    rules: PathLike | Mapping[str, object] | None = None,
) -> Data:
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
        return str(find_stage(stage)["game"])
    return None if tour is None else str(find_tour(tour)["game"])


def find_race(game: str, tour: PathLike | None, stage: PathLike | None, edition: int = FIRST_EDITION) -> Data:
    """The tour of that id or path, a tour of that one stage, or with neither the game's default tour."""
    if tour is not None and stage is not None:
        raise BadInput.at("", "", "give a tour or a stage, not both")
    if stage is None:
        return find_tour(catalogue.settings(game)["tour"] if tour is None else tour, game, edition)
    found = find_stage(stage, game, edition)
    return {"name": found["name"], "format": FORMATS[0], "stages": [found]}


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
) -> Data:
    """A checked set-up from plain data. It opens no path, so the data may come from anyone.

    `teams` is a number, or a list of names or of {"name", "riders"}; the catalogue supplies what is left
    out. `rules` is a full rule set or only its differences.
    """
    box = BOXES[catalogue.game_id(game)]
    check = Checker("")
    read_options(check, options, "options", box.id)
    field = _field(check, box, teams, riders)
    races = check.items(stages, "stages", 1, limits.MOST_STAGES)
    check.finish()
    edition, chosen, rules = check_terms(box.id, options, rules)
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
        "rules": rules,
        "options": chosen,
        "teams": field,
    }
    return check_setup(setup, "")


def check_setup(data: object, source: str) -> Data:
    """A whole set-up in its proper spelling, or BadInput with every fault."""
    check = Checker(source)
    given = check.table(data, "", _KEYS)
    game = catalogue.read_game(check, given.get("game"), "game")
    if not check.is_sound("game"):
        check.finish()
    most_openers = sum(map(len, catalogue.settings(game)["openers"].values()))
    openers = check.whole(given.get("openers"), "openers", 0, most_openers)
    stages = check.items(given.get("stages"), "stages", openers + 1, openers + limits.MOST_STAGES)
    options = read_options(check, given.get("options"), "options", game)
    named = None if peek(given.get("options"), "edition") is None else options["edition"]
    rules = _rules(check, given.get("rules"), game, named)
    setup = {
        "game": game,
        "title": check.name(given.get("title"), "title"),
        "format": check.word(given.get("format"), "format", "format", FORMATS),
        "stages": [inline_stage(check, stage, f"stages[{n}]", game) for n, stage in enumerate(stages)],
        "openers": openers,
        "rules": rules,
        "options": {**options, "edition": edition_of(rules)},
        "teams": _teams(check, given.get("teams"), BOXES[game]),
    }
    check.finish()
    check.add(BOXES[game].setup_faults(setup))
    check.finish()
    return setup


def _rules(check: Checker, value: object, game: str, edition: int | None) -> Data:
    try:
        return check_rules(game, value, check.source, edition)
    except BadInput as error:
        check.add(error.faults, "rules")
        return {}


def _teams(check: Checker, value: object, box: Box) -> list[Data]:
    entries = check.items(value, "teams")
    _allow(check, len(entries), "teams", box, box.team_counts, "teams")
    teams: list[Data] = []
    for seat, entry in enumerate(entries):
        place = f"teams[{seat}]"
        given = check.table(entry, place, ("name", "riders"))
        riders = check.items(given.get("riders"), f"{place}.riders")
        _allow(check, len(riders), f"{place}.riders", box, box.team_sizes, "riders a team")
        if teams and len(riders) != len(teams[0]["riders"]):
            check.fault(f"{place}.riders", f"has {len(riders)} riders, but all teams must be the same size")
        names = [check.name(rider, f"{place}.riders[{n}]") for n, rider in enumerate(riders)]
        name = check.name(given.get("name"), f"{place}.name")
        if check.is_sound(f"{place}.name") and fold(name) in (fold(team["name"]) for team in teams):
            check.fault(f"{place}.name", f"another team is already called {quoted(name)}")
        teams.append({"name": name, "riders": names})
    return teams


def _field(check: Checker, box: Box, teams: object, riders: object) -> list[Data]:
    """The teams that were asked for, with the catalogue's names wherever none is given."""
    if isinstance(teams, list | tuple):
        entries = [{"name": entry} if isinstance(entry, str) else entry or {} for entry in teams]
        _allow(check, len(entries), "teams", box, box.team_counts, "teams")
    else:
        count = check.whole(box.default_teams if teams is None else teams, "teams")
        _allow(check, count, "teams", box, box.team_counts, "teams")
        entries = [{}] * count if check.is_sound("teams") else []

    listed = (peek(entry, "riders") for entry in entries)
    usual = max((len(names) for names in listed if isinstance(names, list | tuple)), default=0)
    size = check.whole((usual or box.default_team_size) if riders is None else riders, "riders")
    _allow(check, size, "riders", box, box.team_sizes, "riders a team")

    field: list[Data] = []
    for seat, (entry, stock) in enumerate(zip(entries, catalogue.teams(box.id), strict=False)):
        given = check.table(entry, f"teams[{seat}]", ("name", "riders"))
        names = check.items(given.get("riders", []), f"teams[{seat}].riders", 0, max(size, 0))
        names += [None] * (len(stock["riders"]) - len(names))
        filled = [name or spare for name, spare in zip(names, stock["riders"][:size], strict=False)]
        field.append({"name": given.get("name") or stock["name"], "riders": filled})
    return field


def _allow(check: Checker, count: int, place: str, box: Box, allowed: Sequence[int], what: str) -> None:
    if count not in allowed:
        check.fault(place, f"{box.title} is played with {either(allowed)} {what}, not {count}")
