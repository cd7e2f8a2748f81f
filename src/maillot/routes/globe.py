"""Distances on the Earth."""

import math
from typing import Final

from maillot.routes.route import Position

EARTH_RADIUS: Final = 6_371_008.8

Spot = tuple[float, float, float]  # metres from the Earth's centre: no seam at the date line or the poles


def metres_between(one: Position, other: Position) -> float:
    """The haversine distance."""
    north, other_north = math.radians(one.latitude), math.radians(other.latitude)
    east = math.radians(other.longitude - one.longitude)
    chord = math.sin((other_north - north) / 2) ** 2
    chord += math.cos(north) * math.cos(other_north) * math.sin(east / 2) ** 2
    return 2 * EARTH_RADIUS * math.asin(math.sqrt(min(chord, 1)))


def spot_of(position: Position) -> Spot:
    north, east = math.radians(position.latitude), math.radians(position.longitude)
    ring = EARTH_RADIUS * math.cos(north)
    return ring * math.cos(east), ring * math.sin(east), EARTH_RADIUS * math.sin(north)
