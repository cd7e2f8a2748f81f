"""The content that comes with Maillot. Ids are looked up in a list: no path is ever built from one."""

import tomllib
from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from numbers import Real
from typing import Any, Final, Literal, cast

from maillot.engine.core.shapes import Options, RuleSet, Stage, Team
from maillot.engine.registry import BOXES
from maillot.files import fields, words
from maillot.files.errors import either, quoted
from maillot.files.faults import Faults, checked
from maillot.files.shapes import RuleLabel, Settings, TourFile
from maillot.i18n import lazy

FIRST_EDITION: Final = 1  # whatever names no edition is this one


def games() -> list[str]:
    return list(BOXES)


def game_field(*ids: str) -> type[str]:
    """One of these games, or of all, by its id or its title."""
    titles = {box.title.rstrip("?") + end: box.id for box in BOXES.values() for end in ("", "?")}
    return fields.word(lazy("game"), ids or games(), titles)


def read_game(faults: Faults, value: object, place: str) -> str:
    return faults.read(game_field(), value, place, otherwise=games()[0])


def game_id(value: object) -> str:
    """The id of the game that a caller named."""
    return value if type(value) is str and value in BOXES else checked(game_field(), value)


def editions(game: str) -> list[int]:
    """The game's editions, oldest first: one for each folder `edition-N`."""
    return list(_editions(game_id(game)))


def newest_edition(game: str) -> int:
    return editions(game)[-1]


@cache
def edition_field(game: str) -> type[int]:
    known = _editions(game)

    def read(value: object) -> int:
        number = words.number(value) if isinstance(value, str) else value
        if isinstance(number, Real) and not isinstance(number, bool) and number in known:
            return known[known.index(number)]
        raise fields.Wrong(
            lazy(
                "{game} has no edition {value}; choose {choices}",
                game=BOXES[game].title,
                value=quoted(value),
                choices=either(known),
            )
        )

    return fields.before(read, cast(Any, Literal)[known])


def check_edition(game: str, value: object) -> int:
    """The edition that a caller named; the first for None."""
    return FIRST_EDITION if value is None else checked(edition_field(game_id(game)), value, "edition")


def default_rules(game: str, edition: int = FIRST_EDITION) -> RuleSet:
    """Each edition's rules lie over those before it. After the first, the rule set states its `edition`."""
    game, edition = game_id(game), check_edition(game, edition)
    rules: RuleSet = {"game": game} if edition == FIRST_EDITION else {"game": game, "edition": edition}
    for folder in _folders(game, edition):
        rules = overlaid(rules, _read(game, folder, "rules.toml"))
    return rules


def overlaid(rules: RuleSet, changes: Mapping[str, object]) -> RuleSet:
    """`rules` with `changes` laid over it. Tables merge and lists replace."""
    return cast(RuleSet, _overlaid(rules, changes))


def full_rules(game: str) -> Options:
    """The options that turn on every published rule."""
    return settings(game)["full_rules"]


def rule_labels(game: str) -> dict[str, RuleLabel]:
    """By place in the rule set."""
    return dict(_read(game_id(game), "labels.toml"))


def stage_ids(game: str) -> list[str]:
    """The same in every edition."""
    return list(_ids(game_id(game), f"edition-{FIRST_EDITION}/stages"))


def stage_names(game: str, edition: int = FIRST_EDITION) -> dict[str, str]:
    """Each stage's name, by its id."""
    return {id: _parsed(*_board(game_id(game), id, edition))["name"] for id in stage_ids(game)}


def stage(game: str, name: str, edition: int = FIRST_EDITION) -> Stage:
    game = game_id(game)
    id = checked(fields.word(lazy("{game} stage", game=BOXES[game].title), stage_ids(game)), name)
    return cast(Stage, _read(*_board(game, id, edition)))


def tour_ids(game: str) -> list[str]:
    return list(_ids(game_id(game), "tours"))


def tour(game: str, name: str, edition: int = FIRST_EDITION) -> TourFile:
    """A tour with its stages in full."""
    game = game_id(game)
    id = checked(fields.word(lazy("{game} tour", game=BOXES[game].title), tour_ids(game)), name)
    found = _read(game, "tours", f"{id}.toml")
    stages = [stage(game, entry, edition) if isinstance(entry, str) else entry for entry in found["stages"]]
    return cast(TourFile, {"format": "tour", **found, "stages": stages})


def teams(game: str) -> list[Team]:
    """A team for each seat, with riders enough for the largest team size."""
    return list(_read(game_id(game), "teams.toml")["teams"])


def settings(game: str) -> Settings:
    optional = ("openers", "full_rules", "aliases", "added_rules")
    return cast(Settings, {**{key: {} for key in optional}, **_read(game_id(game), "catalogue.toml")})


def optional_text(game: str, name: str) -> str:
    """A file in the game's folder, or nothing if the game has none."""
    file = _content(game_id(game), name)
    return file.read_text(encoding="utf-8") if file.is_file() else ""


def _overlaid(old: object, new: object) -> object:
    if not (isinstance(old, Mapping) and isinstance(new, Mapping)):
        return new
    return {**old, **{key: _overlaid(old.get(key), value) for key, value in new.items()}}


def _board(game: str, id: str, edition: int) -> tuple[str, str, str]:
    """Where a stage lies: in the latest edition, up to this one, that draws it."""
    folders = [f"{folder}/stages" for folder in reversed(_folders(game, check_edition(game, edition)))]
    return game, next(folder for folder in folders if id in _ids(game, folder)), f"{id}.toml"


def _folders(game: str, edition: int) -> list[str]:
    return [f"edition-{each}" for each in _editions(game) if each <= edition]


@cache
def _editions(game: str) -> tuple[int, ...]:
    names = [entry.name.partition("edition-")[2] for entry in _content(game).iterdir() if entry.is_dir()]
    return tuple(sorted(int(name) for name in names if name.isdigit()))


def _read(*parts: str) -> dict[str, Any]:
    return deepcopy(_parsed(*parts))


@cache
def _parsed(*parts: str) -> dict[str, Any]:
    return tomllib.loads(_content(*parts).read_text(encoding="utf-8"))


@cache
def _ids(game: str, folder: str) -> tuple[str, ...]:
    found = _content(game, folder)
    names = [entry.name for entry in found.iterdir()] if found.is_dir() else []
    return tuple(sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml")))


def _content(*parts: str) -> Traversable:
    return files("maillot").joinpath("content", *parts)
