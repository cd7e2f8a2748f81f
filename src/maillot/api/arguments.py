"""Arguments as callers pass them, converted to what the engine takes."""

import operator
from collections.abc import Iterable
from typing import SupportsIndex

from maillot.files.checker import Checker
from maillot.files.errors import BadInput, quoted
from maillot.files.records import fresh_seed


def as_seed(seed: SupportsIndex | None) -> int:
    """Any integer, NumPy's included; an unpredictable one for None."""
    if seed is None:
        return fresh_seed()
    try:
        return int(operator.index(seed))
    except TypeError:
        raise BadInput.at("", "seed", f"expected a whole number, found {quoted(seed)}") from None


def as_numbers(check: Checker, values: object, place: str) -> list[int]:
    """Whole numbers from 0 up, from any iterable."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        check.expected("a list of whole numbers", values, place)
        return []
    return [check.whole(value, f"{place}[{index}]", 0) for index, value in enumerate(values)]
