"""The groups on the road as a round began."""

from __future__ import annotations

from typing import Final

from maillot.engine.core.riders import Rider
from maillot.engine.core.road_race import RoadRace

LARGEST_BREAK: Final = 5


def front_group(race: RoadRace) -> list[Rider]:
    """The leader first. It ends at the first gap that no wheel reaches across."""
    order = race.order
    size = 1
    while size < len(order) and order[size - 1].began - order[size].began <= race.course.reach:
        size += 1
    return order[:size]


def breakaway(race: RoadRace) -> list[Rider]:
    """The front group, if it is small and somebody is behind it."""
    group = front_group(race)
    return group if len(group) <= min(LARGEST_BREAK, len(race.order) - 1) else []
