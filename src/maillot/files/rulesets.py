"""Rule sets. The default's shape says which keys and types a house rule may use; the game judges the rest."""

from collections.abc import Iterator, Mapping
from typing import Any

from maillot.engine.core.data import Data, Fault
from maillot.engine.registry import BOXES
from maillot.files import catalogue, lookup, toml_text, words
from maillot.files.checker import Checker, inside, peek
from maillot.files.errors import BadInput
from maillot.files.text import PathLike, read_text

# The one key whose text is shown to players as typed. All other text is a word of the rules.
NAME_KEY = "name"


def check_rules(
    game: str, override: object, source: str, edition: int | None = None, place: str = ""
) -> Data:
    """The full rule set: `override` laid over its edition's default. Tables merge and lists replace.

    `edition` is the game's option, or None if the game names none. `place` is where `override` lies.
    """
    try:
        return _check_rules(catalogue.game_id(game), override, source, edition)
    except BadInput as error:
        if not place:
            raise
        raise BadInput(source, [Fault(inside(place, at), cause) for at, cause in error.faults]) from None


def edition_of(rules: Data) -> int:
    """The edition whose defaults a full rule set overrides."""
    return int(rules.get("edition", catalogue.FIRST_EDITION))


def _check_rules(game: str, override: object, source: str, edition: int | None) -> Data:
    check = Checker(source)
    check.version(peek(override, "version"), "version")
    stated = catalogue.read_game(check, peek(override, "game") or game, "game")
    if stated != game:
        check.fault("game", lookup.wrong_game("rule set", stated, game))
    head: Data = {"game": game}
    if (named := peek(override, "edition")) is not None:
        head["edition"] = catalogue.read_edition(check, named, "edition", game)
        if edition not in (None, head["edition"]):
            cause = (
                f"this rule set is for edition {head['edition']}, but the game's option is edition {edition}"
            )
            check.fault("edition", f"{cause}; change one of them")
    elif edition not in (None, catalogue.FIRST_EDITION):
        head["edition"] = edition
    check.finish()

    default = catalogue.default_rules(game, edition_of(head))
    default = {key: value for key, value in default.items() if key not in ("game", "edition")}
    given = check.table(override, "", ["version", "game", "edition", *default])
    rules = {**head, **_Overlay(check, game).merged(default, given, "")}
    check.add(BOXES[game].rule_faults(rules))
    check.finish()
    return rules


def parse_rules(text: str, source: str, game: str | None = None, edition: int | None = None) -> Data:
    """The full rule set from a file's text. Without `game`, the file must state its own."""

    def check(data: Data) -> Data:
        stated = Checker(source)
        found = game or catalogue.read_game(stated, peek(data, "game"), "game")
        stated.finish()
        return check_rules(found, data, source, edition)

    keys = [
        "version",
        "edition",
        *(key for each in catalogue.games() for key in _keys(catalogue.default_rules(each))),
    ]
    return toml_text.load(text, source, keys, check)


def read_rules(path: PathLike, game: str | None = None, edition: int | None = None) -> Data:
    return parse_rules(read_text(path), str(path), game, edition)


def differences(rules: Data) -> Data:
    """The smallest override that gives this full rule set."""
    head = {key: rules[key] for key in ("game", "edition") if key in rules}
    return {**head, **_changed(rules, {**catalogue.default_rules(rules["game"], edition_of(rules)), **head})}


def rules_toml(rules: Data) -> str:
    """A file that holds only what differs from the default."""
    return toml_text.dumps(differences(rules))


def row_shape(game: str, key: str, rows: list[Data]) -> tuple[Data, Data]:
    """For a list of tables: an example of each key that a row must have, and the default of each other."""
    optional = dict(BOXES[game].row_defaults.get(key, {}))
    return {name: cell for row in rows for name, cell in row.items() if name not in optional}, optional


def _keys(table: Data) -> Iterator[str]:
    for key, value in table.items():
        yield key
        if isinstance(value, dict):
            yield from _keys(value)


def _changed(rules: Data, default: Data) -> Data:
    changed = {key: value for key, value in rules.items() if value != default[key]}
    return {
        key: _changed(new, default[key]) if isinstance(new, dict) else new for key, new in changed.items()
    }


class _Overlay:
    """Reads each value as the type that the default has in the same place.

    A faulty value gives way to the default, so that the game can still look for its own faults.
    """

    def __init__(self, check: Checker, game: str) -> None:
        self._check = check
        self._game = game

    def merged(self, default: Data, given: Data, place: str) -> Data:
        merged = dict(default)
        for key, example in default.items():
            if key in given:
                faults = self._check.fault_count
                value = self._value(given[key], example, inside(place, key), key)
                if isinstance(example, dict) or self._check.fault_count == faults:
                    merged[key] = value
        return merged

    def _value(self, value: object, example: object, place: str, key: str) -> Any:
        check = self._check
        if isinstance(example, dict):
            return self.merged(example, check.table(value, place, example), place)
        if isinstance(example, list):
            items = [(item, f"{place}[{n}]") for n, item in enumerate(check.items(value, place))]
            if example and isinstance(example[0], dict):
                return [self._row(item, at, *row_shape(self._game, key, example)) for item, at in items]
            return [self._value(item, example[0] if example else 0, at, key) for item, at in items]
        if isinstance(example, bool):
            return check.flag(value, place)
        if isinstance(example, int):
            return check.whole(value, place)
        if key == NAME_KEY:
            return check.name(value, place)
        if not isinstance(value, str):
            check.expected("text in quotes", value, place)
            return example
        return check.name(value, place).replace(" ", "").lower() if words.tidy(value) else ""

    def _row(self, value: object, place: str, required: Data, optional: Mapping[str, object]) -> Data:
        shape = {**required, **optional}
        given = self._check.table(value, place, shape)
        keys = [key for key in shape if key in required or key in given]
        return {key: self._value(given.get(key), shape[key], inside(place, key), key) for key in keys}
