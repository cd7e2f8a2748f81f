"""Checks that the games run on their rule sets and stages."""

import re
from collections.abc import Collection
from typing import Final

from maillot.engine.core.data import Fault
from maillot.engine.core.shapes import Section

_ANY_AMOUNT: Final = (0, 10_000)
_LONGEST_DIP: Final = 10


def range_faults(value: object, ranges: dict[str, tuple[int, int]], place: str = "") -> list[Fault]:
    """Every number out of range. `ranges` is keyed by the last part of a place, or by all of it."""
    if isinstance(value, dict):
        parts = [(f"{place}.{key}" if place else key, item) for key, item in value.items()]
    elif isinstance(value, list):
        parts = [(f"{place}[{index}]", item) for index, item in enumerate(value)]
    elif isinstance(value, int) and not isinstance(value, bool):
        path = re.sub(r"\[\d+\]", "", place)
        low, high = ranges.get(path, ranges.get(path.rpartition(".")[2], _ANY_AMOUNT))
        return [] if low <= value <= high else [Fault(place, f"{value} is not between {low} and {high}")]
    else:
        return []
    return [fault for where, item in parts for fault in range_faults(item, ranges, where)]


def choice_faults(place: str, value: str, choices: Collection[str]) -> list[Fault]:
    if value in choices:
        return []
    return [Fault(place, f"{value!r} is not one of: {', '.join(choices)}")]


def climb_faults(road: list[Section], slopes: dict[str, int]) -> list[Fault]:
    """Summits that are on no climb or share one, and dips that join nothing."""
    faults: list[Fault] = []
    rising = [slopes[section["terrain"]] > 0 for section in road]
    named = ""
    for index, section in enumerate(road):
        place = f"road[{index}]"
        if section.get("dip"):
            if rising[index] or not (0 < index < len(road) - 1 and rising[index - 1] and rising[index + 1]):
                cause = "a dip is a level or downhill section between two uphill ones"
                faults.append(Fault(f"{place}.dip", cause))
            elif section["length"] > _LONGEST_DIP:
                faults.append(Fault(f"{place}.dip", f"a dip is at most {_LONGEST_DIP} long"))
        elif not rising[index]:
            named = ""
        summit: str = section.get("summit") or ""
        if summit and not rising[index]:
            faults.append(Fault(f"{place}.summit", "a summit must be on an uphill section"))
        elif summit and named:
            cause = f"this climb is already called {named!r}; part the two with a level or downhill section"
            faults.append(Fault(f"{place}.summit", cause))
        elif summit:
            named = summit
    return faults
