"""Describes a rule set as a form, so that the editor needs to know no game.

A field is {key, type, label, help, rule, default}. Its type is flag, number, text (perhaps with `choices`),
numbers, words, group (with `fields`), rows (a list of tables, with `columns`) or grid (a table of like
tables, with `columns`). An `optional` column may be left out of a row.
"""

from maillot.engine.core.data import Data
from maillot.files import catalogue
from maillot.files.checker import inside
from maillot.files.rulesets import row_shape


def rule_form(game: str, edition: int = catalogue.FIRST_EDITION) -> list[Data]:
    default = catalogue.default_rules(game, edition)
    default.pop("edition", None)
    return _fields(default.pop("game"), catalogue.rule_labels(game), default, "")


def _fields(game: str, labels: Data, table: Data, place: str) -> list[Data]:
    return [_field(game, labels, key, value, inside(place, key)) for key, value in table.items()]


def _field(game: str, labels: Data, key: str, value: object, place: str) -> Data:
    field = {
        "key": key,
        "label": key.replace("_", " ").capitalize(),
        "default": value,
        **labels.get(place, {}),
    }
    if isinstance(value, dict):
        rows = list(value.values())
        if all(isinstance(row, dict) and row.keys() == rows[0].keys() for row in rows):
            return {**field, "type": "grid", "columns": _fields(game, labels, rows[0], f"{place}.*")}
        return {**field, "type": "group", "fields": _fields(game, labels, value, place)}
    if isinstance(value, list) and value and isinstance(value[0], dict):
        required, optional = row_shape(game, key, value)
        columns = _fields(game, labels, {**required, **optional}, place)
        return {
            **field,
            "type": "rows",
            "columns": [{**c, "optional": c["key"] in optional} for c in columns],
        }
    if isinstance(value, list):
        return {**field, "type": "words" if value and isinstance(value[0], str) else "numbers"}
    return {
        **field,
        "type": "flag" if isinstance(value, bool) else "number" if isinstance(value, int) else "text",
    }
