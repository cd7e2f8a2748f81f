"""The content that comes with Maillot. Ids are looked up in a list: no path is ever built from one."""

import tomllib
from copy import deepcopy
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.files import words
from maillot.files.checker import Checker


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


def default_rules(game: str) -> Data:
    return _read(game_id(game), "edition-1", "rules.toml")


def rule_labels(game: str) -> Data:
    """By place in the rule set: a `label`, `help`, the `rule` behind it, and the `choices` for a word."""
    return _read(game_id(game), "labels.toml")


def stage_ids(game: str) -> list[str]:
    return list(_ids(game_id(game), "edition-1/stages"))


def stage_names(game: str) -> dict[str, str]:
    """Each stage's name, by its id."""
    return {id: _parsed(game_id(game), "edition-1/stages", f"{id}.toml")["name"] for id in stage_ids(game)}


def stage(game: str, name: str) -> Data:
    return _entry(game_id(game), "stage", name)


def tour_ids(game: str) -> list[str]:
    return list(_ids(game_id(game), "tours"))


def tour(game: str, name: str) -> Data:
    """A tour with its stages in full."""
    found = _entry(game_id(game), "tour", name)
    stages = [stage(game, entry) if isinstance(entry, str) else entry for entry in found["stages"]]
    return {"format": "tour", **found, "stages": stages}


def teams(game: str) -> list[Data]:
    """A team for each seat, with riders enough for the largest team size."""
    return list(_read(game_id(game), "teams.toml")["teams"])


def settings(game: str) -> Data:
    """The ids of the `quick` race, the guided `first` race, the default `tour` and the `openers`."""
    return {"openers": {}, **_read(game_id(game), "catalogue.toml")}


def _entry(game: str, what: str, name: str) -> Data:
    check = Checker("")
    folder = "edition-1/stages" if what == "stage" else "tours"
    found = check.word(name, "", f"{BOXES[game].title} {what}", _ids(game, folder))
    check.finish()
    return _read(game, folder, f"{found}.toml")


def _read(*parts: str) -> Data:
    return deepcopy(_parsed(*parts))


@cache
def _parsed(*parts: str) -> Data:
    return tomllib.loads(_content(*parts).read_text(encoding="utf-8"))


@cache
def _ids(game: str, folder: str) -> tuple[str, ...]:
    names = (entry.name for entry in _content(game, folder).iterdir())
    return tuple(sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml")))


def _content(*parts: str) -> Traversable:
    return files("maillot").joinpath("content", *parts)
