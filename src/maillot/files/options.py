"""A game's options, from a table or from "name=value" strings."""

from collections.abc import Mapping

from maillot.engine.core.box import Option
from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.files import catalogue, words
from maillot.files.checker import Checker, inside


def check_options(game: str, given: object, source: str = "") -> Data:
    """Every option of the game, with its default where `given` is silent."""
    check = Checker(source)
    options = read_options(check, given, "options", catalogue.game_id(game))
    check.finish()
    return options


def named_edition(game: str, given: object) -> int | None:
    """The edition among these options, or None if they name none."""
    check = Checker("")
    stated = _stated(check, given, "options", catalogue.game_id(game))
    return check_options(game, given)["edition"] if "edition" in stated else None


def read_options(check: Checker, given: object, place: str, game: str) -> Data:
    stated = _stated(check, given, place, game)
    edition = stated.get("edition", catalogue.FIRST_EDITION)
    options = {
        option.name: _value(
            check, stated.get(option.name, option.default), inside(place, option.name), option
        )
        for option in BOXES[game].options
        if option.name != "edition"
    }
    return {**options, "edition": catalogue.read_edition(check, edition, inside(place, "edition"), game)}


def _stated(check: Checker, given: object, place: str, game: str) -> Data:
    if isinstance(given, list | tuple):
        given = _pairs(check, list(given), place)
    names = dict.fromkeys([*(option.name for option in BOXES[game].options), "edition"])
    return check.table({} if given is None else given, place, names, "option")


def _pairs(check: Checker, given: list[object], place: str) -> Mapping[str, str]:
    pairs = {}
    for pair in given:
        if isinstance(pair, str) and "=" in pair:
            name, _, value = pair.partition("=")
            pairs[name.strip()] = value  # as with any flag, the last one counts
        else:
            check.expected("name=value", pair, place)
    return pairs


def _value(check: Checker, value: object, place: str, option: Option) -> object:
    if isinstance(option.default, bool):
        return check.flag(value, place)
    if isinstance(option.default, int):
        return check.whole(value, place, 0)
    choices = [str(choice) for choice in option.choices]
    is_off = value is False or (isinstance(value, str) and words.truth(value) is False)
    return check.word("off" if is_off and "off" in choices else value, place, "value", choices)
