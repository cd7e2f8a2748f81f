"""Arguments as callers pass them, converted to what the engine takes."""

import operator
from typing import SupportsIndex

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
