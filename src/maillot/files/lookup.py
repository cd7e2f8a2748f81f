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
            choices = [known for owner in games for known in ids(owner)]
            cause = f"{unknown(what, name, dict.fromkeys(choices))}, or give the path of a {what} file"
            raise BadInput.at("", "", cause)
    found = read(as_path(name))
    if found["game"] not in games:
        raise BadInput.at(str(name), "game", wrong_game(what, found["game"], games[0]))
    return found


def looks_like_path(name: str) -> bool:
    return any(mark in name for mark in "./\\")


def wrong_game(what: str, found: str, wanted: str) -> str:
    return f"this {what} is for {BOXES[found].title} ({found}), not for {BOXES[wanted].title} ({wanted})"
