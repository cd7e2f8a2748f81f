"""Tells the id of a built-in stage or tour from the name of a file."""

from collections.abc import Callable
from os.path import lexists
from pathlib import Path

from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.files import catalogue, words
from maillot.files.errors import BadInput, either, quoted, unknown
from maillot.files.text import as_path


def find(
    what: str,
    name: object,
    game: str | None,
    ids: Callable[[str], list[str]],
    built_in: Callable[[str, str], Data],
    read: Callable[[Path], Data],
) -> Data:
    """The built-in of that name if there is one, otherwise the file, which must be for `game` if given."""
    games = catalogue.games() if game is None else [catalogue.game_id(game)]
    if isinstance(name, str):
        owners = [owner for owner in games if words.fold(name) in map(words.fold, ids(owner))]
        if len(owners) > 1:
            cause = f"several games have a {what} {quoted(name)}; name the game: {either(owners)}"
            raise BadInput.at("", "", cause)
        if owners:
            return built_in(owners[0], name)
        if not looks_like_path(name) and not lexists(name):
            choices = dict.fromkeys(known for owner in games for known in ids(owner))
            mistake = _mistaken(what, name, games)
            cause = f"{mistake}; choose {either(choices)}" if mistake else unknown(what, name, choices)
            raise BadInput.at("", "", f"{cause}, or give the path of a {what} file")
    found = read(as_path(name))
    if found["game"] not in games:
        raise BadInput.at(str(name), "game", wrong_game(what, found["game"], games[0]))
    return found


def _mistaken(what: str, name: str, games: list[str]) -> str:
    """Why a built-in of another kind, or of another game, will not do. Empty if `name` is no built-in."""
    for owner in dict.fromkeys([*games, *catalogue.games()]):
        for kind, ids in (("stage", catalogue.stage_ids(owner)), ("tour", catalogue.tour_ids(owner))):
            if words.fold(name) in map(words.fold, ids):
                mistake = wrong_game(what, owner, games[0]) if kind == what else wrong_kind(kind, what)
                return f"{quoted(name)}: {mistake}"
    return ""


def looks_like_path(name: str) -> bool:
    return any(mark in name for mark in "./\\")


def wrong_game(what: str, found: str, wanted: str) -> str:
    return f"this {what} is for {BOXES[found].title} ({found}), not for {BOXES[wanted].title} ({wanted})"


def wrong_kind(found: str, wanted: str) -> str:
    return f"this is a {found}, not a {wanted}"
