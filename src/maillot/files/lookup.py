"""Tells the id of a built-in stage or tour from the name of a file."""

from collections.abc import Callable
from os.path import lexists
from pathlib import Path
from typing import Final, TypeVar

from maillot.engine.core.shapes import Stage
from maillot.engine.registry import BOXES
from maillot.files import catalogue, words
from maillot.files.errors import BadInput, either, placed, quoted, unknown
from maillot.files.shapes import TourFile
from maillot.files.text import as_path
from maillot.i18n import lazy

T = TypeVar("T", Stage, TourFile)

_KINDS: Final = {"stage": lazy("stage"), "tour": lazy("tour")}


def find(
    what: str,
    name: object,
    game: str | None,
    ids: Callable[[str], list[str]],
    built_in: Callable[[str, str], T],
    read: Callable[[Path], T],
) -> T:
    """The built-in of that name if there is one, otherwise the file, which must be for `game` if given."""
    games = catalogue.games() if game is None else [catalogue.game_id(game)]
    if isinstance(name, str):
        owners = [owner for owner in games if words.fold(name) in map(words.fold, ids(owner))]
        if len(owners) > 1:
            cause = lazy(
                "several games have {name}; name the game: {games}", name=quoted(name), games=either(owners)
            )
            raise BadInput.at("", "", cause)
        if owners:
            return built_in(owners[0], name)
        if not looks_like_path(name) and not lexists(name):
            choices = dict.fromkeys(known for owner in games for known in ids(owner))
            raise BadInput.at("", "", _not_found(what, name, games, list(choices)))
    found = read(as_path(name))
    if found["game"] not in games:
        raise BadInput.at(str(name), "game", wrong_game(what, found["game"], games[0]))
    return found


def looks_like_path(name: str) -> bool:
    return any(mark in name for mark in "./\\")


def wrong_game(what: str, found: str, wanted: str) -> str:
    """`what` is "stage", "tour", "rule set" or "sheet"."""
    names = {"found": f"{BOXES[found].title} ({found})", "wanted": f"{BOXES[wanted].title} ({wanted})"}
    if what == "stage":
        return lazy("this stage is for {found}, not for {wanted}", **names)
    if what == "tour":
        return lazy("this tour is for {found}, not for {wanted}", **names)
    if what == "rule set":
        return lazy("this rule set is for {found}, not for {wanted}", **names)
    return lazy("this sheet is for {found}, not for {wanted}", **names)


def wrong_kind(found: str) -> str:
    return lazy("this is a tour, not a stage") if found == "tour" else lazy("this is a stage, not a tour")


def _not_found(what: str, name: str, games: list[str], choices: list[str]) -> str:
    if mistake := _mistaken(what, name, games):
        cause: str = lazy(
            "{mistake}; choose {choices}", mistake=placed(quoted(name), mistake), choices=either(choices)
        )
    else:
        cause = unknown(_KINDS[what], name, choices)
    if what == "stage":
        return lazy("{cause}, or give the path of a stage file", cause=cause)
    return lazy("{cause}, or give the path of a tour file", cause=cause)


def _mistaken(what: str, name: str, games: list[str]) -> str:
    """Why a built-in of another kind, or of another game, will not do. Empty if `name` is no built-in."""
    for owner in dict.fromkeys([*games, *catalogue.games()]):
        for kind, ids in (("stage", catalogue.stage_ids(owner)), ("tour", catalogue.tour_ids(owner))):
            if words.fold(name) in map(words.fold, ids):
                return wrong_game(what, owner, games[0]) if kind == what else wrong_kind(kind)
    return ""
