"""Leaves out road that a file holds twice: a repeated track, an overlap, or another variant of the course."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Final

from maillot.routes.globe import Spot, metres_between, spot_of
from maillot.routes.jumps import Findings, Stretch
from maillot.routes.route import Point

# Stretches this close, and no further apart than a few ordinary steps, are one unbroken ride.
JOIN: Final = 200
SAME_PLACE: Final = 50
SAMPLES: Final = 20
MOSTLY: Final = 0.8  # of a repeated track lies on the other
PARTLY: Final = 0.3  # of a variant does
MOST_COMPARED: Final = 200  # stretches; a file in more pieces than this is one recording
LONGEST_COMPARED: Final = 10_000_000  # metres
_CELL: Final = 100
_LAP: Final = re.compile(r"\b(laps?|circuit|tour|ronde|runde|giro|okruh|kolo|part|leg)\W*\d", re.IGNORECASE)


def distance_between(one: Point, other: Point) -> float:
    return metres_between(one.position, other.position) if one.position and other.position else 0


def joins(one: Stretch, other: Stretch) -> bool:
    reach = min(JOIN, 3 * (max(one.usual_step, other.usual_step) or JOIN))
    return distance_between(one.points[-1], other.points[0]) <= reach


def without_repeats(stretches: list[Stretch], found: Findings) -> list[Stretch]:
    """Laps stay: they follow on from each other, or the clock shows that they were ridden later."""
    if not 1 < len(stretches) <= MOST_COMPARED or sum(each.length for each in stretches) > LONGEST_COMPARED:
        return stretches
    kept: list[tuple[int, _Road]] = []
    for index in sorted(range(len(stretches)), key=lambda index: -round(stretches[index].length)):
        stretch = stretches[index]
        for at, road in kept:
            laps = all(joins(*pair) for pair in pairwise(stretches[min(at, index) : max(at, index) + 1]))
            if _is_variant(stretch, road, laps):
                found.variants.append(stretch.title)
                break
            if _is_repeat(stretch, road, laps and len(stretches) > 2, laps):
                found.repeated += stretch.length
                break
        else:
            kept.append((index, _Road(stretch)))
    roads = [road for _, road in sorted(kept, key=lambda entry: entry[0])]
    return [roads[0].stretch, *(_beyond(before, road.stretch, found) for before, road in pairwise(roads))]


class _Road:
    """Where a stretch goes, and which way."""

    def __init__(self, stretch: Stretch) -> None:
        self.stretch = stretch
        self._ways: dict[tuple[int, ...], list[Spot]] = {}
        for spot, way in _walk(stretch, _CELL):
            self._ways.setdefault(_cell(spot), []).append(way)

    def share_of(self, other: Stretch) -> float:
        """How much of the other stretch runs along this one, in the same direction."""
        shared = [self._passes(*sample) for sample in _walk(other, max(other.length / SAMPLES, 1))]
        return sum(shared) / len(shared) if shared else 0

    def _passes(self, spot: Spot, way: Spot) -> bool:
        cells = product(*((index - 1, index, index + 1) for index in _cell(spot)))
        return any(math.dist(way, own) < 1 for cell in cells for own in self._ways.get(cell, ()))


def _walk(stretch: Stretch, every: float) -> Iterator[tuple[Spot, Spot]]:
    """Spots at even distances, each with the road's direction as a unit vector."""
    ahead = every / 2
    for before, after in pairwise(point.position for point in stretch.points if point.position):
        one, other = spot_of(before), spot_of(after)
        length = math.dist(one, other)
        while ahead < length:
            x, y, z = ((b - a) / length for a, b in zip(one, other, strict=True))
            yield (one[0] + x * ahead, one[1] + y * ahead, one[2] + z * ahead), (x, y, z)
            ahead += every
        ahead -= length


def _cell(spot: Spot) -> tuple[int, ...]:
    return tuple(int(metres // _CELL) for metres in spot)


def _at_once(one: Stretch, other: Stretch) -> bool | None:
    """Whether their times overlap; None without times."""
    (start, end), (other_start, other_end) = ((s.points[0].time, s.points[-1].time) for s in (one, other))
    if start is None or end is None or other_start is None or other_end is None:
        return None
    return start < other_end and other_start < end


def _is_variant(stretch: Stretch, road: _Road, follows_on: bool) -> bool:
    """Another track that leaves from the same start, as a sportive's shorter course does."""
    longer = road.stretch
    if stretch.track == longer.track or not (stretch.points[0].position and longer.points[0].position):
        return False
    if distance_between(stretch.points[0], longer.points[0]) > JOIN:
        return False
    if not follows_on:
        return stretch.title != longer.title or road.share_of(stretch) < MOSTLY
    is_named_apart = stretch.title != longer.title and not _LAP.search(stretch.title)
    return is_named_apart and stretch.length < longer.length - JOIN and road.share_of(stretch) >= PARTLY


def _is_repeat(stretch: Stretch, road: _Road, among_laps: bool, follows_on: bool) -> bool:
    at_once = _at_once(stretch, road.stretch)
    if at_once is False:
        return False
    if follows_on and not at_once:
        # Without a clock, a loop is a copy only where it is the file's second track and its last.
        is_copy = stretch.track != road.stretch.track and stretch.points == road.stretch.points
        return is_copy and not among_laps and not _LAP.search(stretch.title)
    return road.share_of(stretch) >= MOSTLY


def _beyond(before: _Road, stretch: Stretch, found: Findings) -> Stretch:
    """The stretch, less an opening that goes over the end of the one before."""
    end = before.stretch.points[-1]
    if joins(before.stretch, stretch) or _at_once(before.stretch, stretch) is False:
        return stretch
    away = [distance_between(end, point) if point.position else math.inf for point in stretch.points]
    at = next((at for at, metres in enumerate(away) if metres <= SAME_PLACE), 0)
    while at and at + 1 < len(away) and away[at + 1] < away[at]:
        at += 1
    overlap = stretch.part(0, at + 1)
    if at and before.share_of(overlap) >= MOSTLY:
        found.repeated += overlap.length
        return stretch.part(at)
    return stretch
