"""Measures a route: its points in one line, each with its distance from the start."""

import math
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median_low
from typing import Final

from maillot.routes.route import Point, Position, Route

EARTH_RADIUS: Final = 6_371_008.8
# Segments this close, and no further apart than a few ordinary steps, are laps of one unbroken ride.
LAP_JOIN: Final = 200
# A lone point this far from its neighbours, which lie close together, is a bad fix.
STRAY: Final = 500
# A step this long, in a segment whose usual step is a hundredth of it, is a train ride or a bad fix.
LEAP: Final = 20_000


@dataclass
class Trace:
    distances: list[float] = field(default_factory=list)
    heights: list[float | None] = field(default_factory=list)
    positions: list[Position] = field(default_factory=list)  # empty if the file has only distances
    gaps: list[int] = field(default_factory=list)  # the index of the first point after each
    gap_length: float = 0
    origin: float = 0  # the file's own distance at the first point

    @property
    def length(self) -> float:
        return self.distances[-1] if self.distances else 0


def metres_between(one: Position, other: Position) -> float:
    """The haversine distance."""
    north, other_north = math.radians(one.latitude), math.radians(other.latitude)
    east = math.radians(other.longitude - one.longitude)
    chord = math.sin((other_north - north) / 2) ** 2
    chord += math.cos(north) * math.cos(other_north) * math.sin(east / 2) ** 2
    return 2 * EARTH_RADIUS * math.asin(math.sqrt(min(chord, 1)))


def measure(route: Route) -> Trace:
    """By positions if there are any; an indoor ride or a table has only its own distances."""
    trace = _by_position(route.segments)
    return trace if trace.length else _by_distance(route.segments)


def _by_position(segments: list[list[Point]]) -> Trace:
    trace = Trace()
    for segment in segments:
        fixes = _without_strays([(point.position, point.height) for point in segment if point.position])
        if not fixes:
            continue
        steps = [metres_between(one[0], other[0]) for one, other in pairwise(fixes)]
        join = metres_between(trace.positions[-1], fixes[0][0]) if trace.positions else 0
        usual = median_low([step for step in steps if step] or [LAP_JOIN])
        longest = min(LAP_JOIN, 3 * usual)
        for step, (position, height) in zip([join, *steps], fixes, strict=True):
            if step > longest:
                trace.gaps.append(len(trace.distances))
                trace.gap_length += step
                step = 0
            longest = max(LEAP, 100 * usual)
            trace.distances.append(trace.length + step)
            trace.heights.append(height)
            trace.positions.append(position)
    return trace


def _without_strays(fixes: list[tuple[Position, float | None]]) -> list[tuple[Position, float | None]]:
    kept = fixes[:1]
    for fix, following in pairwise(fixes[1:]):
        away = metres_between(kept[-1][0], fix[0])
        # The turning point of a sparse out-and-back route looks the same, but its steps are all long.
        stray = away > STRAY and metres_between(kept[-1][0], following[0]) < away / 10
        if not (stray and len(kept) > 1 and metres_between(kept[-2][0], kept[-1][0]) < away / 10):
            kept.append(fix)
    return kept + fixes[1:][-1:]


def _by_distance(segments: list[list[Point]]) -> Trace:
    stated = [(p.distance, p.height) for segment in segments for p in segment if p.distance is not None]
    trace = Trace(origin=stated[0][0] if stated else 0)
    before = trace.origin
    for distance, height in stated:
        trace.distances.append(trace.length + max(distance - before, 0))  # a counter may restart each lap
        trace.heights.append(height)
        before = distance
    return trace
