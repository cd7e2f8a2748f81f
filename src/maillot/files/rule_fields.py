"""A rule set as a pydantic type. Each key takes the type of its default; the game judges the rest."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Final, cast

from pydantic import Field, JsonValue

from maillot.engine.registry import BOXES
from maillot.files import catalogue, fields, words
from maillot.files.errors import expected
from maillot.files.faults import VERSION, inside
from maillot.files.shapes import RuleLabel
from maillot.i18n import lazy

Examples = dict[str, JsonValue]

# The one key whose text is shown to players as typed. All other text is a word of the rules.
_NAME_KEY: Final = "name"


def examples(game: str, edition: int = catalogue.FIRST_EDITION) -> Examples:
    """The default of every rule. Each edition has the same keys."""
    rules = cast(Examples, catalogue.default_rules(game, edition))
    return {key: value for key, value in rules.items() if key not in ("game", "edition")}


def row_examples(game: str, key: str, rows: list[JsonValue]) -> tuple[Examples, Examples]:
    """For a list of tables: an example of each key that a row must have, and the default of each other."""
    optional = cast(Examples, dict(BOXES[game].row_defaults.get(key, {})))
    cells = (cell for row in rows if isinstance(row, dict) for cell in row.items())
    return {name: cell for name, cell in cells if name not in optional}, optional


def is_grid(table: Examples) -> bool:
    """Whether every entry is a table, and all have the same keys."""
    keys = {frozenset(row) if isinstance(row, dict) else None for row in table.values()}
    return len(keys) == 1 and None not in keys


@cache
def rules_field(game: str) -> type[Examples]:
    """Overrides for any of the game's rules."""
    head = {"version": VERSION, "game": catalogue.game_field(game), "edition": catalogue.edition_field(game)}
    shapes = _Shapes(game).of_table(examples(game), "")
    return fields.table(f"{game}_rules", {**head, **shapes}, stand_ins={})


class _Shapes:
    def __init__(self, game: str) -> None:
        self._game = game
        self._labels = catalogue.rule_labels(game)

    def of_table(
        self, table: Mapping[str, JsonValue], place: str, is_grid: bool = False
    ) -> dict[str, object]:
        shapes: dict[str, object] = {}
        for key, example in table.items():
            at = inside(place, "*" if is_grid else key)
            label = self._labels.get(at, RuleLabel())
            described = Field(title=label.get("label"), description=label.get("help"))
            shapes[key] = Annotated[self._of(example, key, at), described]
        return shapes

    def _of(self, example: JsonValue, key: str, place: str) -> type[object]:
        title = f"{self._game}_{key}"
        match example:
            case dict():
                return fields.table(title, self.of_table(example, place, is_grid(example)), stand_ins={})
            case [dict(), *_]:
                required, optional = row_examples(self._game, key, example)
                return fields.list_of(
                    fields.table(title, self.of_table(required | optional, place), required)
                )
            case list():
                return fields.list_of(self._of(example[0] if example else 0, key, place))
            case bool():
                return fields.FLAG
            case int():
                return fields.WHOLE
        return fields.NAME if key == _NAME_KEY else _RULE_WORD


def _rule_word(value: object) -> str:
    if not isinstance(value, str):
        raise fields.Wrong(expected(lazy("text in quotes"), value))
    return fields.as_name(value).replace(" ", "").lower() if words.tidy(value) else ""


_RULE_WORD: Final[type[str]] = fields.before(_rule_word, str)
