"""Arguments as callers pass them, converted to what the engine takes."""

import operator
import sys
from collections.abc import Iterable
from typing import SupportsIndex

from maillot.files import fields
from maillot.files.errors import BadInput, expected, quoted
from maillot.files.faults import Faults
from maillot.files.records import fresh_seed


def as_seed(seed: SupportsIndex | None) -> int:
    """Any integer, NumPy's included; an unpredictable one for None."""
    if seed is None:
        return fresh_seed()
    try:
        return int(operator.index(seed))
    except TypeError:
        raise BadInput.at("", "seed", f"expected a whole number, found {quoted(seed)}") from None


def as_numbers(faults: Faults, values: object, place: str) -> list[int]:
    """Whole numbers from 0 up, from any iterable."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        faults.fault(place, expected("a list of whole numbers", values))
        return []
    return faults.read(fields.list_of(fields.whole(0), most=sys.maxsize), list(values), place, otherwise=[])
