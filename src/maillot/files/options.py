"""A game's options, from a table or from "name=value" strings."""

from functools import cache

from maillot.engine.core.box import Option
from maillot.engine.core.shapes import Options
from maillot.engine.registry import BOXES
from maillot.files import catalogue, fields, words
from maillot.files.errors import expected
from maillot.files.faults import Faults, checked
from maillot.i18n import lazy


def check_options(game: str, given: object, source: str = "") -> Options:
    """Every option of the game, with its default where `given` is silent."""
    game = catalogue.game_id(game)
    return with_defaults(game, checked(_options_field(game), given, "options", source))


def named_edition(game: str, given: object) -> int | None:
    """The edition among these options, or None if they name none."""
    return edition_among(checked(_options_field(catalogue.game_id(game)), given, "options"))


def read_options(faults: Faults, given: object, place: str, game: str) -> Options:
    """Only the options that `given` states."""
    return faults.salvage(_options_field(game), given, place) or {}


def edition_among(stated: Options) -> int | None:
    return int(stated["edition"]) if "edition" in stated else None


def with_defaults(game: str, stated: Options) -> Options:
    defaults = {option.name: option.default for option in BOXES[game].options}
    return {**defaults, "edition": catalogue.FIRST_EDITION, **stated}


@cache
def _options_field(game: str) -> type[Options]:
    shapes = {
        option.name: _option_field(option) for option in BOXES[game].options if option.name != "edition"
    }
    shapes["edition"] = catalogue.edition_field(game)
    return fields.before(
        _as_table, fields.table(f"{game}_options", shapes, what=lazy("option"), stand_ins={})
    )


def _as_table(given: object) -> object:
    if not isinstance(given, list | tuple):
        return {} if given is None else given
    pairs = {}
    for pair in given:
        if not isinstance(pair, str) or "=" not in pair:
            raise fields.Wrong(expected(lazy("name=value"), pair))
        name, _, value = pair.partition("=")
        pairs[name.strip()] = value  # as with any flag, the last one counts
    return pairs


def _option_field(option: Option) -> object:
    if isinstance(option.default, bool):
        return fields.FLAG
    if isinstance(option.default, int):
        return fields.whole(0)
    choice = fields.word(lazy("value"), map(str, option.choices))
    return fields.before(_no_as_off, choice) if "off" in option.choices else choice


def _no_as_off(value: object) -> object:
    return "off" if value is False or (isinstance(value, str) and words.truth(value) is False) else value
