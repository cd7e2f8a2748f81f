"""Numbers in a table, where 1,200 means whatever the table's other numbers show it to mean."""

import re
from collections.abc import Iterable
from typing import Final

from maillot.files import words
from maillot.files.errors import quoted
from maillot.i18n import lazy

UNITS: Final = {
    **dict.fromkeys(("m", "meter", "meters", "metre", "metres", "masl", "metry"), 1.0),
    **dict.fromkeys(("km", "kms", "kilometer", "kilometers", "kilometre", "kilometres"), 1000.0),
    **dict.fromkeys(("ft", "feet", "foot"), 0.3048),
    **dict.fromkeys(("mi", "mile", "miles"), 1609.344),
}
_MISSING: Final = frozenset({"", "nan", "na", "n/a", "#n/a", "null", "none", "?", "–", "—"})
_QUANTITY: Final = re.compile(r"([+\-−]?[\d.,][\d.,'’ ]{0,60}(?:e[+-]?\d{1,2})?) ?([a-z]*)", re.IGNORECASE)
_GROUPED: Final = re.compile(r"([+\-−]?[1-9]\d{0,2}([.,'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,])(\d+))?")


def is_missing(cell: str) -> bool:
    return words.fold(cell) in _MISSING


def is_quantity(cell: str) -> bool:
    found = _QUANTITY.fullmatch(cell)
    return found is not None and (not found[2] or found[2].lower() in UNITS)


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark of the cells that leave no doubt, if they agree on one."""
    marks: set[str] = set()
    for cell in cells:
        found = _QUANTITY.fullmatch(cell)
        if found and not words.is_ambiguous(found[1]):
            marks.update(re.findall(r"^[^.,]*(?:,[^.]*(?=\.)|\.[^,]*(?=,))?([.,])\d+$", found[1].strip()))
    return marks.pop() if len(marks) == 1 else None


def quantity(cell: str, mark: str | None) -> tuple[float, float | None]:
    """A cell's number and the metres in its unit, if it has one. Raises ValueError with the cause."""
    found = _QUANTITY.fullmatch(cell)
    number = words.number(_ungrouped(found[1].strip(), mark)) if found and is_quantity(cell) else None
    if found is None or number is None:
        raise ValueError(lazy("expected a number, found {cell}", cell=quoted(cell)))
    return number, UNITS.get(found[2].lower())


def _ungrouped(digits: str, mark: str | None) -> str:
    if words.is_ambiguous(digits):
        if mark is None:
            whole = re.sub("[.,]", "", digits)
            raise ValueError(
                lazy(
                    "{cell} could be thousands or decimals; write {whole} or {decimal}",
                    cell=quoted(digits),
                    whole=whole,
                    decimal=f"{digits}0",
                )
            )
        if mark in digits:
            return digits
    grouped = _GROUPED.fullmatch(digits)
    return f"{grouped[1].replace(grouped[2], '')}.{grouped[4] or 0}" if grouped else digits
