"""Describes a rule set as a form, so that the editor needs to know no game."""

from collections.abc import Mapping

from pydantic import JsonValue

from maillot.files import catalogue
from maillot.files.faults import inside
from maillot.files.rule_fields import examples, is_grid, row_examples
from maillot.files.shapes import FormField, RuleLabel


def rule_form(game: str, edition: int = catalogue.FIRST_EDITION) -> list[FormField]:
    game = catalogue.game_id(game)
    return _fields(game, catalogue.rule_labels(game), examples(game, edition), "")


def _fields(
    game: str, labels: dict[str, RuleLabel], table: Mapping[str, JsonValue], place: str
) -> list[FormField]:
    return [_field(game, labels, key, value, inside(place, key)) for key, value in table.items()]


def _field(game: str, labels: dict[str, RuleLabel], key: str, value: JsonValue, place: str) -> FormField:
    label: RuleLabel = {"label": key.replace("_", " ").capitalize(), **labels.get(place, {})}
    field: FormField = {"key": key, "type": "text", "default": value, **label}  # type: ignore[typeddict-item]
    match value:
        case dict() if is_grid(value) and isinstance(row := next(iter(value.values())), dict):
            return {**field, "type": "grid", "columns": _fields(game, labels, row, f"{place}.*")}
        case dict():
            return {**field, "type": "group", "fields": _fields(game, labels, value, place)}
        case [dict(), *_]:
            required, optional = row_examples(game, key, value)
            columns = _fields(game, labels, {**required, **optional}, place)
            for column in columns:
                column["optional"] = column["key"] in optional
            return {**field, "type": "rows", "columns": columns}
        case [str(), *_]:
            field["type"] = "words"
        case list():
            field["type"] = "numbers"
        case bool():
            field["type"] = "flag"
        case int():
            field["type"] = "number"
    return field
