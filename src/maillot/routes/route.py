"""What the readers find in a file, before anything is measured or cleaned."""

import math
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from maillot.engine.core.data import Fault
from maillot.files import words

# Devices write numbers such as -32768 or 9999 where they have no height.
LOWEST_HEIGHT: Final = -450
HIGHEST_HEIGHT: Final = 8900


class Position(NamedTuple):
    latitude: float
    longitude: float


class Point(NamedTuple):
    position: Position | None
    height: float | None
    distance: float | None = None  # metres from the start, where the file states them
    time: float | None = None  # seconds, on any clock


class Waypoint(NamedTuple):
    name: str
    kind: str  # the file's own word for it, such as "summit" or "left"
    description: str
    position: Position | None
    distance: float | None = None


@dataclass
class Segment:
    """Points that were recorded without a break. What lies between two segments is not road."""

    points: list[Point] = field(default_factory=list)
    track: int = 0  # segments of one track share it
    title: str = ""  # of that track


@dataclass
class Route:
    name: str = ""
    segments: list[Segment] = field(default_factory=list)
    waypoints: list[Waypoint] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what the reader had to assume
    damage: Fault | None = None  # why the reader stopped before the end of the file


def number_of(written: str | None) -> float | None:
    """A finite number, with a decimal point or comma."""
    if written is None:
        return None
    try:
        number = float(written)
    except ValueError:
        return words.number(written)
    return number if math.isfinite(number) else None


def position_of(latitude: float | None, longitude: float | None) -> Position | None:
    """A place on the globe. 0/0 is none: it is what a receiver writes before it has a fix."""
    if latitude is None or longitude is None or latitude == longitude == 0:
        return None
    return Position(latitude, longitude) if abs(latitude) <= 90 and abs(longitude) <= 360 else None


def height_of(metres: float | None) -> float | None:
    return metres if metres is not None and LOWEST_HEIGHT <= metres <= HIGHEST_HEIGHT else None
