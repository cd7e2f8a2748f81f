"""The content that comes with Maillot. Ids are looked up in a list: no path is ever built from one."""

import tomllib
from copy import deepcopy
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from numbers import Real
from typing import Final

from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.files import words
from maillot.files.checker import Checker
from maillot.files.errors import either, quoted

FIRST_EDITION: Final = 1  # whatever names no edition is this one


def games() -> list[str]:
    return list(BOXES)


def read_game(check: Checker, value: object, place: str) -> str:
    """A game's id, from its id or its title."""
    titles = {words.fold(box.title.rstrip("?") + end): box.id for box in BOXES.values() for end in ("", "?")}
    return check.word(value, place, "game", games(), titles)


def game_id(value: object) -> str:
    """The id of the game that a caller named."""
    if type(value) is str and value in BOXES:
        return value
    check = Checker("")
    game = read_game(check, value, "")
    check.finish()
    return game


def editions(game: str) -> list[int]:
    """The game's editions, oldest first: one for each folder `edition-N`."""
    return list(_editions(game_id(game)))


def newest_edition(game: str) -> int:
    return editions(game)[-1]


def read_edition(check: Checker, value: object, place: str, game: str) -> int:
    number = words.number(value) if isinstance(value, str) else value
    for edition in editions(game):
        if isinstance(number, Real) and not isinstance(number, bool) and number == edition:
            return edition
    check.fault(place, f"{BOXES[game].title} has no edition {quoted(value)}; choose {either(editions(game))}")
    return FIRST_EDITION


def check_edition(game: str, value: object) -> int:
    """The edition that a caller named; the first for None."""
    check = Checker("")
    edition = FIRST_EDITION if value is None else read_edition(check, value, "edition", game_id(game))
    check.finish()
    return edition


def default_rules(game: str, edition: int = FIRST_EDITION) -> Data:
    """Each edition's rules lie over those before it. After the first, the rule set states its `edition`."""
    game = game_id(game)
    rules: Data = {"game": game} if edition == FIRST_EDITION else {"game": game, "edition": edition}
    for folder in _folders(game, edition):
        rules = overlaid(rules, _read(game, folder, "rules.toml"))
    return rules


def overlaid(rules: Data, changes: Data) -> Data:
    """`rules` with `changes` laid over it. Tables merge and lists replace."""
    merged = {
        key: overlaid(rules[key], new) if isinstance(new, dict) and isinstance(rules.get(key), dict) else new
        for key, new in changes.items()
    }
    return {**rules, **merged}


def full_rules(game: str) -> Data:
    """The options that turn on every published rule."""
    return dict(settings(game).get("full_rules", {}))


def rule_labels(game: str) -> Data:
    """By place in the rule set: a `label`, `help`, the `rule` behind it, and the `choices` for a word."""
    return _read(game_id(game), "labels.toml")


def stage_ids(game: str) -> list[str]:
    return list(_ids(game_id(game), "edition-1/stages"))


def stage_names(game: str, edition: int = FIRST_EDITION) -> dict[str, str]:
    """Each stage's name, by its id."""
    return {id: _parsed(*_board(game_id(game), id, edition))["name"] for id in stage_ids(game)}


def stage(game: str, name: str, edition: int = FIRST_EDITION) -> Data:
    game = game_id(game)
    return _read(*_board(game, _id(game, "stage", name, stage_ids(game)), edition))


def tour_ids(game: str) -> list[str]:
    return list(_ids(game_id(game), "tours"))


def tour(game: str, name: str, edition: int = FIRST_EDITION) -> Data:
    """A tour with its stages in full."""
    game = game_id(game)
    found = _read(game, "tours", f"{_id(game, 'tour', name, tour_ids(game))}.toml")
    stages = [stage(game, entry, edition) if isinstance(entry, str) else entry for entry in found["stages"]]
    return {"format": "tour", **found, "stages": stages}


def teams(game: str) -> list[Data]:
    """A team for each seat, with riders enough for the largest team size."""
    return list(_read(game_id(game), "teams.toml")["teams"])


def settings(game: str) -> Data:
    """The ids of the `quick` race, the guided `first` race, the default `tour` and the `openers`."""
    return {"openers": {}, **_read(game_id(game), "catalogue.toml")}


def _id(game: str, what: str, name: str, ids: list[str]) -> str:
    check = Checker("")
    found = check.word(name, "", f"{BOXES[game].title} {what}", ids)
    check.finish()
    return found


def _board(game: str, id: str, edition: int) -> tuple[str, str, str]:
    """Where a stage lies: in the latest edition, up to this one, that draws it."""
    folders = [f"{folder}/stages" for folder in reversed(_folders(game, edition))]
    return game, next(folder for folder in folders if id in _ids(game, folder)), f"{id}.toml"


def _folders(game: str, edition: int) -> list[str]:
    edition = check_edition(game, edition)
    return [f"edition-{each}" for each in _editions(game) if each <= edition]


@cache
def _editions(game: str) -> tuple[int, ...]:
    names = [entry.name.partition("edition-")[2] for entry in _content(game).iterdir() if entry.is_dir()]
    return tuple(sorted(int(name) for name in names if name.isdigit()))


def _read(*parts: str) -> Data:
    return deepcopy(_parsed(*parts))


@cache
def _parsed(*parts: str) -> Data:
    return tomllib.loads(_content(*parts).read_text(encoding="utf-8"))


@cache
def _ids(game: str, folder: str) -> tuple[str, ...]:
    found = _content(game, folder)
    names = [entry.name for entry in found.iterdir()] if found.is_dir() else []
    return tuple(sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml")))


def _content(*parts: str) -> Traversable:
    return files("maillot").joinpath("content", *parts)
