"""Checks that the games run on their rule sets and stages."""

import re
from collections.abc import Collection
from typing import Final

from maillot.engine.core.data import Flaw
from maillot.engine.core.shapes import Section

_ANY_AMOUNT: Final = (0, 10_000)
_LONGEST_DIP: Final = 10


def range_faults(value: object, ranges: dict[str, tuple[int, int]], place: str = "") -> list[Flaw]:
    """Every number out of range. `ranges` is keyed by the last part of a place, or by all of it."""
    if isinstance(value, dict):
        parts = [(f"{place}.{key}" if place else key, item) for key, item in value.items()]
    elif isinstance(value, list):
        parts = [(f"{place}[{index}]", item) for index, item in enumerate(value)]
    elif isinstance(value, int) and not isinstance(value, bool):
        path = re.sub(r"\[\d+\]", "", place)
        low, high = ranges.get(path, ranges.get(path.rpartition(".")[2], _ANY_AMOUNT))
        return (
            [] if low <= value <= high else [Flaw(place, "range", {"value": value, "low": low, "high": high})]
        )
    else:
        return []
    return [fault for where, item in parts for fault in range_faults(item, ranges, where)]


def choice_faults(place: str, value: str, choices: Collection[str]) -> list[Flaw]:
    if value in choices:
        return []
    return [Flaw(place, "choice", {"value": repr(value), "choices": ", ".join(choices)})]


def climb_faults(road: list[Section], slopes: dict[str, int]) -> list[Flaw]:
    """Summits that are on no climb or share one, and dips that join nothing."""
    faults: list[Flaw] = []
    rising = [slopes[section["terrain"]] > 0 for section in road]
    named = ""
    for index, section in enumerate(road):
        place = f"road[{index}]"
        if section.get("dip"):
            if rising[index] or not (0 < index < len(road) - 1 and rising[index - 1] and rising[index + 1]):
                faults.append(Flaw(f"{place}.dip", "stray_dip", {}))
            elif section["length"] > _LONGEST_DIP:
                faults.append(Flaw(f"{place}.dip", "long_dip", {"most": _LONGEST_DIP}))
        elif not rising[index]:
            named = ""
        summit: str = section.get("summit") or ""
        if summit and not rising[index]:
            faults.append(Flaw(f"{place}.summit", "level_summit", {}))
        elif summit and named:
            faults.append(Flaw(f"{place}.summit", "second_summit", {"name": repr(named)}))
        elif summit:
            named = summit
    return faults
